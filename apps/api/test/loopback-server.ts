import { createServer, type IncomingHttpHeaders, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface Call {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
}

export type Answer = [status: number, body: unknown, headers?: Record<string, string>];

/** Serves until the test ends, and returns the origin. */
export async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export function serveJson(answer: (call: Call) => Answer): Promise<string> {
  return serve((request, response) => {
    void text(request).then((received) => {
      const url = new URL(request.url ?? '', `http://${request.headers.host}`);
      const call = { method: request.method ?? '', url, headers: request.headers, body: JSON.parse(received || '{}') };
      const [status, body, headers] = answer(call);
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    });
  });
}
