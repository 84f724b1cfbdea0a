import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { type RunningProgram, startProgram } from './programs.js';

export const builtCli = fileURLToPath(new URL('../../../apps/cli/bin/slipway.js', import.meta.url));

export interface SlipwayOptions {
  dataDir: string;
  /** Without it, the sample workspace is served. */
  configFile?: string;
  env?: Record<string, string>;
  cli?: string;
}

export interface RunningSlipway extends RunningProgram {
  url: string;
  adminToken: string;
}

const readyLine = /Slipway is ready at (\S+)\n/;

/** Runs `slipway serve` as a process of its own, on a free port, and on no database that `env` does not name. */
export async function startSlipway({
  dataDir,
  configFile,
  env,
  cli = builtCli,
}: SlipwayOptions): Promise<RunningSlipway> {
  const adminToken = env?.SLIPWAY_ADMIN_TOKEN ?? randomUUID();
  const args = [cli, 'serve', '--port', '0', '--data-dir', dataDir, ...(configFile ? ['--config', configFile] : [])];
  const server = await startProgram(process.execPath, args, (output) => readyLine.test(output), {
    env: {
      ...process.env,
      DATABASE_URL: undefined,
      SLIPWAY_CONFIG: undefined,
      SLIPWAY_ADMIN_TOKEN: adminToken,
      ...env,
    },
  });
  return { ...server, adminToken, url: readyLine.exec(server.output())?.[1] ?? '' };
}
