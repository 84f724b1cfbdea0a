import { formatPath, jsonAt, listAt, textAt } from '../../json.js';
import { leavesOf } from '../leaves.js';

const MOST_LINES = 200;

/**
 * How the versions and schemas of two CRD specs differ, one fact a line. Lines are compared as sets, because a
 * textual diff of a CRD with tens of thousands of lines can take seconds. Descriptions are left out.
 */
export function crdDifference(from: unknown, to: unknown): string {
  const [was, is] = [factsOf(from), factsOf(to)];
  const lines = [
    ...[...was].filter((fact) => !is.has(fact)).map((fact) => `- ${fact}`),
    ...[...is].filter((fact) => !was.has(fact)).map((fact) => `+ ${fact}`),
  ].sort((a, b) => placeOf(a).localeCompare(placeOf(b), 'en'));
  const more = lines.length > MOST_LINES ? [`… and ${lines.length - MOST_LINES} more`] : [];
  return [...lines.slice(0, MOST_LINES), ...more].join('\n');
}

function placeOf(line: string): string {
  return line.slice(2, line.indexOf(': '));
}

function factsOf(spec: unknown): Set<string> {
  const facts = listAt(spec, 'versions').flatMap((version) => {
    const name = textAt(version, 'name');
    const schema = leavesOf(jsonAt(version, 'schema', 'openAPIV3Schema'))
      // The API server drops keywords that are false or null, and keeps the rest.
      .filter(
        ({ path, value }) => path.at(-1) !== 'description' && (path.at(-1) === 'default' || (value ?? false) !== false),
      )
      .map(({ path, value }) => {
        const steps = path.filter(
          (step, index) => typeof step === 'string' && (step !== 'properties' || path[index - 1] === step),
        );
        return `${name} ${formatPath(steps)}: ${JSON.stringify(value)}`;
      });
    const flags = ['served', 'storage'].map((flag) => `${name} ${flag}: ${jsonAt(version, flag) === true}`);
    return [...flags, ...schema];
  });
  return new Set(facts);
}
