import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { startServer } from '@slipway/api';
import { formatLinks } from '../sign-in/format-links.js';
import type { ServeOptions } from './command.js';

export async function serve({ config, ...options }: ServeOptions): Promise<void> {
  // On a machine with much memory, V8 lets each heap reach four times its live size before it collects. Holding it
  // tighter costs speed, which is not worth paying beside the embedded database's own hundreds of megabytes.
  const databaseUrl = process.env.DATABASE_URL;
  setFlagsFromString(`--heap-growing-percent=${databaseUrl ? 15 : 100}`);
  const server = await startServer({
    ...options,
    configFile: config,
    databaseUrl,
    adminToken: process.env.SLIPWAY_ADMIN_TOKEN,
    webRoot: fileURLToPath(new URL('.', import.meta.resolve('@slipway/web/index.html'))),
  });
  console.log(`${formatLinks(server.links)}\n\nSlipway is ready at ${server.url}`);

  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  // npm passes on the signal that the terminal has already sent, and that second one must not cut the shutdown short.
  process.on('SIGINT', () => {});
  await server.close();
}
