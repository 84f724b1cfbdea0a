import type { RJSFSchema } from '@rjsf/utils';
import type { FormHints } from '@slipway/contracts/catalog';
import type { Path } from '@slipway/kubocd/editing';

/** How to show one parameter: its schema's `title` hints, with curation's on top. */
export interface Hint {
  label: string;
  group?: string;
  widget?: string;
  order?: number;
  advanced?: boolean;
  secret?: boolean;
  isHalfWidth?: boolean;
  placeholder?: string;
  /** Shown only while the parameter beside it has this value. */
  condition?: { field: string; value: string };
}

export function hintFor(path: Path, schema: RJSFSchema, curated: FormHints): Hint {
  const key = String(path.at(-1) ?? '');
  const dotted = path.filter((step) => typeof step === 'string').join('.');
  const own = Object.hasOwn(curated, dotted) ? curated[dotted] : undefined;
  const fromTitle = titleHints(schema.title === key ? '' : (schema.title ?? ''));
  const given = Object.entries({ ...own }).filter(([, value]) => value !== undefined && value !== '');
  return { ...fromTitle, label: fromTitle.label || labelOf(key), ...Object.fromEntries(given) };
}

/** `Group | Label | widget | order:1 columns:2 advanced:true condition:field=value placeholder:"…"`, or a plain label. */
function titleHints(title: string): Hint {
  if (!title.includes('|')) return { label: title.trim() };
  const [group, label = '', widget, ...rest] = title.split('|');
  const options = new Map(
    [...rest.join('|').matchAll(/(\w+):(?:"([^"]*)"|(\S+))/g)].map(([, name, quoted, bare]) => [name, quoted ?? bare]),
  );
  const [, field, value] = /^([^=]+)=(.*)$/.exec(options.get('condition') ?? '') ?? [];
  const order = Number(options.get('order'));
  return {
    label: label.trim(),
    group: group?.trim() || undefined,
    widget: widget?.trim() || undefined,
    order: Number.isFinite(order) ? order : undefined,
    advanced: options.get('advanced') === 'true',
    isHalfWidth: options.get('columns') === '2',
    placeholder: options.get('placeholder'),
    condition: field === undefined || value === undefined ? undefined : { field, value },
  };
}

const acronyms = new Set(
  'acme api arn ca cidr cors cpu crd db dn dns gid gpu ha http https id ip jdbc json jvm jwt ldap oidc pvc rbac s3 smtp sql ssh ssl sso tcp tls ttl udp ui uid uri url'.split(
    ' ',
  ),
);

/** `ingressTlsSecret` and `ingress_tls_secret` both read "Ingress TLS secret". */
export function labelOf(key: string): string {
  if (!/^[\w-]+$/.test(key)) return key;
  const words = key.match(/[A-Z]{2,}s?(?![a-z])\d*|[A-Z]?[a-z\d]+|[A-Z]/g) ?? [key];
  const label = words
    .map((word) =>
      acronyms.has(word.toLowerCase())
        ? word.toUpperCase()
        : /^([A-Z]{2}|[KMGT]i$)/.test(word)
          ? word
          : word.toLowerCase(),
    )
    .join(' ');
  return label.charAt(0).toUpperCase() + label.slice(1);
}

/** Whether the parameter holds the name of a Secret, as `passwordSecretName` and `secretRef.name` do. */
export function namesSecret(path: Path): boolean {
  const [key, parent] = path.filter((step) => typeof step === 'string').toReversed();
  const reference = /secret(name|ref|keyref)s?$|(existing|pull|tls|from|credentials?)secrets?$/i;
  return reference.test(key ?? '') || (key === 'name' && /secret(s|refs?|keyref)?$/i.test(parent ?? ''));
}
