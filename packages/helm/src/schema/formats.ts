import { attempt, compileRegex, parseVersion } from '@slipway/gotemplate';
import type { Format } from 'ajv';
import { fullFormats } from 'ajv-formats/dist/formats.js';

const AS_IN_AJV = [
  'date',
  'date-time',
  'duration',
  'hostname',
  'ipv4',
  'ipv6',
  'json-pointer',
  'relative-json-pointer',
  'time',
  'uuid',
] as const;

// Go's validators take more for an address than ajv's do, and what the cluster accepts must not be refused here.
const URI = /^(?![^?]*%(?![\da-f]{2}))[a-z][a-z\d+.-]*:(?!\/\/[^/?#]*[ {}])\P{Cc}*$/iu;
const URI_REFERENCE = /^[^\\\p{Cc}]*$/u;
const EMAIL = /^(?:"[^"\\]*"|[\w.!#$%&'*+/=?^`{|}~-]{1,64})@(?:\[[\w.:]+\]|[a-z\d][a-z\d.-]*)$/i;

export const FORMATS: Record<string, Format> = {
  ...Object.fromEntries(AS_IN_AJV.map((name) => [name, fullFormats[name]])),
  email: EMAIL,
  iri: URI,
  'iri-reference': URI_REFERENCE,
  regex: (text) => succeeds(() => compileRegex(text)),
  semver: (text) => /^\d+\.\d+\.\d/.test(text) && succeeds(() => parseVersion(text)),
  uri: URI,
  'uri-reference': URI_REFERENCE,
};

function succeeds(parse: () => object): boolean {
  return attempt(
    () => Boolean(parse()),
    () => false,
  );
}
