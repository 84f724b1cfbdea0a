import { join } from 'node:path';
import { type TestFiles, TestRemote } from '@slipway/testbed/git';
import { onTestFinished } from 'vitest';
import { gitSettingsSchema } from '../src/git/git.settings.js';
import { GitRepositories } from '../src/git/repositories.js';
import { releaseText } from './git-requests.js';

export const WEB = 'clusters/dev/web.yaml';
export const API = 'clusters/dev/api.yaml';
export const web = { kind: 'Release', namespace: 'shop', name: 'web' } as const;

export function setUp(
  files: TestFiles | null = { [WEB]: releaseText('web'), [API]: releaseText('api') },
  overrides = {},
) {
  const remote = new TestRemote(files ?? undefined);
  onTestFinished(() => remote.remove());
  const settings = gitSettingsSchema.parse({ url: remote.url, path: 'clusters/dev', ...overrides });
  const open = (cache = 'cache', url = settings.url) =>
    new GitRepositories(join(remote.folder, cache)).open({ ...settings, url });
  return { remote, settings, open, repository: open() };
}
