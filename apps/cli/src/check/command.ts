import type { Command } from 'commander';
import type { CheckFlags } from './check.js';

export function checkCommand(program: Command): void {
  program
    .command('check')
    .description('check every Release and Context of a GitOps folder, which may hold several clusters')
    .argument('<DIR>')
    .option('--layout <folder>', 'take the Packages from this OCI layout instead of their registries')
    .option('--controller-namespace <namespace>', 'the namespace whose Configs count', 'kubocd')
    .option('--kube-version <version>', 'the Kubernetes version that the charts see')
    .option('--forbid-secrets', 'make a secret in Git, or one left at its default, an error')
    .option('--strict', 'fail on warnings too')
    .option('--json', 'print the findings as JSON')
    .action(async (folder: string, flags: CheckFlags) => {
      const { check } = await import('./check.js');
      process.exitCode = (await check(folder, flags)) ? 0 : 1;
    });
}
