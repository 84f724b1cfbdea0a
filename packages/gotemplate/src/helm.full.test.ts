import fc from 'fast-check';
import { expect, test } from 'vitest';
import { callsOf, comparableNames, methodCalls } from '../test/call-samples.js';
import { compareWithHelm } from '../test/helm-oracle.js';
import { damagedTemplates, templates } from '../test/template-samples.js';

// For a longer search: SEED=7 SCALE=20 vitest run --project full --testTimeout 0 packages/gotemplate/src/helm
const seed = Number(process.env.SEED ?? 1);
const scale = Number(process.env.SCALE ?? 1);
const sample = (arbitrary, count, offset = 0) =>
  fc.sample(arbitrary, { seed: seed * 1000 + offset, numRuns: count * scale });

async function expectSameAsHelm(texts, maxFailing) {
  const { passing, failing, differences } = await compareWithHelm(texts, maxFailing * scale);
  expect(differences.slice(0, 20), `${differences.length} differences`).toEqual([]);
  expect(failing).toBeGreaterThan(0);
  return passing;
}

test('every function gives what it gives in Helm, or fails where it fails', async () => {
  const calls = comparableNames.map((name, index) => sample(callsOf(name), 40, index));
  // Taking turns spreads the failing cases that are checked over all functions.
  const passing = await expectSameAsHelm(
    calls[0].flatMap((_, turn) => calls.map((each) => each[turn])),
    400,
  );
  const compared = new Set(passing.map((text) => text.split(' ')[3]));
  expect(comparableNames.filter((name) => !compared.has(name))).toEqual([]);
});

test.each(['printf', 'semverCompare', 'regexReplaceAll', 'toDate'])(
  '%s agrees with Helm on many more arguments',
  async (name) => {
    expect((await expectSameAsHelm(sample(callsOf(name), 1000), 30)).length).toBeGreaterThan(300);
  },
);

test('methods of versions, times and durations agree with Helm', async () => {
  expect((await expectSameAsHelm(sample(methodCalls, 600), 30)).length).toBeGreaterThan(300);
});

test('generated templates render as in Helm', async () => {
  expect((await expectSameAsHelm(sample(templates, 1500), 200)).length).toBeGreaterThan(500);
});

test('damaged templates are refused exactly when Helm refuses them', async () => {
  expect((await expectSameAsHelm(sample(damagedTemplates, 1500), 400)).length).toBeGreaterThan(100);
});
