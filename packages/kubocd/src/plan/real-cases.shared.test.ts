import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readYamlDocuments } from '@slipway/gotemplate/yaml';
import { expect, test } from 'vitest';
import { salt } from '../../test/plan-input.js';
import { parsePackage, readSettings, withoutCharts } from '../index.js';
import { checkNeighbours, planEdit, PLATFORM } from './index.js';

if (!process.env.SLIPWAY_SHARED) throw new Error('Set SLIPWAY_SHARED to the folder that holds conformance/.');
const cases = join(process.env.SLIPWAY_SHARED, 'conformance/cases');

test.each(readdirSync(cases).filter((name) => name.startsWith('real-')))(
  '%s has no false error, and shows no password',
  (name) => {
    const read = (file) => readFileSync(join(cases, name, file), 'utf8');
    const cluster = {
      name: 'real',
      settings: readSettings(readYamlDocuments(read('cluster.yaml')).map(({ value }) => value)),
    };
    const choice = { loaded: withoutCharts(parsePackage(read('package.yaml'))), curation: { mayReachOutside: true } };
    const text = read('release.yaml');
    const input = {
      after: text,
      packages: { before: choice, after: choice },
      cluster,
      actor: PLATFORM,
      writesToGit: true,
      salt,
    };

    const created = planEdit(input);
    const saved = planEdit({ ...input, before: text, actor: { ...PLATFORM, role: 'developer' } });
    const [ofNeighbours] = checkNeighbours([created], { cluster, footprints: [], actor: PLATFORM });
    const errors = [...created.findings, ...saved.findings, ...ofNeighbours].filter(
      ({ severity }) => severity === 'error',
    );
    const fails = 'error' in JSON.parse(read('expected.json'));
    expect(fails ? [] : errors).toEqual([]);
    expect([errors.length > 0, created.after.preview === undefined]).toEqual([fails, fails]);
    expect(JSON.stringify(created)).not.toMatch(/dummy-(?:password|secret)\b/);
  },
);
