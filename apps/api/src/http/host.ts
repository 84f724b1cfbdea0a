import { isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { Problem } from './problem.js';

/**
 * Refuses a browser that reached this server under a name that is not the portal's, as after DNS rebinding.
 * Probes and holders of a bearer token may use any name, such as a Service's.
 */
export function checkHost({ hostname, headers, url }: FastifyRequest, publicUrl: string | undefined): void {
  if (headers.authorization || url === '/healthz' || url === '/readyz') return;
  const name = hostname.toLowerCase().replaceAll(/^\[|\]$/g, '');
  if (name === 'localhost' || isIP(name) || (publicUrl && name === new URL(publicUrl).hostname)) return;
  throw new Problem(421, `Slipway is not configured to answer as ${name}. Set \`url\` in slipway.yaml.`);
}
