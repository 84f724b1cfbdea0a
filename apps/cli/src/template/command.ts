import type { Command } from 'commander';
import type { TemplateFlags } from './template.js';

/** Like Helm's, these flags may be repeated and may hold several entries with commas between them. */
function collect(entries: string, earlier: string[] = []): string[] {
  return [...earlier, ...entries.split(',')];
}

export function templateCommand(program: Command): void {
  program
    .command('template')
    .description("render a chart's manifests, as `helm template` does")
    .argument('<name>', 'the name of the Helm release')
    .argument('<chart>', "the chart's folder or .tgz file")
    .option('-n, --namespace <namespace>', 'the namespace of the release', 'default')
    .option('-f, --values <file>', 'a values file, or - for standard input; later ones win', collect)
    .option('--kube-version <version>', 'the Kubernetes version that the chart sees')
    .option('-a, --api-versions <version>', 'a further API version that the chart sees', collect)
    .option('--include-crds', 'also print the files in crds/')
    .option('--is-upgrade', 'render an upgrade instead of an installation')
    .option('--skip-schema-validation', 'do not check the values against values.schema.json')
    .action(async (name: string, chart: string, flags: TemplateFlags) => {
      const { template } = await import('./template.js');
      await template(name, chart, flags);
    });
}
