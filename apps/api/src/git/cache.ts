import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Author } from './commit.js';
import { GitError } from './git-error.js';
import { type GitOptions, type GitOutput, runGit } from './git-process.js';

export interface TreeEntry {
  mode: string;
  id: string;
}

export interface NewCommit {
  author: Author;
  message: string;
  /** Null deletes the file. */
  files: { path: string; mode: string; text: string | null }[];
}

export function blobIdOf(text: string): string {
  return createHash('sha1')
    .update(`blob ${Buffer.byteLength(text)}\0`)
    .update(text)
    .digest('hex');
}

function identity({ name, email }: Author): string {
  const clean = (text: string): string => text.replace(/[<>\p{Cc}]+/gu, ' ').trim();
  return `${clean(name) || 'Unknown'} <${clean(email)}> ${Math.floor(Date.now() / 1000)} +0000`;
}

function data(text: string): string {
  return `data ${Buffer.byteLength(text)}\n${text}\n`;
}

function quoted(path: string): string {
  return `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
}

/** A bare repository that holds nothing which a fetch cannot bring back. */
export class Cache {
  private created: Promise<void> | undefined;

  constructor(
    readonly folder: string,
    private readonly signal: AbortSignal,
  ) {}

  async attempt(args: string[], options: GitOptions = {}): Promise<GitOutput> {
    await (this.created ??= this.create());
    return runGit([`--git-dir=${this.folder}`, '--literal-pathspecs', ...args], { ...options, signal: this.signal });
  }

  async run(args: string[], input?: string): Promise<Buffer> {
    const { ok, stdout, stderr } = await this.attempt(args, { input });
    if (!ok)
      throw new GitError('failed', `git ${args[0]} failed in ${this.folder}: ${stderr.trim() || 'it was stopped'}`);
    return stdout;
  }

  async discard(): Promise<void> {
    this.created = rm(this.folder, { recursive: true, force: true }).then(() => this.create());
    await this.created;
  }

  /** The head of a branch as last fetched or pushed. */
  async headOf(branch: string): Promise<string | undefined> {
    const { ok, stdout } = await this.attempt([
      'rev-parse',
      '--verify',
      '-q',
      `refs/remotes/origin/${branch}^{commit}`,
    ]);
    return ok ? stdout.toString().trim() : undefined;
  }

  /** Read from its file, because starting one more process holds up a large server for many milliseconds. */
  async lastFetched(): Promise<string> {
    return (await readFile(join(this.folder, 'FETCH_HEAD'), 'latin1')).slice(0, 40);
  }

  async entriesAt(commit: string, folder: string): Promise<Map<string, TreeEntry>> {
    const listing = (await this.run(['ls-tree', '-r', '-z', commit, '--', folder || '.'])).toString();
    const entries = new Map<string, TreeEntry>();
    for (const row of listing.split('\0').slice(0, -1)) {
      const tab = row.indexOf('\t');
      entries.set(row.slice(tab + 1), { mode: row.slice(0, 6), id: row.slice(tab - 40, tab) });
    }
    return entries;
  }

  async sizesOf(ids: string[]): Promise<number[]> {
    const output = await this.run(['cat-file', '--buffer', '--batch-check=%(objectsize)'], `${ids.join('\n')}\n`);
    return output.toString().trimEnd().split('\n').map(Number);
  }

  async contentsOf(ids: string[]): Promise<Buffer[]> {
    const output = await this.run(['cat-file', '--buffer', '--batch=%(objectsize)'], `${ids.join('\n')}\n`);
    let offset = 0;
    return ids.map((id) => {
      const start = output.indexOf('\n', offset) + 1;
      const size = Number(output.toString('latin1', offset, start));
      if (Number.isNaN(size)) throw new GitError('failed', `The object ${id} is missing from ${this.folder}.`);
      offset = start + size + 1;
      return output.subarray(start, start + size);
    });
  }

  /** Writes a chain of commits with one process, and returns their ids. */
  async writeCommits(parent: string | undefined, commits: NewCommit[], committer: Author): Promise<string[]> {
    const stream = commits.flatMap(({ author, message, files }, index) => [
      `commit refs/slipway/outgoing\nmark :${index + 1}\n`,
      `author ${identity(author)}\ncommitter ${identity(committer)}\n${data(message)}`,
      index === 0 && parent ? `from ${parent}\n` : '',
      ...files.map(({ path, mode, text }) =>
        text === null ? `D ${quoted(path)}\n` : `M ${mode} inline ${quoted(path)}\n${data(text)}`,
      ),
      `\nget-mark :${index + 1}\n`,
    ]);
    // `--done` keeps a stream that a crash cut short from counting. The scratch ref is dropped, so it needs no lock.
    const end = `reset refs/slipway/outgoing\n\ndone\n`;
    const output = await this.run(
      ['-c', 'fastimport.unpackLimit=0', 'fast-import', '--quiet', '--done'],
      stream.join('') + end,
    );
    return output.toString().trimEnd().split('\n');
  }

  private async create(): Promise<void> {
    try {
      if (existsSync(join(this.folder, 'HEAD'))) return;
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      const { ok, stderr } = await runGit(['init', '--bare', '--quiet', '--template=', this.folder]);
      if (!ok) throw new GitError('failed', `Cannot make a Git cache in ${this.folder}: ${stderr.trim()}`);
    } catch (error) {
      this.created = undefined;
      throw error;
    }
  }
}
