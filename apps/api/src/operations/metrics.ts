import { once } from 'node:events';
import { createServer } from 'node:http';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Database } from '../database/database.js';

type Sample = [labels: Record<string, string>, value: number];

/** On a port of their own, since they name every cluster and need no sign-in. Returns how to stop. */
export async function serveMetrics(
  app: NestFastifyApplication,
  database: Database,
  host: string,
  port: number,
): Promise<() => Promise<void>> {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const requests = new Histogram({
    name: 'slipway_http_request_duration_seconds',
    help: 'Time to answer a request',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
  });
  const fastify = app.getHttpAdapter().getInstance();
  fastify.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    requests.observe({ method, route: routeOptions.url ?? '', status: statusCode }, elapsedTime / 1000);
  });
  addStoredFigures(registry, database);

  const server = createServer((_request, response) => {
    registry.metrics().then(
      (text) => response.setHeader('content-type', registry.contentType).end(text),
      () => response.writeHead(503).end('The database does not answer.\n'),
    );
  });
  await once(server.listen(port, host), 'listening');
  return async () => {
    server.close().closeAllConnections();
    await once(server, 'close');
  };
}

/** These are read from the database at each scrape, so every replica reports the same. */
function addStoredFigures(registry: Registry, database: Database): void {
  const gauge = (name: string, help: string, labelNames: string[], read: () => Promise<Sample[]>): Gauge =>
    new Gauge({
      name,
      help,
      labelNames,
      registers: [registry],
      async collect() {
        const samples = await read();
        this.reset();
        for (const [labels, value] of samples) this.set(labels, value);
      },
    });

  gauge('slipway_connection_up', 'Whether the index of this source is current', ['cluster', 'source'], async () => {
    const rows = await database.connection.findMany({ omit: { facts: true, problems: true } });
    return rows.map(({ cluster, source, failure, syncedAt }) => [{ cluster, source }, Number(!failure && !!syncedAt)]);
  });
  gauge('slipway_catalog_source_up', 'Whether the last scan succeeded', ['address'], async () =>
    (await database.catalogSource.findMany()).map(({ address, error }) => [{ address }, Number(!error)]),
  );
  gauge('slipway_releases', 'Releases by phase', ['cluster', 'phase'], async () => {
    const rows = await database.release.groupBy({ by: ['cluster', 'phase'], _count: true });
    return rows.map(({ cluster, phase, _count }) => [{ cluster, phase: phase ?? '' }, _count]);
  });
  gauge('slipway_deliveries', 'Deliveries so far, by outcome', ['cluster', 'route', 'state'], async () => {
    const rows = await database.delivery.groupBy({ by: ['cluster', 'route', 'state'], _count: true });
    return rows.map(({ _count, ...labels }) => [labels, _count]);
  });
}
