import { parseVersion, type Json } from '@slipway/gotemplate';
import { ChartError, naming } from '../chart-error.js';
import type { ChartMetadata, Dependency, Maintainer } from './chart.js';
import { asText, Fields } from './fields.js';

/** Reads and validates Chart.yaml. */
export function readMetadata(document: Json): ChartMetadata {
  const fields = new Fields(document);
  const line = (name: string): string => printable(fields.text(name));
  const metadata: ChartMetadata = {
    apiVersion: fields.text('apiVersion') || 'v1',
    name: line('name'),
    version: fields.text('version'),
    appVersion: line('appVersion'),
    kubeVersion: line('kubeVersion'),
    description: line('description'),
    type: fields.text('type'),
    home: line('home'),
    icon: line('icon'),
    condition: line('condition'),
    tags: line('tags'),
    deprecated: fields.flag('deprecated'),
    sources: fields.list('sources', asLine),
    keywords: fields.list('keywords', asLine),
    maintainers: fields.list('maintainers', readMaintainer),
    dependencies: readDependencies(document),
    annotations: fields.textsByKey('annotations'),
  };
  validate(metadata);
  return metadata;
}

/** The `dependencies` of Chart.yaml, or of the requirements.yaml of an older chart. */
export function readDependencies(document: Json): Dependency[] | undefined {
  const fields = new Fields(document);
  if (fields.raw('dependencies') === null) return undefined;
  const dependencies = fields.list('dependencies', readDependency);
  const names = new Set<string>();
  for (const { name, alias } of dependencies) {
    if (names.has(alias || name))
      throw new ChartError(`more than one dependency has the name or alias "${alias || name}"`);
    names.add(alias || name);
  }
  return dependencies;
}

function validate({ name, version, type }: ChartMetadata): void {
  if (name === '') throw new ChartError('name is required');
  if (name === '.' || name === '..' || name.includes('/')) throw new ChartError(`name "${name}" is not allowed`);
  if (version === '') throw new ChartError('version is required');
  naming(`version "${version}"`, () => parseVersion(version));
  if (!['', 'application', 'library'].includes(type)) throw new ChartError('type must be application or library');
}

function readMaintainer(item: Json, path: string): Maintainer {
  const fields = requiredFields(item, path);
  const line = (name: string): string => printable(fields.text(name));
  return { name: line('name'), email: line('email'), url: line('url') };
}

function readDependency(item: Json, path: string): Dependency {
  const fields = requiredFields(item, path);
  const line = (name: string): string => printable(fields.text(name));
  const alias = fields.text('alias');
  if (!/^[\w-]*$/.test(alias)) throw new ChartError(`${path}.alias may hold only letters, digits, "_" and "-"`);
  return {
    name: line('name'),
    version: line('version'),
    repository: line('repository'),
    condition: line('condition'),
    tags: fields.list('tags', asLine),
    enabled: fields.flag('enabled'),
    importValues: fields.list('import-values', (entry) => entry),
    alias,
  };
}

function requiredFields(item: Json, path: string): Fields {
  if (item === null) throw new ChartError(`${path} is empty`);
  return new Fields(item, path);
}

function asLine(value: Json, path: string): string {
  return printable(asText(value, path));
}

function printable(text: string): string {
  return text.replace(/[^ -~]/gu, (character) => {
    if (/\p{White_Space}/u.test(character)) return ' ';
    return /\p{C}/u.test(character) ? '' : character;
  });
}
