import type { Command } from 'commander';
import { configOption, dataDirOption } from '../serve/command.js';

export function operationsCommands(program: Command): void {
  const databaseUrl = process.env.DATABASE_URL;
  program
    .command('doctor')
    .description('check the configuration and each connection, and say how to mend them')
    .addOption(configOption().makeOptionMandatory())
    .action(async ({ config }: { config: string }) => {
      const diagnoses = await (await import('@slipway/api')).diagnose(config, databaseUrl);
      for (const { subject, finding, remedy } of diagnoses) {
        console.log(
          remedy ? `FAIL ${subject}: ${finding}\n${remedy}`.replaceAll('\n', '\n     ') : `ok   ${subject}: ${finding}`,
        );
      }
      if (diagnoses.some(({ remedy }) => remedy)) process.exitCode = 1;
    });
  program
    .command('backup')
    .description('write the database to a file')
    .argument('<file>')
    .addOption(dataDirOption())
    .action(async (file: string, { dataDir }: { dataDir: string }) => {
      const rows = await (await import('@slipway/api')).backUpData({ dataDir, databaseUrl }, file);
      console.log(`Wrote ${rows} rows to ${file}.`);
    });
  program
    .command('restore')
    .description('load a backup into an empty database')
    .argument('<file>')
    .addOption(dataDirOption())
    .action(async (file: string, { dataDir }: { dataDir: string }) => {
      const rows = await (await import('@slipway/api')).restoreData({ dataDir, databaseUrl }, file);
      console.log(`Restored ${rows} rows.`);
    });
}
