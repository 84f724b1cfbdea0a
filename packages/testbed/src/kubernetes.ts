import { execFile } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { stringify } from 'yaml';
import { kubocdCrds } from './crds.js';
import { freePort, program, removeFolder, type RunningProgram, scratchFolder, startProgram } from './programs.js';

export interface TestKubernetes {
  /** A kubeconfig file with the contexts `admin` (current, every right) and `slipway` (a user with no right yet). */
  kubeconfig: string;
  /** Runs kubectl as the administrator, with `input` on its standard input, and returns what it prints. */
  kubectl(args: string[], input?: string): Promise<string>;
  /** Stops the API server alone; `resume` starts it again on the same port and data. */
  halt(): Promise<void>;
  resume(): Promise<void>;
  stop(): Promise<void>;
}

const users = { admin: 'system:masters', slipway: 'slipway' };

/** Starts etcd and kube-apiserver, with KuboCD's CRDs unless told otherwise. No controller runs. */
export async function startKubernetes({ crds = true } = {}): Promise<TestKubernetes> {
  const folder = scratchFolder('kubernetes');
  const port = await freePort();
  const etcd = await startEtcd(folder);
  const kubeconfig = writeCredentials(folder, port);

  const kubectl = async (args: string[], input = ''): Promise<string> => {
    const own = ['--kubeconfig', kubeconfig, '--cache-dir', join(folder, 'cache')];
    const run = promisify(execFile)(program('kubectl'), [...own, ...args], { maxBuffer: 1 << 28 });
    run.child.stdin?.on('error', () => {}).end(input);
    return (await run).stdout;
  };
  const start = (): Promise<RunningProgram> =>
    startProgram(
      program('kube-apiserver'),
      apiServerArguments(folder, port, etcd.url),
      async (output) => output.includes('Serving securely') && (await kubectl(['get', '--raw', '/readyz'])) === 'ok',
    );

  let server = await start();
  if (crds) {
    await kubectl(['create', '-f', '-'], kubocdCrds());
    await kubectl(['wait', 'crd', '--all', '--for=jsonpath={.status.acceptedNames.kind}']);
    await kubectl(['wait', 'crd', '--all', '--for=condition=Established']);
  }
  return {
    kubeconfig,
    kubectl,
    halt: () => server.stop(),
    resume: async () => {
      server = await start();
    },
    stop: async () => {
      await Promise.all([server.stop(), etcd.server.stop()]);
      await removeFolder(folder);
    },
  };
}

async function startEtcd(folder: string): Promise<{ url: string; server: RunningProgram }> {
  const url = `http://127.0.0.1:${await freePort()}`;
  const peerUrl = `http://127.0.0.1:${await freePort()}`;
  const args = [
    `--data-dir=${join(folder, 'etcd')}`,
    `--listen-client-urls=${url}`,
    `--advertise-client-urls=${url}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
    '--unsafe-no-fsync',
  ];
  return { url, server: await startProgram(program('etcd'), args, async () => (await fetch(`${url}/health`)).ok) };
}

function writeCredentials(folder: string, port: number): string {
  const accounts = Object.entries(users).map(([name, group]) => ({ name, group, token: randomUUID() }));
  const lines = accounts.map(({ name, group, token }) => `${token},${name},${name},${group}\n`);
  writeFileSync(join(folder, 'tokens.csv'), lines.join(''));
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  writeFileSync(join(folder, 'accounts.key'), privateKey.export({ type: 'sec1', format: 'pem' }));

  const cluster = { server: `https://127.0.0.1:${port}`, 'certificate-authority': join(folder, 'apiserver.crt') };
  const kubeconfig = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'admin',
    clusters: [{ name: 'test', cluster }],
    users: accounts.map(({ name, token }) => ({ name, user: { token } })),
    contexts: accounts.map(({ name }) => ({ name, context: { cluster: 'test', user: name } })),
  };
  const file = join(folder, 'kubeconfig');
  writeFileSync(file, stringify(kubeconfig));
  return file;
}

function apiServerArguments(folder: string, port: number, etcdUrl: string): string[] {
  return [
    `--etcd-servers=${etcdUrl}`,
    `--secure-port=${port}`,
    `--cert-dir=${folder}`,
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    '--endpoint-reconciler-type=none',
    `--token-auth-file=${join(folder, 'tokens.csv')}`,
    '--authorization-mode=RBAC',
    `--service-account-key-file=${join(folder, 'accounts.key')}`,
    `--service-account-signing-key-file=${join(folder, 'accounts.key')}`,
    '--service-account-issuer=https://127.0.0.1',
    '--service-cluster-ip-range=10.0.0.0/24',
    '--disable-admission-plugins=ServiceAccount',
  ];
}
