import type { Command } from 'commander';
import { dataDirOption } from '../serve/command.js';

export function signInCommand(program: Command): void {
  program
    .command('sign-in')
    .description('print new sign-in links for the server that runs on this machine')
    .argument('[user]', 'the id of one user')
    .addOption(dataDirOption())
    .action(async (user: string | undefined, options: { dataDir: string }) =>
      (await import('./sign-in.js')).signIn(options.dataDir, user),
    );
}
