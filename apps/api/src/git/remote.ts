import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { transportOf } from './address.js';
import type { Cache } from './cache.js';
import { GitError } from './git-error.js';
import type { GitOptions, GitOutput } from './git-process.js';
import type { GitSettings } from './git.settings.js';

const DENIED =
  /Authentication failed|could not read (?:Username|Password)|returned error: 40[13]|Permission (?:denied \(|to .* denied)|Host key verification failed|certificate|invalid format|error in libcrypto|dubious ownership|read.only|not (?:allowed|authorized) to (?:push|write)/i;
const NEVER_CONNECTED =
  /Could not resolve|(?:Failed|Couldn't) (?:to )?connect|connect to host|not (?:appear to be )?a git repository|not found/i;
const DAMAGED_CACHE =
  /\.lock'|bad object|corrupt|is empty|not a git repository: |did not send all necessary|unable to (?:read|update local)|unresolved delta/i;
const LOST_RACE =
  /fetch first|non-fast-forward|failed to (?:update ref|lock)|cannot lock|incorrect old value|reference already exists/;
const NOISE =
  /^(?:hint:|To |From |error: failed to push|Please make sure|and the repository exists)|\d+% \(|(?:Enumerating|Counting) objects|^Total \d/;

const CREDENTIAL_HELPER = `!f() { printf 'username=%s\\npassword=%s\\n' "$SLIPWAY_GIT_USER" "$SLIPWAY_GIT_TOKEN"; }; f`;
const SSH_COMMAND = [
  'ssh -F /dev/null -i "$SLIPWAY_SSH/key" -o IdentitiesOnly=yes -o IdentityAgent=none -o BatchMode=yes',
  '-o StrictHostKeyChecking=yes -o GlobalKnownHostsFile=/dev/null -o "UserKnownHostsFile=\\"$SLIPWAY_SSH/hosts\\""',
].join(' ');

/** What Git says itself, as a host's hooks may print anything. */
function ownWords({ stderr }: GitOutput): string {
  return stderr.replace(/^remote:.*$/gm, '');
}

/** The repository at the other end: fetching, pushing, and saying why either failed. */
export class Remote {
  constructor(
    public settings: GitSettings,
    private readonly cache: Cache,
  ) {}

  /** Returns the head of the branch, or undefined if there is no such branch. */
  async fetch(branch: string): Promise<string | undefined> {
    const args = ['fetch', '--progress', '--no-tags', '--update-shallow', 'origin', `refs/heads/${branch}`];
    let output = await this.contact(args);
    if (!output.ok && DAMAGED_CACHE.test(ownWords(output))) {
      await this.cache.discard();
      output = await this.contact(args);
    }
    if (output.ok) return this.cache.lastFetched();
    if (output.stderr.includes("couldn't find remote ref")) return undefined;
    throw this.contactError(output);
  }

  async branches(): Promise<string[]> {
    const output = await this.contact(['ls-remote', '--heads', 'origin']);
    if (!output.ok) throw this.contactError(output);
    return output.stdout.toString().match(/(?<=\trefs\/heads\/).*/g) ?? [];
  }

  /** Never forces. Returns false if another writer got there first. */
  async push(commit: string, branch: string): Promise<boolean> {
    const output = await this.send(`${commit}:refs/heads/${branch}`);
    if (output.ok) return true;
    const { url } = this.settings;
    const [, rejection] = /^!\t.*\t\[(?:remote )?rejected\] \((.*)\)$/m.exec(output.stdout.toString()) ?? [];
    if (rejection && LOST_RACE.test(rejection) && !/Permission denied/.test(output.stderr)) return false;
    // A proxy in front of the host may also turn the push away, for its size for instance.
    if (rejection || /RPC failed; HTTP 4(?!08)/.test(ownWords(output))) {
      const cause = this.causeOf({ ...output, stderr: output.stderr + (rejection ? `\n(${rejection})` : '') });
      throw new GitError('refused', `${url} refused the push to ${branch}: ${cause}`);
    }
    const wasCutOff = output.timedOut || /unexpected disconnect|hung up/.test(output.stderr);
    if (!wasCutOff && (DENIED.test(ownWords(output)) || NEVER_CONNECTED.test(ownWords(output)))) {
      throw this.contactError(output);
    }
    throw new GitError(
      'unclear',
      `Contact with ${url} was lost during the push, which may have landed: ${this.causeOf(output)}`,
    );
  }

  /** Best effort: the forge may have deleted it already, or may forbid it. */
  async deleteBranch(branch: string): Promise<void> {
    await this.send(`:refs/heads/${branch}`);
    await this.cache.attempt(['update-ref', '-d', `refs/remotes/origin/${branch}`]);
  }

  private send(refspec: string): Promise<GitOutput> {
    // In a local checkout this also updates the files, and refuses if they have uncommitted changes.
    const local = ['--receive-pack=git -c receive.denyCurrentBranch=updateInstead receive-pack'];
    const isLocal = transportOf(this.settings.url) === 'local';
    return this.contact(['push', '--porcelain', ...(isLocal ? local : []), 'origin', refspec]);
  }

  private async contact(args: string[]): Promise<GitOutput> {
    const { url, username = 'x-access-token', token, caFile, ssh, timeoutSeconds = 30 } = this.settings;
    const transport = transportOf(url);
    const options: Required<Pick<GitOptions, 'env' | 'config' | 'silenceMs'>> = {
      silenceMs: timeoutSeconds * 1000,
      env: { GIT_ALLOW_PROTOCOL: 'file:http:https:ssh', ...(caFile && { GIT_SSL_CAINFO: caFile }) },
      config: [
        ['remote.origin.url', url],
        ['remote.origin.fetch', '+refs/heads/*:refs/remotes/origin/*'],
        ['credential.helper', ''],
      ],
    };
    if (transport === 'http' && token) {
      // A helper for one origin, unlike an extra header, does not follow a redirect to another host.
      options.config.push([`credential.${new URL(url).origin}.helper`, CREDENTIAL_HELPER]);
      Object.assign(options.env, { SLIPWAY_GIT_USER: username, SLIPWAY_GIT_TOKEN: token });
    }
    if (transport !== 'ssh' || !ssh) return this.cache.attempt(args, options);

    // ssh takes a key only from a file. It lies in a private folder for as long as the command runs.
    const folder = await mkdtemp(join(tmpdir(), 'slipway-ssh-'));
    try {
      await writeFile(join(folder, 'key'), `${ssh.key.replaceAll('\r', '')}\n`, { mode: 0o600 });
      await writeFile(join(folder, 'hosts'), `${ssh.knownHosts.replaceAll('\r', '')}\n`);
      Object.assign(options.env, { SLIPWAY_SSH: folder, GIT_SSH_COMMAND: SSH_COMMAND, GIT_SSH_VARIANT: 'ssh' });
      return await this.cache.attempt(args, options);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  private contactError(output: GitOutput): GitError {
    const { url, token } = this.settings;
    if (/could not read (?:Username|Password)/.test(output.stderr)) {
      const advice = token ? 'It redirects to another host, to which the token is not sent' : 'Set git.token';
      return new GitError('denied', `${url} asks for credentials. ${advice}.`);
    }
    return !output.timedOut && DENIED.test(output.stderr)
      ? new GitError('denied', `Cannot get access to ${url}: ${this.causeOf(output)}`)
      : new GitError('unreachable', `Cannot reach ${url}: ${this.causeOf(output)}`);
  }

  private causeOf({ stderr, timedOut }: GitOutput): string {
    const { username = 'x-access-token', token, timeoutSeconds = 30 } = this.settings;
    if (timedOut) return `no answer within ${timeoutSeconds} s`;
    const cause = stripVTControlCharacters(stderr)
      .split(/[\r\n]+/)
      .map((line) => line.replace(/^(?:remote|fatal): ?/, '').trim())
      .filter((line) => /\w/.test(line) && !NOISE.test(line))
      .join(' ');
    // A host's error page may quote the request's Authorization header.
    const secrets = token ? [Buffer.from(`${username}:${token}`).toString('base64'), token] : [];
    return secrets.reduce((text, secret) => text.replaceAll(secret, '***'), cause).slice(0, 1000);
  }
}
