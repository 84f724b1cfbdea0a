import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeFolder, scratchFolder } from './programs.js';

/** Null deletes the file. */
export type TestFiles = Record<string, string | Uint8Array | null>;

/** A bare repository, and a colleague's checkout of it that is driven with plain Git. */
export class TestRemote {
  readonly folder = scratchFolder('git');
  readonly url = join(this.folder, 'fleet.git');
  readonly checkout = join(this.folder, 'checkout');

  constructor(files?: TestFiles) {
    for (const args of [['--bare', this.url], [this.checkout]]) {
      execFileSync('git', ['init', '--quiet', '--template=', '--initial-branch=main', ...args]);
    }
    if (files) this.commit(files, 'Start the fleet');
  }

  /** Runs Git on the bare repository. */
  git(...args: string[]): string {
    return run(this.url, args);
  }

  inCheckout(...args: string[]): string {
    return run(this.checkout, args);
  }

  file(path: string, revision = 'main'): string {
    return execFileSync('git', ['-C', this.url, 'cat-file', 'blob', `${revision}:${path}`], { encoding: 'utf8' });
  }

  count(revision = 'main'): number {
    return Number(this.git('rev-list', '--count', revision));
  }

  write(files: TestFiles): void {
    for (const [path, content] of Object.entries(files)) {
      const file = join(this.checkout, path);
      mkdirSync(dirname(file), { recursive: true });
      if (content === null) rmSync(file);
      else writeFileSync(file, content);
    }
  }

  /** Pulls, commits and pushes, and returns the commit. */
  commit(files: TestFiles, message = 'Edit by hand'): string {
    if (this.git('branch', '--list', 'main')) this.inCheckout('pull', '--quiet', '--ff-only', this.url, 'main');
    this.write(files);
    this.inCheckout('add', '--all');
    this.inCheckout('commit', '--quiet', '--message', message);
    this.inCheckout('push', '--quiet', this.url, 'main');
    return this.git('rev-parse', 'main');
  }

  /** Installs a shell script as a hook of the bare repository, or with no script removes it. */
  hook(name: string, script?: string): void {
    const file = join(this.url, 'hooks', name);
    mkdirSync(dirname(file), { recursive: true });
    if (script === undefined) rmSync(file);
    else writeFileSync(file, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }

  remove(): Promise<void> {
    return removeFolder(this.folder);
  }
}

function run(folder: string, args: string[]): string {
  const config = ['user.name=Sample colleague', 'user.email=colleague@example.com', 'gc.auto=0'];
  return execFileSync('git', ['-C', folder, ...config.flatMap((each) => ['-c', each]), ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
    env: { PATH: process.env.PATH },
    maxBuffer: 2 ** 28,
  }).trim();
}

/** The least that a cluster needs in Git for the sample `webapp` Package to render. */
export const webappSettings = `apiVersion: kubocd.kubotal.io/v1alpha1
kind: Config
metadata: { name: platform, namespace: kubocd }
spec:
  defaultContexts: [{ name: cluster, namespace: contexts }]
---
apiVersion: kubocd.kubotal.io/v1alpha1
kind: Context
metadata: { name: cluster, namespace: contexts }
spec:
  context:
    ingress: { domain: example.com, className: traefik }
    certificates: { issuer: internal-ca }
`;
