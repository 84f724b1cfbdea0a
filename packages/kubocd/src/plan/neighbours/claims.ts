import { error, refusal, warning, type Observation } from '../finding.js';
import { labelOf } from '../release/objects.js';
import { listed } from '../wording.js';
import type { Move, Neighbourhood } from './neighbourhood.js';

/** KuboCD overwrites a HelmRelease of the same name, whoever owns it. */
export function checkHelmReleases({ after }: Move, around: Neighbourhood): Observation[] {
  return (after?.helmReleases ?? []).flatMap((name) => {
    const owners = around.others('helmRelease', `${after?.namespace}/${name}`, after);
    if (owners.count === 0) return [];
    return around.about(owners, (names) => {
      const message = `The HelmRelease ${name} also belongs to ${names}, and KuboCD would overwrite it. Give this Release another name.`;
      return error('helm-release-collision', message, ['metadata', 'name']);
    });
  });
}

/** A developer may neither take over another Release's object nor, by letting go of it, delete it. */
export function checkObjects({ before, after }: Move, around: Neighbourhood): Observation[] {
  const isBound = around.surroundings.actor.role !== 'platform' && !(after ?? before)?.mayReachOutside;
  const had = new Set(before?.objects);
  const keys = isBound ? new Set([...(after?.objects ?? []), ...had]) : after?.objects.filter((key) => !had.has(key));
  const shared = [...(keys ?? [])].filter((key) => around.others('object', key, after).count > 0);
  const [first] = shared;
  if (first === undefined) return [];
  const labels = shared.map((key) => {
    const [, kind = '', namespace = '', ...name] = key.split('/');
    return labelOf({ kind, namespace, name: name.join('/') });
  });
  const word = (names: string): Observation => {
    const message = `The ${listed(labels)} would belong both to this Release and to ${names}. Helm lets only one own an object: change the names, or the target namespace.`;
    return (isBound ? refusal : error)('object-owned', message);
  };
  return [around.about(around.others('object', first, after), word)];
}

export function checkHosts({ before, after }: Move, around: Neighbourhood): Observation[] {
  const had = new Set(before?.hosts.map((each) => JSON.stringify(each)));
  return (after?.hosts ?? [])
    .filter((each) => !had.has(JSON.stringify(each)))
    .flatMap(({ ingressClass, host, path }) => {
      const rivals = around.others('route', `${ingressClass} ${host}${path}`, after);
      if (rivals.count > 0) {
        const address = host + path.replace(/^\/$/, '');
        return around.about(rivals, (names) =>
          error('host-taken', `${address} is already served by ${names}. Choose another host.`),
        );
      }
      const sharers = around.others('host', `${ingressClass} ${host}`, after);
      if (sharers.first.every(({ targetNamespace }) => targetNamespace === after?.targetNamespace)) return [];
      return around.about(sharers, (names) =>
        warning(
          'host-taken',
          `${host} is also served by ${names}, and this Release would take the requests below ${path}. Agree on that, or choose another host.`,
        ),
      );
    });
}
