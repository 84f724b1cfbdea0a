import { formatUrl, hostnameOf, parseUrl, URL_PARTS, type Url } from '../encoding/url.js';
import { fn, type Functions } from '../engine/function.js';
import { kindName, type Dict } from '../values/value.js';

/** Go's path.Clean. */
export function cleanPath(path: string): string {
  const root = path.startsWith('/') ? '/' : '';
  const kept: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..' && kept.length > 0 && kept.at(-1) !== '..') kept.pop();
    else if (name !== '' && name !== '.' && !(name === '..' && root)) kept.push(name);
  }
  return root + kept.join('/') || '.';
}

/** Go's path.Base. */
export function baseName(path: string): string {
  return path.split('/').findLast((name) => name !== '') ?? (path ? '/' : '.');
}

function urlIn(parts: Dict): Url {
  const entries = URL_PARTS.map((name) => {
    const part = parts.has(name) ? (parts.get(name) ?? null) : '';
    if (typeof part === 'string') return [name, part];
    throw new Error(`unable to parse ${name} key, must be of type string, but ${kindName(part)} found`);
  });
  const url = Object.fromEntries(entries) as Url;
  return { ...url, userinfo: url.userinfo && parseUrl(`proto://${url.userinfo}@host`).userinfo };
}

const base = fn(['string'], baseName);
const clean = fn(['string'], cleanPath);
const dir = fn(['string'], (path) => cleanPath(path.slice(0, path.lastIndexOf('/') + 1)));
const ext = fn(['string'], (path) =>
  path.lastIndexOf('.') > path.lastIndexOf('/') ? path.slice(path.lastIndexOf('.')) : '',
);
const isAbs = fn(['string'], (path) => path.startsWith('/'));

export const pathFunctions: Functions = {
  base,
  clean,
  dir,
  ext,
  isAbs,
  // Controllers run on Linux.
  osBase: base,
  osClean: clean,
  osDir: dir,
  osExt: ext,
  osIsAbs: isAbs,

  urlParse: fn(['string'], (text, run) => {
    run.spend(50 + text.length);
    const url = parseUrl(text);
    return new Map(Object.entries({ ...url, hostname: hostnameOf(url.host) }));
  }),
  urlJoin: fn(['dict'], (parts, run) => {
    run.weigh(parts);
    return formatUrl(urlIn(parts));
  }),
};
