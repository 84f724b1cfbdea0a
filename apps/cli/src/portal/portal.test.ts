import { execFile } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startServer, type Server } from '@slipway/api';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';

const folder = scratchFolder('cli');
const cli = fileURLToPath(new URL('../../bin/slipway.js', import.meta.url));
const adminToken = 'a-token-for-tests';
let server: Server;

beforeAll(async () => {
  vi.stubEnv('SLIPWAY_LOG_LEVEL', 'silent');
  server = await startServer({ dataDir: join(folder, 'data'), port: 0, adminToken });
});
afterAll(() => server.close().then(() => removeFolder(folder)));

function slipway(args: string[], input = '') {
  return new Promise<{ code: unknown; output: string }>((resolve) => {
    // A contributor's own portal must not get these Changes.
    const env = { ...process.env, XDG_CONFIG_HOME: folder, SLIPWAY_URL: undefined, SLIPWAY_TOKEN: undefined };
    execFile(process.execPath, [cli, ...args], { cwd: folder, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    ).stdin!.end(input);
  });
}

async function manifestOn(cluster: string) {
  const response = await fetch(`${server.url}/api/releases/${cluster}/shop/blog`, {
    headers: { authorization: `Bearer ${adminToken}` },
  });
  return (await response.json()).manifest;
}

const blog = (version: string) => `apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata: { name: blog, namespace: shop }
spec:
  package: { repository: registry.example.com/packages/webapp, tag: 1.0.0-p02 }
  parameters: { image: 'example.com/blog:${version}' }
`;

test('login stores a token that works, privately, and sends it to no other portal', async () => {
  expect(await slipway(['login', server.url], 'wrong\n')).toMatchObject({
    code: 1,
    output: expect.stringContaining('valid bearer token'),
  });
  expect((await slipway(['login', server.url], `${adminToken}\r\n`)).code).toBe(0);
  expect(statSync(join(folder, 'slipway/login.json')).mode & 0o777).toBe(0o600);
  const elsewhere = await slipway(['rollback', 'a/b/c', '--url', server.url.replace('127.0.0.1', 'localhost')]);
  expect(elsewhere).toMatchObject({ code: 1, output: expect.stringContaining('Run slipway login') });
});

test('deploy, diff and rollback go through the portal', async () => {
  writeFileSync(join(folder, 'blog.yaml'), `\uFEFF---\r\n${blog('1').replaceAll('\n', '\r\n')}---\r\n`);
  expect((await slipway(['deploy', 'blog.yaml'])).code).toBe(2);
  const deployed = await slipway(['deploy', 'blog.yaml', '--selector', 'env=prod']);
  expect(deployed).toMatchObject({
    code: 0,
    output: expect.stringMatching(/prod-eu: delivered by commit (\w+)\nprod-us: delivered by commit \1/),
  });

  writeFileSync(join(folder, 'blog.yaml'), blog('2'));
  const diff = await slipway(['diff', 'blog.yaml', '-c', 'prod-eu']);
  expect(diff.output).toMatch(/\+\+\+ b\/Deployment\/.*^\+ +image: "example.com\/blog:2"/ms);
  expect(await manifestOn('prod-eu')).toBe(blog('1'));

  await slipway(['deploy', 'blog.yaml', '-c', 'prod-eu', '-m', 'Version 2']);
  expect(await manifestOn('prod-eu')).toBe(blog('2'));
  expect((await slipway(['rollback', 'prod-eu/shop/blog'])).code).toBe(0);
  expect(await manifestOn('prod-eu')).toBe(blog('1'));
});

test('a fault is named by its file and line', async () => {
  writeFileSync(join(folder, 'wrong.yaml'), `# ours\n---\n${blog('1').replace('{ image', '{ replicas: many, image')}`);
  expect((await slipway(['diff', 'wrong.yaml', '-c', 'dev'])).output).toMatch(
    /^wrong\.yaml:8: error parameters-invalid/m,
  );
  writeFileSync(join(folder, 'wrong.yaml'), `${blog('1')}---\n${blog('2')}`);
  expect((await slipway(['diff', 'wrong.yaml', '-c', 'dev'])).output).toMatch(/wrong\.yaml:8: .* twice/);
  writeFileSync(join(folder, 'wrong.yaml'), `${blog('1')}---\nkind: a\nkind: b\n`);
  expect((await slipway(['diff', 'wrong.yaml', '-c', 'dev'])).output).toContain('wrong.yaml is not valid YAML: line 9');
});

test('sign-in prints a new link without a restart', async () => {
  const { output } = await slipway(['sign-in', 'viewer', '--data-dir', 'data']);
  const response = await fetch(/http\S+/.exec(output)![0], { redirect: 'manual' });
  expect(response.headers.get('location')).toBe('/');
  expect(readFileSync(join(folder, 'data/server.json'), 'utf8')).toContain(server.url);
});
