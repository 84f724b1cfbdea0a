import type { Command } from 'commander';

export function serveCommand(program: Command): void {
  program.command('serve');
}
