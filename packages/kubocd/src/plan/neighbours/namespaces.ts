import { error, skipped, type FieldPath, type Observation } from '../finding.js';
import type { EditPlan } from '../output.js';
import type { Neighbourhood } from './neighbourhood.js';

/** The namespaces that exist once the plans are delivered. */
export class Namespaces {
  private readonly planned: Set<string>;

  constructor(private readonly around: Neighbourhood) {
    this.planned = new Set(around.surroundings.cluster.namespaces);
    for (const { subject, action } of around.plans) {
      if (subject?.kind === 'Namespace') this.planned[action === 'delete' ? 'delete' : 'add'](subject.name);
    }
  }

  check({ subject, action, before, after }: EditPlan): Observation[] {
    if (subject?.kind === 'Namespace') return this.checkItself(subject.name, action);
    if (!subject || !after) return [];
    const had = new Set(before ? [subject.namespace, ...(before.footprint?.namespacesUsed ?? [])] : []);
    const createsItself = new Set(after.footprint?.namespacesCreated);
    const needed = new Set([subject.namespace, ...(after.footprint?.namespacesUsed ?? [])]);
    const absent = [...needed].filter((name) => {
      const creators = this.around.others('creates', name, after.footprint).count;
      // A Release cannot create the namespace that it has to be written to first.
      return (
        !had.has(name) &&
        !this.planned.has(name) &&
        creators === 0 &&
        (name === subject.namespace || !createsItself.has(name))
      );
    });
    if (absent.length > 0 && !this.around.surroundings.cluster.namespaces) {
      return [skipped(`that the namespace ${absent.join(', ')} exists`, "the cluster's namespaces are not known")];
    }
    return absent.map((name) => {
      const isOwn = name === subject.namespace;
      const field: FieldPath = isOwn ? ['metadata', 'namespace'] : ['spec', 'targetNamespace'];
      const remedy = isOwn || name !== subject.targetNamespace ? 'Create it first' : 'Set createNamespace';
      return error('namespace-missing', `The namespace ${name} does not exist. ${remedy}, or choose another.`, field);
    });
  }

  private checkItself(name: string, action: EditPlan['action']): Observation[] {
    const tenants = this.around.others('occupies', name);
    if (action !== 'delete' || tenants.count === 0) return [];
    const word = (names: string): Observation =>
      error('namespace-in-use', `The namespace ${name} is used by ${names}. Delete each Release first.`);
    return [this.around.about(tenants, word)];
  }
}
