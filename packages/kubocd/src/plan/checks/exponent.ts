import { formatFloat } from '@slipway/gotemplate';
import { formatPath } from '../../json.js';
import { warning, type Observation } from '../finding.js';
import { leavesOf } from '../leaves.js';
import { isRendered, type ReleaseEdit } from '../release/side.js';
import { isSecretValue } from '../secrets/detect.js';

/** Templates get every number as a float64, which Go prints as `2.097152e+07` from a million up. */
export function checkExponents({ after, rules }: ReleaseEdit): Observation[] {
  if (!isRendered(after)) return [];
  const atRisk = (['parameters', 'context'] as const).flatMap((source) =>
    leavesOf(after.preview[source]).flatMap((leaf) => {
      const printed = typeof leaf.value === 'number' ? formatFloat(leaf.value) : '';
      return printed.includes('e') ? { ...leaf, source, printed } : [];
    }),
  );
  if (atRisk.length === 0) return [];

  // Only inside a text does it do harm: on its own and unquoted, YAML reads it back as the same number.
  const rendered = [...after.modules.map(({ values }) => values), ...after.objects.map(({ body }) => body)];
  const texts = leavesOf(rendered).flatMap(({ value }) => (typeof value === 'string' ? value : []));
  return atRisk
    .filter(({ printed }) => texts.some((text) => text.includes(printed)))
    .map((leaf) => {
      const { source, path, printed } = leaf;
      const name = `${source === 'context' ? "The Context's " : ''}${formatPath(path)}`;
      const shown = isSecretValue(leaf, rules[source]) ? 'in exponent form' : `as ${printed}`;
      const message = `${name} comes out ${shown}. Write it as text in quotes if its schema allows that; otherwise the Package has to pass it through int64.`;
      return warning(
        'number-exponent',
        message,
        source === 'context' ? ['spec', 'contexts'] : ['spec', source, ...path],
      );
    });
}
