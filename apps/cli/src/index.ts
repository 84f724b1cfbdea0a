import { Command, CommanderError } from 'commander';
import { commands } from './commands.js';

const program = new Command('slipway').description('A self-service portal for KuboCD').exitOverride();
for (const register of commands) register(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(`slipway: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}
