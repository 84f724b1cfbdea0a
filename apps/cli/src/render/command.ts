import { Option, type Command } from 'commander';
import type { RenderFlags } from './render.js';

export function renderCommand(program: Command): void {
  program
    .command('render')
    .description('show what KuboCD and Helm make of a Release')
    .argument('<release>', 'the YAML file that holds the Release')
    .argument('[package]', "the Package's source file; without it, the Package comes from its registry")
    .option('--cluster <path>', "a file or a GitOps folder with the cluster's Configs and Contexts")
    .option('--controller-namespace <namespace>', 'the namespace whose Configs count', 'kubocd')
    .option('--name <name>', 'which Release, if the file holds several')
    .option('--layout <folder>', 'take the Package from this OCI layout instead of its registry')
    .option('--kube-version <version>', 'the Kubernetes version that the charts see')
    .option('--is-upgrade', 'render an upgrade instead of an installation')
    .option('-o, --output <folder>', 'write files into this folder instead of printing')
    .addOption(new Option('--json', 'print the values as JSON, and run no chart').conflicts('output'))
    .action(async (releaseFile: string, packageFile: string | undefined, flags: RenderFlags) => {
      const { render } = await import('./render.js');
      process.exitCode = (await render(releaseFile, packageFile, flags)) ? 0 : 1;
    });
}
