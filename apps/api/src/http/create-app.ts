import { randomUUID } from 'node:crypto';
import fastifyCompress from '@fastify/compress';
import fastifyCookie from '@fastify/cookie';
import fastifyHelmet from '@fastify/helmet';
import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import { LogController } from 'fastify';
import type { Log } from '../log.js';
import { checkHost } from './host.js';
import { ProblemFilter } from './problem.filter.js';
import { validationPipe } from './validation.js';
import { serveWeb } from './web.js';

const maxBodyBytes = 8 * 1024 * 1024;

export async function createApp(
  module: DynamicModule,
  publicUrl: string | undefined,
  log: Log,
  webRoot?: string,
): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    loggerInstance: log,
    // Fastify would log whole URLs, and a sign-in link's holds its token.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    bodyLimit: maxBodyBytes,
    routerOptions: { maxParamLength: 253 },
    forceCloseConnections: true,
  });
  const app = await NestFactory.create<NestFastifyApplication>(module, adapter, { logger: false, abortOnError: false });
  app.useGlobalPipes(validationPipe()).useGlobalFilters(new ProblemFilter());
  await app.register(fastifyCookie);
  await app.register(fastifyCompress, { threshold: 4096, globalDecompression: false });
  await app.register(fastifyHelmet, {
    strictTransportSecurity: publicUrl?.startsWith('https:') ? { includeSubDomains: false } : false,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // ajv compiles each Package's schema to a function, and Mantine writes its theme into a style element.
        scriptSrc: ["'self'", "'unsafe-eval'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:'],
        fontSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
  });
  const fastify = app.getHttpAdapter().getInstance();
  fastify.addHook('onRequest', async (request, reply) => {
    checkHost(request, publicUrl);
    void reply.header('x-request-id', request.id);
    if (request.url.startsWith('/api/')) void reply.header('cache-control', 'no-store');
  });
  fastify.addHook('onResponse', async ({ method, routeOptions, log: requestLog }, { statusCode, elapsedTime }) => {
    // The route's pattern, since a URL can hold a token.
    const entry = { method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) };
    requestLog[method === 'GET' || routeOptions.url === '/api/plans' ? 'debug' : 'info'](entry, 'request');
  });

  const description = new DocumentBuilder()
    .setTitle('Slipway')
    .setVersion('1')
    .addBearerAuth()
    .addSecurityRequirements('bearer');
  SwaggerModule.setup('api', app, () => SwaggerModule.createDocument(app, description.build()), {
    ui: false,
    raw: ['json'],
    jsonDocumentUrl: 'api/openapi.json',
  });
  if (webRoot) await serveWeb(app, webRoot);
  return app;
}
