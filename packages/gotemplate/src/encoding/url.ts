// URLs as Go's net/url sees them. The URL class of browsers tidies them, and refuses relative ones.

import { hex, quote } from '../format/quote.js';
import { fromBinary, toBinary } from '../values/bytes.js';

/** What must be escaped in each part. */
const RESERVED = {
  query: /[^\w.~-]/g,
  path: /[^\w.~$&+,/:;=@-]/g,
  userinfo: /[^\w.~$&+,;=-]/g,
  host: /[^\w.~!$&'()*+,;=:[\]<>"-]/g,
  fragment: /[^\w.~$&+,/:;=?@!()*-]/g,
};

export const URL_PARTS = ['scheme', 'userinfo', 'host', 'path', 'opaque', 'query', 'fragment'] as const;
/** Host, path and fragment are unescaped; the others are as written in a URL. */
export type Url = Record<(typeof URL_PARTS)[number], string>;

export function escapeUrl(text: string, part: keyof typeof RESERVED): string {
  return toBinary(text).replace(RESERVED[part], (byte) =>
    byte === ' ' && part === 'query' ? '+' : `%${hex(byte.charCodeAt(0), 2).toUpperCase()}`,
  );
}

function unescape(text: string): string {
  const bytes = toBinary(text).replace(/%([^]{0,2})/g, (escape, digits: string) => {
    if (!/^[\da-f]{2}$/i.test(digits)) throw new Error(`invalid URL escape ${quote(escape)}`);
    return String.fromCharCode(parseInt(digits, 16));
  });
  return fromBinary(bytes);
}

function cut(text: string, separator: string): [before: string, after: string | undefined] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + separator.length)];
}

export function isIpAddress(text: string): boolean {
  if (text.includes(':')) return /^[\da-f:.]+$/i.test(text) && URL.canParse(`http://[${text}]`);
  const parts = text.split('.');
  return parts.length === 4 && parts.every((part) => /^(?:0|[1-9]\d*)$/.test(part) && Number(part) < 256);
}

function parseHost(host: string, scheme: string): string {
  const literal = /^\[([^[]*)\]([^[]*)$/.exec(host);
  const address = cut(literal?.[1] ?? '', '%25')[0];
  if (host.includes('[') && !(address.includes(':') && isIpAddress(address))) throw new Error('invalid IP-literal');
  const colon = scheme === 'http' || scheme === 'https' ? host.indexOf(':') : host.lastIndexOf(':');
  const port = literal?.[2] ?? (colon < 0 ? '' : host.slice(colon));
  if (!/^(?::\d*)?$/.test(port)) throw new Error(`invalid port ${quote(port)} after host`);
  const invalid = /[^\w.~!$&'()*+,;=:[\]<>"%\x80-\uffff-]|%(?!25)[0-7]/.exec(host);
  if (invalid) throw new Error(`invalid character ${quote(invalid[0])} in host name`);
  return unescape(host);
}

function parseUserinfo(userinfo: string): string {
  if (/[^\w.:~!$&'()*+,;=%@-]/.test(userinfo)) throw new Error('net/url: invalid userinfo');
  return cut(userinfo, ':')
    .flatMap((part) => (part === undefined ? [] : escapeUrl(unescape(part), 'userinfo')))
    .join(':');
}

export function parseUrl(text: string): Url {
  const [reference, fragment = ''] = cut(text, '#');
  if (/[^ -~\x80-\uffff]/.test(reference)) throw new Error('net/url: invalid control character in URL');
  if (reference[0] === ':') throw new Error('missing protocol scheme');
  const scheme = /^[a-z][a-z\d+.-]*(?=:)/i.exec(reference)?.[0].toLowerCase() ?? '';
  const [rest, query = ''] = cut(reference.slice(scheme ? scheme.length + 1 : 0), '?');
  const url = { scheme, userinfo: '', host: '', path: '', opaque: '', query, fragment: unescape(fragment) };
  if (scheme && rest[0] !== '/') return { ...url, opaque: rest };
  if (cut(rest, '/')[0].includes(':')) throw new Error('first path segment in URL cannot contain colon');
  if (!rest.startsWith('//') || (!scheme && rest[2] === '/')) return { ...url, path: unescape(rest) };
  const [authority] = cut(rest.slice(2), '/');
  const at = authority.lastIndexOf('@');
  return {
    ...url,
    host: parseHost(authority.slice(at + 1), scheme),
    userinfo: at < 0 ? '' : parseUserinfo(authority.slice(0, at)),
    path: unescape(rest.slice(2 + authority.length)),
  };
}

export function hostnameOf(host: string): string {
  return host.replace(/:\d*$/, '').replace(/^\[([^]*)\]$/, '$1');
}

export function formatUrl({ scheme, userinfo, host, path, opaque, query, fragment }: Url): string {
  let text = scheme && `${scheme}:`;
  if (opaque) {
    text += opaque;
  } else {
    if (host || userinfo || (scheme && path)) text += `//${userinfo && `${userinfo}@`}${escapeUrl(host, 'host')}`;
    if (host && path && path[0] !== '/') text += '/';
    if (!text && cut(path, '/')[0].includes(':')) text = './';
    text += path === '*' ? path : escapeUrl(path, 'path');
  }
  return text + (query && `?${query}`) + (fragment && `#${escapeUrl(fragment, 'fragment')}`);
}
