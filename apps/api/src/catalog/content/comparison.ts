import type { CrdSummary, Difference, ModuleSummary, Parameter, Reference } from '@slipway/contracts';

type Change = Difference['change'];

interface Aspect<Item> {
  subject: Difference['subject'];
  nameOf: (item: Item) => string;
  describe: (item: Item) => string;
  /** Tells apart two items that are described alike. */
  identify?: (item: Item) => string;
  caution: (change: Change, before?: Item, after?: Item) => string | false | undefined;
}

function describeField({ type, required, choices, default: value }: Parameter, withDefault = false): string {
  const parts = [
    type,
    required && 'required',
    choices && `one of ${choices.map((choice) => JSON.stringify(choice)).join(' | ')}`,
    withDefault && value !== undefined && `default ${JSON.stringify(value)}`,
  ];
  return parts.filter(Boolean).join(', ');
}

const parameter: Aspect<Parameter> = {
  subject: 'parameter',
  nameOf: ({ path }) => path,
  describe: (field) => describeField(field, true),
  identify: (field) => describeField(field),
  caution: (change, before, after) => {
    if (change === 'removed') return 'A Release that sets it has to drop it.';
    if (after?.required && !before?.required) return 'It has to be set now.';
    return change === 'changed' && 'Check the value in Releases that set it.';
  },
};

const defaultValue: Aspect<Parameter> = {
  subject: 'default',
  nameOf: ({ path }) => path,
  describe: (field) => JSON.stringify(field.default) ?? 'none',
  caution: () => 'Releases that leave it unset get the new value.',
};

const context: Aspect<Parameter> = {
  subject: 'context',
  nameOf: ({ path }) => path,
  describe: (field) => describeField(field, true),
  caution: (_change, before, after) =>
    after?.required && !before?.required && "Each cluster's Contexts have to provide it.",
};

const chart: Aspect<ModuleSummary> = {
  subject: 'chart',
  nameOf: ({ name }) => name,
  describe: ({ chart, chartVersion, appVersion }) =>
    `${chart} ${chartVersion}${appVersion ? ` (app ${appVersion})` : ''}`,
  caution: (change, before, after) => {
    if (change === 'removed') return 'KuboCD leaves a dropped module running.';
    return (
      change === 'changed' && before?.chart !== after?.chart && 'With another chart name, Flux uninstalls it first.'
    );
  },
};

const crd: Aspect<CrdSummary> = {
  subject: 'crd',
  nameOf: ({ name }) => name,
  describe: ({ origin, versions, hash }) => `${versions.join(', ')} in ${origin}/ (${hash.slice(0, 7)})`.trim(),
  caution: (_change, before, after) => {
    if (before?.origin === 'templates' && after?.origin !== 'templates') {
      return 'Helm deletes it, with every object of its kind, unless it is annotated to be kept.';
    }
    return after?.origin === 'crds' && 'An upgrade skips crds/ unless the HelmRelease sets upgrade.crds.';
  },
};

/** What an upgrade from one version to the other changes. */
export function compare(from: Reference, to: Reference): Difference[] {
  return [
    ...differences(parameter, from.parameters, to.parameters),
    ...differences(defaultValue, from.parameters, to.parameters).filter(({ change }) => change === 'changed'),
    ...differences(context, from.context, to.context),
    ...differences(chart, from.modules, to.modules),
    ...differences(crd, from.crds, to.crds),
  ];
}

function differences<Item>(aspect: Aspect<Item>, from: Item[], to: Item[]): Difference[] {
  const { subject, nameOf, describe, identify = describe, caution } = aspect;
  const [old, next] = [from, to].map((items) => new Map(items.map((item) => [nameOf(item), item])));
  return [...new Set([...to, ...from].map(nameOf))].flatMap((name) => {
    const [before, after] = [old?.get(name), next?.get(name)];
    if (before && after && identify(before) === identify(after)) return [];
    const change: Change = before ? (after ? 'changed' : 'removed') : 'added';
    return {
      subject,
      name,
      change,
      before: before ? describe(before) : null,
      after: after ? describe(after) : null,
      caution: caution(change, before, after) || null,
    };
  });
}
