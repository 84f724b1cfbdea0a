import fastifyStatic from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';

/** Serves the built web application. Its router owns every path that is not the API's. */
export async function serveWeb(app: NestFastifyApplication, root: string): Promise<void> {
  const fastify: FastifyInstance = app.getHttpAdapter().getInstance();
  // Vite names these files after their content.
  await fastify.register(fastifyStatic, {
    root: join(root, 'assets'),
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
  });
  fastify.get('/*', (request, reply) =>
    request.url.startsWith('/api/')
      ? reply.callNotFound()
      : reply.header('cache-control', 'no-cache').sendFile('index.html', root, { cacheControl: false }),
  );
}
