import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  Allowance,
  ChartError,
  fileTooLarge,
  loadChart,
  loadChartArchive,
  MAX_FILE_BYTES,
  naming,
  parseHelmignore,
  type Chart,
  type Files,
} from '@slipway/helm/load';

/** Loads the chart in a folder or a .tgz file. */
export function readChart(path: string): Chart {
  return naming(path, () => {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) throw new ChartError('there is no such folder or file');
    if (found.isDirectory()) return loadChart(readChartFolder(path));
    new Allowance().checkBytes(found.size);
    return loadChartArchive(readFileSync(path));
  });
}

/** What .helmignore leaves of a folder, in the order of names. Links are followed, as Helm follows them. */
function readChartFolder(root: string): Files {
  if (!existsSync(join(root, 'Chart.yaml'))) throw new ChartError('Chart.yaml is missing');
  const rulesFile = join(root, '.helmignore');
  const isIgnored = parseHelmignore(existsSync(rulesFile) ? readFileSync(rulesFile, 'utf8') : '');
  const allowance = new Allowance();
  const files = new Map<string, Uint8Array>();

  const walk = (prefix: string, above: readonly string[]): void => {
    const folder = realpathSync.native(join(root, prefix));
    if (above.includes(folder)) throw new ChartError(`${prefix} is a link to a folder that contains it`);
    for (const name of readdirSync(folder).sort()) {
      const path = prefix + name;
      const found = statSync(join(folder, name));
      if (isIgnored(path, found.isDirectory())) continue;
      allowance.takeFile();
      if (found.isDirectory()) {
        walk(`${path}/`, [...above, folder]);
        continue;
      }
      if (!found.isFile()) throw new ChartError(`${path} is not a regular file`);
      if (found.size > MAX_FILE_BYTES) throw fileTooLarge(path);
      allowance.takeBytes(found.size);
      files.set(path, readFileSync(join(folder, name)));
    }
  };
  walk('', []);
  return files;
}
