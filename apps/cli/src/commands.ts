import type { Command } from 'commander';
import { checkCommand } from './check/command.js';
import { operationsCommands } from './operations/commands.js';
import { packCommand } from './pack/command.js';
import { portalCommands } from './portal/commands.js';
import { renderCommand } from './render/command.js';
import { serveCommand } from './serve/command.js';
import { signInCommand } from './sign-in/command.js';
import { templateCommand } from './template/command.js';

/** Each command imports its work only when it runs, so none pays for another's start-up. */
export const commands: ((program: Command) => void)[] = [
  serveCommand,
  signInCommand,
  renderCommand,
  templateCommand,
  checkCommand,
  packCommand,
  portalCommands,
  operationsCommands,
];
