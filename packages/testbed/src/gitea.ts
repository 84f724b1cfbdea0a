import { execFile, execFileSync } from 'node:child_process';
import { chownSync, copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import {
  freePort,
  program,
  removeFolder,
  type RunningProgram,
  scratchFolder,
  startProgram,
  unprivileged,
} from './programs.js';

/** `slipway` owns the repositories, and `reviewer` may write to them. */
export type GiteaUser = 'slipway' | 'reviewer';

function configuration(folder: string, url: URL, sshPort: number): string {
  return `WORK_PATH = ${folder}
RUN_MODE = prod
[server]
PROTOCOL = ${url.protocol.slice(0, -1)}
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${url.port}
ROOT_URL = ${url.href}
CERT_FILE = ${folder}/cert.pem
KEY_FILE = ${folder}/key.pem
OFFLINE_MODE = true
START_SSH_SERVER = true
BUILTIN_SSH_SERVER_USER = git
SSH_LISTEN_HOST = 127.0.0.1
SSH_PORT = ${sshPort}
SSH_SERVER_HOST_KEYS = ${folder}/host-key
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[log]
LEVEL = Warn
`;
}

export class TestGitea {
  readonly tokens = { slipway: '', reviewer: '' };
  private server: RunningProgram | undefined;

  private constructor(
    readonly url: string,
    private readonly sshPort: number,
    private readonly folder: string,
  ) {}

  static async start({ https = false } = {}): Promise<TestGitea> {
    const folder = scratchFolder('gitea');
    // Its unprivileged user may be unable to enter the folder that it was installed in.
    const executable = join(folder, 'gitea');
    copyFileSync(program('gitea'), executable);
    const url = new URL(`${https ? 'https' : 'http'}://127.0.0.1:${await freePort()}`);
    const gitea = new TestGitea(url.origin, await freePort(), folder);
    const config = join(folder, 'custom/conf/app.ini');
    const options = {
      ...unprivileged,
      cwd: folder,
      env: { PATH: process.env.PATH, HOME: folder, GITEA_WORK_DIR: folder },
    };
    mkdirSync(join(folder, 'custom/conf'), { recursive: true });
    writeFileSync(config, configuration(folder, url, gitea.sshPort));
    if (unprivileged.uid) for (const path of [folder, config]) chownSync(path, unprivileged.uid, unprivileged.uid);

    const run = async (...args: string[]): Promise<string> =>
      (await promisify(execFile)(executable, args, options)).stdout;
    execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', 'host-key'], options);
    if (https) await run('cert', '--ca', '--host', '127.0.0.1', '--ecdsa-curve', 'P256');
    await run('migrate');
    for (const user of ['slipway', 'reviewer'] as const) {
      const account = [
        '--username',
        user,
        '--email',
        `${user}@example.com`,
        '--random-password',
        '--must-change-password=false',
      ];
      const output = await run('admin', 'user', 'create', ...account, '--access-token', '--access-token-scopes', 'all');
      gitea.tokens[user] = /\b[0-9a-f]{40}\b/.exec(output)?.[0] ?? '';
    }
    gitea.server = await startProgram(executable, ['web'], () => gitea.api('GET', '/version').then(Boolean), options);
    return gitea;
  }

  /** The certificate that an HTTPS server presents. */
  get caFile(): string {
    return join(this.folder, 'cert.pem');
  }

  get knownHosts(): string {
    return `[127.0.0.1]:${this.sshPort} ${readFileSync(join(this.folder, 'host-key.pub'), 'utf8')}`;
  }

  async api<T>(method: string, path: string, body?: object, user: GiteaUser = 'slipway'): Promise<T> {
    const headers = { authorization: `token ${this.tokens[user]}`, 'content-type': 'application/json' };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const url = `${this.url}/api/v1${path}`;
      const request = url.startsWith('https:')
        ? httpsRequest(url, { method, headers, ca: readFileSync(this.caFile) }, resolve)
        : httpRequest(url, { method, headers }, resolve);
      request.on('error', reject).end(body && JSON.stringify(body));
    });
    const answer = await text(response);
    if ((response.statusCode ?? 500) >= 400) throw new Error(`${method} ${path}: ${response.statusCode} ${answer}`);
    return JSON.parse(answer || 'null') as T;
  }

  /** Makes the private repository slipway/NAME, with these files on `main`. */
  async createRepository(name: string, files: Record<string, string>): Promise<{ url: string; sshUrl: string }> {
    await this.api('POST', '/user/repos', { name, private: true, default_branch: 'main' });
    await this.api('PUT', `/repos/slipway/${name}/collaborators/reviewer`, { permission: 'write' });
    await this.api('POST', `/repos/slipway/${name}/contents`, {
      new_branch: 'main',
      files: Object.entries(files).map(([path, content]) => ({
        operation: 'create',
        path,
        content: Buffer.from(content).toString('base64'),
      })),
    });
    return {
      url: `${this.url}/slipway/${name}.git`,
      sshUrl: `ssh://git@127.0.0.1:${this.sshPort}/slipway/${name}.git`,
    };
  }

  async file(repository: string, path: string, branch = 'main'): Promise<string> {
    const { content } = await this.api<{ content: string }>(
      'GET',
      `/repos/slipway/${repository}/contents/${path}?ref=${branch}`,
    );
    return Buffer.from(content, 'base64').toString();
  }

  /** As the reviewer. Gitea refuses a merge until it has checked the latest push for conflicts. */
  async approveAndMerge(
    repository: string,
    number: number,
    style: 'merge' | 'squash' | 'rebase' = 'merge',
  ): Promise<void> {
    const pull = `/repos/slipway/${repository}/pulls/${number}`;
    await this.api('POST', `${pull}/reviews`, { event: 'APPROVED' }, 'reviewer');
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.api('POST', `${pull}/merge`, { Do: style }, 'reviewer');
      } catch (error) {
        if (attempt === 100 || !String(error).includes('try again later')) throw error;
        await sleep(300);
      }
    }
  }

  async stop(): Promise<void> {
    await this.server?.stop();
    await removeFolder(this.folder);
  }
}
