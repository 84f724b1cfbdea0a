import type { Command } from 'commander';

export function templateCommand(program: Command): void {
  program.command('template');
}
