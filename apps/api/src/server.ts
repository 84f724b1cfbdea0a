import 'reflect-metadata';
import { rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type * as api from '@slipway/contracts';
import { AppModule } from './app.module.js';
import { SignInLinks } from './auth/sign-in-links.js';
import { claimDataFolder, stateFolder } from './data-folder.js';
import { openDatabase } from './database/connection.js';
import { Database, sharedKey } from './database/database.js';
import { Jobs } from './database/jobs.js';
import { migrate } from './database/migrations.js';
import { createApp } from './http/create-app.js';
import { createLog, type Log } from './log.js';
import { serveMetrics } from './operations/metrics.js';
import { createSampleWorkspace } from './sample/workspace.js';
import { loadSettings } from './settings/load.js';
import { Settings } from './settings/settings.js';

export interface ServerOptions {
  /** Without it, the sample workspace is served. */
  configFile?: string;
  dataDir: string;
  host?: string;
  port: number;
  /** Serves Prometheus metrics there, without sign-in. */
  metricsPort?: number;
  /** Without it, the embedded database in `dataDir` is used. */
  databaseUrl?: string;
  adminToken?: string;
  /** The built web application. */
  webRoot?: string;
  log?: Log;
}

export interface Server {
  url: string;
  links: api.SignInLinks;
  app: NestFastifyApplication;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const undo: (() => Promise<unknown>)[] = [];
  const close = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    return { ...(await start(options, (step) => undo.push(step))), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function start(
  options: ServerOptions,
  onClose: (step: () => Promise<unknown>) => void,
): Promise<Omit<Server, 'close'>> {
  const { host = '127.0.0.1', port, adminToken, log = createLog() } = options;
  onClose(await claimDataFolder(options.dataDir));
  const configFile = options.configFile ?? (await createSampleWorkspace(options.dataDir));
  const file = await loadSettings(configFile);
  const dataDir = stateFolder(options);
  // A backup or restore claims the folder that holds the database, which for the samples is one of their own.
  if (dataDir !== resolve(options.dataDir)) onClose(await claimDataFolder(dataDir));

  const connection = await openDatabase(options.databaseUrl, dataDir);
  onClose(() => connection.close());
  connection.pool.on('error', (error) => log.warn({ err: error }, 'A database connection was lost'));
  await migrate(connection.pool);
  const database = new Database(connection.pool);
  const jobs = new Jobs(connection.pool, log);
  await jobs.start();

  const settings = new Settings(file, {
    configFile,
    dataDir,
    adminToken,
    salt: await sharedKey(database, 'stand-ins'),
  });
  onClose(() => jobs.stop({ close: false, timeout: 5000 }));
  const app = await createApp(AppModule.with(settings, database, jobs, log), file.url, log, options.webRoot);
  onClose(() => app.close());
  if (options.metricsPort !== undefined) onClose(await serveMetrics(app, database, host, options.metricsPort));
  await app.listen(port, host).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });

  const url = await app.getUrl();
  const links = app.get(SignInLinks);
  const contact = join(options.dataDir, 'server.json');
  await writeFile(contact, JSON.stringify({ url, key: links.key }), { mode: 0o600 });
  onClose(() => rm(contact, { force: true }));
  return { url, app, links: await links.create(file.url ?? url) };
}
