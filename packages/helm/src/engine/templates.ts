import { compareStrings, parseTemplate, TemplateSet, type ParsedTemplate, type Run } from '@slipway/gotemplate';
import { textOf } from '../chart/load.js';
import { oncePer } from '../once.js';
import { helmFunctions, withoutNoValue } from './functions.js';
import { asValues, type Scope } from './scope.js';

interface TemplateFile {
  readonly path: string;
  readonly depth: number;
  /** A file whose name starts with `_` gives no output of its own. */
  readonly isPartial: boolean;
  readonly parsed: ParsedTemplate;
}

/** A chart under several aliases has its files under several paths. */
const filesByChartPath = oncePer((_chart: object) => new Map<string, TemplateFile[]>());

/** Runs every template of a release, and gives the text of each by its path. */
export function runTemplates(scopes: readonly Scope[], run: Run): Map<string, string> {
  // Helm goes from the deepest path to the shallowest, so that a parent's `define` replaces its subchart's.
  const files = scopes
    .flatMap((scope) => templatesOf(scope).map((file) => ({ file, scope })))
    .sort(({ file: a }, { file: b }) => b.depth - a.depth || compareStrings(b.path, a.path));
  const set = new TemplateSet({ missingKey: 'zero' });
  for (const { file } of files) set.add(file.parsed);
  const rendered = new Map<string, string>();
  for (const { file, scope } of files) {
    if (file.isPartial) continue;
    const template = asValues([
      ['BasePath', `${scope.path}/templates`],
      ['Name', file.path],
    ]);
    rendered.set(file.path, withoutNoValue(set.execute(file.path, scope.data.set('Template', template), run)));
  }
  return rendered;
}

function templatesOf({ used: { chart }, path: chartPath }: Scope): TemplateFile[] {
  const known = filesByChartPath(chart);
  const files =
    known.get(chartPath) ??
    [...chart.templates].flatMap(([name, data]) => {
      const path = `${chartPath}/${name}`;
      const isPartial = /\/_[^/]*$/.test(name);
      if (chart.metadata.type === 'library' && !isPartial) return [];
      return {
        path,
        depth: path.split('/').length,
        isPartial,
        parsed: parseTemplate(path, textOf(data), helmFunctions),
      };
    });
  known.set(chartPath, files);
  return files;
}
