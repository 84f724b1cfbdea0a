import type { ReleaseDetail, ReleaseRevision } from '@slipway/contracts';
import type { SubmitOptions } from './commands.js';
import { openPortal } from './login.js';
import { reviewAndSubmit } from './submit.js';

export async function rollback(release: string, options: SubmitOptions & { to?: string }): Promise<void> {
  const parts = release.split('/');
  if (parts.length !== 3) throw new Error(`Name the Release as CLUSTER/NAMESPACE/NAME, not ${release}.`);
  const portal = openPortal(options.url);
  const path = `/api/releases/${parts.map(encodeURIComponent).join('/')}`;
  const current = await portal.call<ReleaseDetail>(path);

  const { to } = options;
  const seen: string[] = [];
  for await (const { revision, manifest, commit, time, author } of portal.list<ReleaseRevision>(`${path}/history`)) {
    if (revision === null || manifest === null) continue;
    if (to ? revision.startsWith(to) || commit?.startsWith(to) : revision !== current.revision) {
      const edit = { cluster: current.cluster, manifest, base: current.revision };
      return reviewAndSubmit(portal, [edit], options, {
        defaultMessage: () => `Roll ${current.name} back to ${(commit ?? revision).slice(0, 10)}`,
      });
    }
    seen.push(`  ${revision.slice(0, 10)}  ${time}  ${author ?? ''}`);
  }
  throw new Error(`${release} has no ${to ? `revision ${to}` : 'earlier revision'}. It has:\n${seen.join('\n')}`);
}
