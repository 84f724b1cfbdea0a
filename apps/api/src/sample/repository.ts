import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runGit } from '../git/git-process.js';

const platform = { name: 'Sample platform engineer', email: 'platform@example.com' };
const developer = { name: 'Sample developer', email: 'developer@example.com' };

/** The commits that lead to the example tree, oldest first, so that there is something to compare and roll back. */
const history = [
  {
    message: 'Upgrade storefront to 1.0.0-p02 on dev',
    author: developer,
    file: 'dev/releases/shop/storefront.yaml',
    from: 'tag: 1.0.0-p01',
    to: 'tag: 1.0.0-p02',
  },
  {
    message: 'Add storefront replicas in Europe',
    author: platform,
    file: 'prod-eu/releases/shop/storefront.yaml',
    from: 'replicas: 4',
    to: 'replicas: 6',
  },
  {
    message: 'Deploy storefront 6.9.1 to staging',
    author: developer,
    file: 'staging/releases/shop/storefront.yaml',
    from: 'podinfo:6.9.0',
    to: 'podinfo:6.9.1',
  },
  {
    message: 'Deploy storefront 6.9.2 to dev',
    author: developer,
    file: 'dev/releases/shop/storefront.yaml',
    from: 'podinfo:6.9.1',
    to: 'podinfo:6.9.2',
  },
];

/** Makes a bare repository whose branch `main` ends at the files of `tree`. */
export async function createSampleRepository(tree: string, repository: string): Promise<void> {
  const workTree = `${repository}.files`;
  const replace = async (file: string, old: string, text: string): Promise<void> => {
    const path = join(workTree, 'clusters', file);
    await writeFile(path, (await readFile(path, 'utf8')).replace(old, text));
  };
  const commit = async (message: string, { name, email }: typeof platform, daysAgo: number): Promise<void> => {
    const date = new Date(Date.now() - daysAgo * 86_400_000).toISOString();
    const options = ['--git-dir', repository, '-C', workTree, '--work-tree', '.'];
    await git([...options, 'add', '--all']);
    await git([...options, '-c', `user.name=${name}`, '-c', `user.email=${email}`, 'commit', '--message', message], {
      GIT_AUTHOR_DATE: date,
      GIT_COMMITTER_DATE: date,
    });
  };

  await git(['init', '--bare', '--initial-branch=main', repository]);
  await cp(tree, workTree, { recursive: true });
  for (const { file, from, to } of history.toReversed()) await replace(file, to, from);
  await commit('Describe the four clusters', platform, 30);
  for (const [at, { message, author, file, from, to }] of history.entries()) {
    await replace(file, from, to);
    await commit(message, author, 3 * (history.length - at));
  }
  await rm(workTree, { recursive: true });
}

async function git(args: string[], env?: Record<string, string>): Promise<void> {
  const { ok, stdout, stderr } = await runGit(args, { env });
  if (!ok) throw new Error(`Cannot make the sample repository: ${stderr || stdout.toString()}`);
}
