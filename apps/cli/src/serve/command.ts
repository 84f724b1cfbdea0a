import { type Command, InvalidArgumentError, Option } from 'commander';

export interface ServeOptions {
  config?: string;
  dataDir: string;
  host: string;
  port: number;
  metricsPort?: number;
}

export function configOption(): Option {
  return new Option('--config <file>', 'slipway.yaml').env('SLIPWAY_CONFIG');
}

export function dataDirOption(): Option {
  return new Option('--data-dir <dir>', 'where the server keeps its data').env('SLIPWAY_DATA_DIR').default('.slipway');
}

export function serveCommand(program: Command): void {
  program
    .command('serve')
    .description('run the portal; without --config, on the sample workspace')
    .addOption(configOption())
    .addOption(dataDirOption())
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--port <number>', 'the port to listen on; 0 picks a free one', parsePort, 7007)
    .option('--metrics-port <number>', 'serve Prometheus metrics on this port', parsePort)
    .action(async (options: ServeOptions) => (await import('./serve.js')).serve(options));
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}
