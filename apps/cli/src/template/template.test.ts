import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { afterAll, describe, expect, it } from 'vitest';

const cli = fileURLToPath(new URL('../../bin/slipway.js', import.meta.url));
const cwd = scratchFolder('template');
afterAll(() => removeFolder(cwd));

mkdirSync(join(cwd, 'web/templates'), { recursive: true });
for (const [path, text] of Object.entries({
  'web/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
  'web/values.yaml': 'a: default\nb: default\nc: default\n',
  'web/templates/a.yaml': 'kind: A\nvalue: {{ tpl (required "set show" .Values.show) . }}\n',
  'first.yaml': '\ufeff---\r\na: first # comment\r\nb: first\r\nshow: "{{ omit .Values `show` | toJson }}"\r\n',
  'latin1.yaml': Buffer.from('b: été', 'latin1'),
  'second.yaml': 'b: été\nc: null',
})) {
  writeFileSync(join(cwd, path), text);
}

function template(flags: string[], values?: object) {
  const args = [cli, 'template', 'demo', 'web', ...flags, ...(values ? ['-f', '-'] : [])];
  return spawnSync(process.execPath, args, { cwd, input: JSON.stringify(values), encoding: 'utf8' });
}

describe('slipway template', () => {
  it('merges values files in their order', () => {
    expect(template(['-f', 'first.yaml', '-f', 'second.yaml'])).toMatchObject({
      status: 0,
      stdout: '---\n# Source: web/templates/a.yaml\nkind: A\nvalue: {"a":"first","b":"été"}\n',
      stderr: '',
    });
  });

  it('passes on the flags and the real time, and warns of placeholders', () => {
    const show = [
      '{{ .Release.Namespace }} {{ .Release.IsUpgrade }} {{ .Capabilities.KubeVersion.Minor }}',
      '{{ .Capabilities.APIVersions.Has "a/v1" }} {{ .Capabilities.APIVersions.Has "v1" }}',
      `{{ ge now.Unix ${Math.floor(Date.now() / 1000)} }} {{ randAlpha 8 | len }}`,
    ].join(' ');
    const { stdout, stderr } = template(['-n', 'apps', '--is-upgrade', '--kube-version', '1.30', '-a', 'a/v1'], {
      show,
    });
    expect(stdout).toContain('value: apps true 30 true true true 8\n');
    expect(stderr).toContain('(random) are fixed placeholders');
  });

  it.each([
    [[], undefined, /web\/templates\/a.yaml:2:.*set show\n {2}2 \| value: \{\{ tpl/],
    [[], { show: 'a: b' }, /output of web\/templates\/a.yaml: line 2.*\n {2}2 \| value: a: b\n/],
    [['-f', 'latin1.yaml'], undefined, /latin1.yaml: it is not UTF-8 text/],
    [['-f', 'absent.yaml'], undefined, /absent.yaml: ENOENT/],
  ])('names the cause and the place of a failure', (flags, values, message) => {
    expect(template(flags, values)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  });
});
