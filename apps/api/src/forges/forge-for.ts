import { webAddressOf } from '../git/address.js';
import { type GitSettings, pullRequestObstacle } from '../git/git.settings.js';
import { ForgeClient } from './forge-client.js';
import { type Forge, ForgeError } from './forge.js';
import { forgeKindOf } from './forge.settings.js';
import { Gitea } from './gitea.js';
import { GitHub } from './github.js';
import { GitLab } from './gitlab.js';

/** The API's URL for a cluster's repository, and that repository's name on the forge. */
export function forgeAddressOf(git: GitSettings): { url: string; repository: string } {
  const { origin = '', repository: path = '' } = webAddressOf(git.url) ?? {};
  const kind = forgeKindOf(git);
  // Only GitLab nests groups. Elsewhere, whatever comes before owner/name is the forge's own sub-path.
  const repository = git.forge?.repository ?? (kind === 'gitlab' ? path : path.split('/').slice(-2).join('/'));
  const site = `${origin}/${path.endsWith(repository) ? path.slice(0, -repository.length) : ''}`;
  const api = git.forge?.api?.replace(/\/+$/, '');
  if (kind === 'gitlab')
    return { repository, url: `${api ?? `${site}api/v4`}/projects/${encodeURIComponent(repository)}` };
  if (kind !== 'github') return { repository, url: `${api ?? `${site}api/v1`}/repos/${repository}` };
  const isHosted = /^https:\/\/(?:github|[^/]+\.ghe)\.com$/.test(origin);
  return {
    repository,
    url: `${api ?? (isHosted ? origin.replace('//', '//api.') : `${site}api/v3`)}/repos/${repository}`,
  };
}

export function forgeFor(git: GitSettings): Forge {
  const obstacle = pullRequestObstacle(git);
  if (obstacle) throw new ForgeError(`For ${git.url}, ${obstacle}.`);
  const { url, repository } = forgeAddressOf(git);
  const { branch, caFile, timeoutSeconds } = git;
  const connection = { url, token: git.forge?.token ?? git.token ?? '', caFile, timeoutSeconds };
  switch (forgeKindOf(git)) {
    case 'gitlab':
      return new GitLab(new ForgeClient(connection), { branch });
    case 'github': {
      const headers = { accept: 'application/vnd.github+json', 'x-github-api-version': '2022-11-28' };
      return new GitHub(new ForgeClient({ ...connection, headers }), { repository, branch });
    }
    default:
      return new Gitea(new ForgeClient(connection), { repository, branch });
  }
}
