import {
  attempt,
  encodeJson,
  encodingFunctions,
  fn,
  sprig,
  sprintf,
  stringList,
  Struct,
  truncatingArithmetic,
  type Dict,
  type Functions,
  type GoType,
  type Value,
} from '@slipway/gotemplate';
import { writeYamlValue, yamlFunctions } from '@slipway/gotemplate/yaml';
import { redirectAddress, splitAddress } from '../cluster/redirects.js';
import type { ClusterConfig } from '../cluster/types.js';

const CONFIG_STORE: GoType = {
  name: '*configstore.configStore',
  methods: {
    IsClusterRole: fn(['any', 'string'], (store, role) => configOf(store).clusterRoles.includes(role)),
  },
};

/** The model's `.ImageRedirector`, which is the controller's whole Config. */
export function configStore(config: ClusterConfig): Value {
  return new Struct(CONFIG_STORE, new Map(), config);
}

function configOf(store: Value | undefined): ClusterConfig {
  if (store instanceof Struct && store.type === CONFIG_STORE) return store.hidden as ClusterConfig;
  throw new Error('its last argument must be the whole model: pass $');
}

function imageRedirect(image: string, model: Dict): Dict {
  const { address, redirect } = redirectAddress(image, configOf(model.get('ImageRedirector')).imageRedirects);
  const { repository, tag } = splitAddress(address);
  const [registry = '', ...rest] = repository.split('/');
  return new Map<string, Value>([
    ['url', address],
    ['registry', registry],
    ['repository', repository],
    ['baseRepository', rest.join('/')],
    ['tag', tag],
    ['imagePullPolicy', redirect?.imagePullPolicy ?? ''],
    ['imagePullSecrets', stringList(redirect?.imagePullSecrets ?? null)],
  ]);
}

/** What a Package's templates, and a Release's parameters, can call. */
export const kubocdFunctions: Functions = {
  ...sprig,
  ...truncatingArithmetic,
  ...encodingFunctions,
  ...yamlFunctions,
  toYaml: fn(['any'], (value, run) => {
    run.weigh(value);
    return attempt(
      () => writeYamlValue(value).replace(/\n$/, ''),
      (message) => sprintf('!!!!!! ERROR: %v on %#v', [message, value]),
    );
  }),
  toJson: fn(['any'], (value, run) => {
    run.weigh(value);
    return attempt(
      () => encodeJson(value),
      (message) => `!!!!!! ERROR: ${message}`,
    );
  }),
  required: fn(['string', 'any'], (message, value) => {
    if (value === null || value === '') throw new Error(message);
    return value;
  }),
  imageRedirect: fn(['string', 'dict'], imageRedirect),
  readFile: fn(['string'], (path, run) => run.placeholder('file', path)),
  resolveDNS: fn(['string'], (host, run) => run.placeholder('dns', host)),
  // Helm looks nothing up unless told to, but KuboCD does.
  getHostByName: fn(['string'], (host, run) => run.placeholder('dns', host)),
  // KuboCD declares these three and gives them these fixed results.
  include: fn(['string', 'any'], () => 'not implemented'),
  tpl: fn(['string', 'any'], () => 'not implemented'),
  lookup: fn(['string', 'string', 'string', 'string'], () => new Map()),
};
