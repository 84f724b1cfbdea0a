import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { writePackage } from '@slipway/testbed/package-folder';
import { program, removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { robot, startSecuredRegistry } from '@slipway/testbed/secured-registry';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const folder = scratchFolder('pack');
afterAll(() => removeFolder(folder));

const cli = fileURLToPath(new URL('../../bin/slipway.js', import.meta.url));
const file = writePackage(folder, { name: 'web', tag: '1.0.0-p01' });

async function run(command: string, args: string[], env = {}) {
  const options = { cwd: folder, env: { ...process.env, DOCKER_CONFIG: folder, ...env } };
  return (await promisify(execFile)(command, args, options)).stdout;
}
const pack = (args: string[], env = {}) => run(process.execPath, [cli, 'pack', ...args], env);

test('pushes what oras pulls and Helm renders, with the digest that a layout gets', async () => {
  const registry = await startSecuredRegistry();
  onTestFinished(() => registry.stop());
  const { host, caFile, authOrigin } = registry;
  const push = [file, '--push', `${host}/packages`, '--ca-file', caFile, '--auth-origin', authOrigin];
  await expect(pack(push)).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining('No credentials') });

  const variable = `KCD_OCI_${host.replace(/\W/g, '_')}`;
  const pushed = await pack(push, { [`${variable}_USER`]: robot.username, [`${variable}_SECRET`]: robot.password });
  const login = ['--ca-file', caFile, '--username', robot.username, '--password', robot.password];
  await run(program('oras'), ['pull', ...login, `${host}/packages/web:1.0.0-p01`]);
  await run('tar', ['xzf', 'assembly.tgz']);
  expect(await run(program('helm'), ['template', 'one', 'web-1.0.0.tgz', '--set', 'text=hi'])).toContain('text: "hi"');

  await pack([file, '--layout', 'layout']);
  const digest = /^Pushed \S+\/packages\/web:1\.0\.0-p01 \((\S+)\)\n$/.exec(pushed)?.[1];
  const config = await run(program('oras'), ['manifest', 'fetch-config', '--oci-layout', `layout@${digest}`]);
  expect(JSON.parse(config)).toMatchObject({ name: 'web', tag: '1.0.0-p01' });
});

test('exits with 2 for wrong usage and with 1 for a missing file', async () => {
  await expect(pack([file])).rejects.toMatchObject({ code: 2 });
  await expect(pack([file, '--layout', 'a', '--push', '127.0.0.1/b'])).rejects.toMatchObject({ code: 2 });
  const absent = join(folder, 'absent.yaml');
  await expect(pack([absent, '--layout', 'a'])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining(absent),
  });
});
