import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { program, removeFolder, scratchFolder } from '@slipway/testbed/programs';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { documents, values } from '../../test/yaml-samples.js';
import { fromJson } from '../values/json.js';
import { readYaml, writePrettyYamlValue, writeYamlValue, YamlError } from './index.js';

const chart = scratchFolder('yaml');
afterAll(() => removeFolder(chart));

const sampling = { seed: Number(process.env.SEED ?? 1), numRuns: 4000 };

/** What Helm's pipeline makes of each input. Inputs and results travel as JSON, so no YAML touches them on the way. */
function throughHelm(pipeline, inputs) {
  mkdirSync(join(chart, 'templates'), { recursive: true });
  writeFileSync(join(chart, 'Chart.yaml'), 'apiVersion: v2\nname: probe\nversion: 1.0.0\n');
  writeFileSync(join(chart, 'inputs.json'), JSON.stringify(inputs));
  writeFileSync(
    join(chart, 'templates/results.yaml'),
    `results:\n{{- range .Files.Get "inputs.json" | fromJsonArray }}\n- =={{ . | ${pipeline} | toJson | b64enc }}\n{{- end }}`,
  );
  const output = execFileSync(program('helm'), ['template', chart], { encoding: 'utf8', maxBuffer: 1 << 28 });
  const results = [...output.matchAll(/^- ==(.*)$/gm)].map(([, text]) => JSON.parse(Buffer.from(text, 'base64')));
  expect(results).toHaveLength(inputs.length);
  return results;
}

/** The shortest few, which are the easiest to read. */
function differences(inputs, helm, ours) {
  return inputs
    .map((input, index) => ({ input, helm: helm[index], ours: ours(input) }))
    .filter((row) => !isDeepStrictEqual(row.ours, row.helm))
    .map((row) => JSON.stringify(row))
    .sort((a, b) => a.length - b.length)
    .slice(0, 10);
}

test.each([
  ['toYaml', writeYamlValue],
  ['toYamlPretty', writePrettyYamlValue],
])('generated values are written as by Helm’s %s', (name, write) => {
  const inputs = fc.sample(values, sampling);
  const ours = (input) => write(fromJson(input)).replace(/\n$/, '');
  expect(differences(inputs, throughHelm(name, inputs), ours)).toEqual([]);
});

test('generated texts are read, or refused, as by Helm’s fromYaml', () => {
  const inputs = fc.sample(documents, { ...sampling, numRuns: 20_000 });
  const helm = throughHelm('fromYaml', inputs).map((result) => (result.Error ? 'refused' : result));
  expect(helm.filter((result) => result !== 'refused').length).toBeGreaterThan(4000);
  const ours = (input) => {
    try {
      return readYaml(input);
    } catch (error) {
      if (error instanceof YamlError) return 'refused';
      throw error;
    }
  };
  expect(differences(inputs, helm, ours)).toEqual([]);
});
