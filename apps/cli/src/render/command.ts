import type { Command } from 'commander';

export function renderCommand(program: Command): void {
  program.command('render');
}
