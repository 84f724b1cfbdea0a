import type { ClusterSettings } from '../../index.js';
import { isDocument, readDocument } from '../document.js';
import { skipped, toFindings } from '../finding.js';
import type { Actor, StandingRelease } from '../input.js';
import type { EditPlan, Footprint } from '../output.js';
import { rulesFor } from '../secrets/rules.js';
import { MaskedSide } from './masked.js';
import { judged, rendered, standingDraft } from './plan-release.js';
import { renderSide } from './side.js';

export const PLATFORM: Actor = { role: 'platform', namespaces: ['*'], contexts: ['*'] };

/** What a Release claims of its cluster; undefined if the text is no document. */
export function footprintOf(input: StandingRelease): Footprint | undefined {
  const document = readDocument(input.document, input.namespace);
  if (!isDocument(document)) return undefined;
  const side = renderSide(standingDraft(document, input.package, input.cluster.settings), input.cluster, false);
  return new MaskedSide(side, rulesFor(input, [input.package])).footprint;
}

/** What other settings do to a Release that itself stays as it is. Problems that it has already are left out. */
export function planUnderSettings(input: StandingRelease & { settingsAfter: ClusterSettings }): EditPlan {
  const { cluster } = input;
  const document = readDocument(input.document, input.namespace);
  if (!isDocument(document)) return { action: 'edit', findings: [] };
  const edit = rendered({
    before: standingDraft(document, input.package, cluster.settings),
    after: standingDraft(document, input.package, input.settingsAfter),
    cluster,
    actor: PLATFORM,

    rules: rulesFor(input, [input.package]),
  });
  const { before, after, observations } = judged(edit, true, []);
  const standing = observations.length > 0 ? judged({ ...edit, after: edit.before }, false, []).observations : [];
  const known = new Set(toFindings(cluster.name, document.subject, standing).map(({ id }) => id));
  if ('unavailable' in input.package) {
    observations.push(
      skipped(
        'what this does to the Release',
        `its Package is not available. ${input.package.unavailable.replace(/\.$/, '')}`,
      ),
    );
  }
  const findings = toFindings(cluster.name, document.subject, observations).filter(({ id }) => !known.has(id));
  return { action: 'edit', subject: document.subject, before, after, findings };
}
