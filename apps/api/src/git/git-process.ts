import { spawn } from 'node:child_process';
import { GitError } from './git-error.js';

export interface GitOptions {
  input?: string | Buffer;
  env?: Record<string, string>;
  /** Passed in the environment, so that none of it shows in the list of processes. */
  config?: [key: string, value: string][];
  /** How long Git may go without printing anything. */
  silenceMs?: number;
  signal?: AbortSignal;
}

export interface GitOutput {
  ok: boolean;
  timedOut: boolean;
  stdout: Buffer;
  stderr: string;
}

const INHERITED = /^(?:PATH|TMPDIR|SSL_CERT_(?:FILE|DIR)|GIT_(?:EXEC_PATH|SSL_CAINFO)|(?:https?|no|all)_proxy)$/i;
/** A host that keeps talking and never finishes is given this many times the silence limit. */
const PATIENCE = 20;

// Without HOME, Git and curl find none of the user's own settings, .netrc or stored credentials.
function environment({ env, config = [] }: GitOptions): Record<string, string | undefined> {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
    LC_ALL: 'C',
    GIT_TERMINAL_PROMPT: '0',
    GIT_CONFIG_COUNT: String(config.length),
    ...Object.fromEntries(
      config.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
      ]),
    ),
    ...env,
  };
}

export function runGit(args: string[], options: GitOptions = {}): Promise<GitOutput> {
  const { silenceMs = 120_000, signal } = options;
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(new GitError('failed', 'Slipway is shutting down.'));
    // In a group of its own, so that stopping Git also stops the ssh or HTTP helper under it.
    const child = spawn('git', args, { env: environment(options), detached: true });
    const stdout: Buffer[] = [];
    let stderr = '';
    let timedOut = false;

    const stop = (): void => {
      timedOut = true;
      try {
        if (child.pid) process.kill(-child.pid, 'SIGTERM');
      } catch {
        // It ended by itself meanwhile.
      }
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const silence = setTimeout(stop, silenceMs);
    const deadline = setTimeout(stop, silenceMs * PATIENCE);
    signal?.addEventListener('abort', stop);

    child.stdout.on('data', (chunk: Buffer) => stdout.push(chunk));
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
      stderr = (stderr + chunk).slice(-20_000);
      silence.refresh();
    });
    // Git may exit before it has read its input; the exit code tells why.
    child.stdin.on('error', () => undefined).end(options.input);
    child.on('error', (error) => reject(new GitError('failed', `Cannot run git: ${error.message}. Is it installed?`)));
    child.on('close', (code) => {
      clearTimeout(silence);
      clearTimeout(deadline);
      signal?.removeEventListener('abort', stop);
      resolve({ ok: code === 0, timedOut, stdout: Buffer.concat(stdout), stderr });
    });
  });
}
