import { Option, type Command } from 'commander';
import type { PackOptions } from './pack.js';

export function packCommand(program: Command): void {
  program
    .command('pack')
    .description('pack a Package and its local charts as the OCI artifact that KuboCD reads')
    .argument('<PACKAGE.yaml>')
    .addOption(new Option('--layout <DIR>', 'write it to an OCI layout folder').conflicts('push'))
    .option('--push <REGISTRY/PREFIX>', 'push it as REGISTRY/PREFIX/<name>:<tag>')
    .option('--plain-http', 'use HTTP, which is the default for a loopback registry')
    .option('--ca-file <FILE>', 'trust these PEM certificates too')
    .option('--auth-origin <URL>', "the token service that may see the password, if it is not the registry's")
    .action(async (file: string, options: PackOptions, command: Command) => {
      if (!options.layout && !options.push) command.error('error: give --layout DIR or --push REGISTRY/PREFIX');
      const { pack } = await import('./pack.js');
      console.log(await pack(file, options));
    });
}
