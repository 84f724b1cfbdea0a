export type Query = Record<string, string | number | boolean | undefined>;

/** An RFC 9457 problem document, with whatever further members the call adds. */
export interface ProblemDocument extends Record<string, unknown> {
  title: string;
  status: number;
  detail?: string;
}

export class ApiError extends Error {
  /** Zero when the server was not reached. */
  readonly status: number;

  constructor(readonly problem: ProblemDocument) {
    super(problem.detail ?? problem.title);
    this.status = problem.status;
  }
}

interface CallOptions {
  signal?: AbortSignal;
  headers?: Record<string, string>;
}

/** A template tag that keeps each inserted value inside one path segment. */
export function apiPath(parts: TemplateStringsArray, ...segments: (string | number)[]): string {
  return String.raw(parts, ...segments.map(encodeURIComponent));
}

export function queryString(query: Query): string {
  const entries = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  return entries.length > 0 ? `?${new URLSearchParams(entries.map(([key, value]) => [key, String(value)]))}` : '';
}

async function problemOf(response: Response): Promise<ProblemDocument> {
  if (response.headers.get('content-type')?.includes('json')) {
    return { title: response.statusText, ...((await response.json()) as object), status: response.status };
  }
  return {
    title: `The server answered ${response.status}`,
    status: response.status,
    detail: 'The answer did not come from Slipway. Check the proxy in front of it, then try again.',
  };
}

async function call(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch((error: unknown) => {
    if (init.signal?.aborted) throw error;
    const detail = 'Check your connection and that the server is running, then try again.';
    throw new ApiError({ title: 'Slipway cannot be reached', status: 0, detail });
  });
  if (!response.ok) throw new ApiError(await problemOf(response));
  return response;
}

function writer(method: string): <Reply = void>(path: string, body?: unknown, options?: CallOptions) => Promise<Reply> {
  return async <Reply>(path: string, body?: unknown, options: CallOptions = {}) => {
    // Another site's form cannot set this header, so the session cookie alone never authorises a write.
    const headers = new Headers({ ...options.headers, 'X-Slipway': '1' });
    if (body !== undefined) headers.set('Content-Type', 'application/json');
    const response = await call(path, { method, headers, body: JSON.stringify(body), signal: options.signal });
    return (response.status === 204 ? undefined : await response.json()) as Reply;
  };
}

export const api = {
  async get<Reply>(path: string, query: Query = {}, options: CallOptions = {}): Promise<Reply> {
    return (await (await call(path + queryString(query), options)).json()) as Reply;
  },
  async bytes(path: string, query: Query = {}, options: CallOptions = {}): Promise<Uint8Array> {
    return new Uint8Array(await (await call(path + queryString(query), options)).arrayBuffer());
  },
  post: writer('POST'),
  put: writer('PUT'),
  patch: writer('PATCH'),
  delete: writer('DELETE'),
};
