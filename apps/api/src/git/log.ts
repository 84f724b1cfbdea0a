import type { Cache, TreeEntry } from './cache.js';
import type { Author, DocumentCommit } from './commit.js';
import { changeIdsIn, TRAILER, withoutTrailer } from './trailer.js';

export interface FileChange {
  path: string;
  before?: TreeEntry;
  after?: TreeEntry;
}

export interface LoggedCommit {
  commit: string;
  parents: string[];
  author: Author;
  time: Date;
  message: string;
  files: FileChange[];
}

/** A branch as its readers saw it: a merge is one step, with all that it brought in. */
export const AS_MERGED = [
  '--first-parent',
  '--diff-merges=first-parent',
  '--root',
  '--raw',
  '--no-renames',
  '--no-abbrev',
];

function entryOf(mode = '', id = ''): TreeEntry | undefined {
  return mode === '000000' ? undefined : { mode, id };
}

export async function readLog(
  cache: Cache,
  options: string[],
  paths: string[],
  input?: string,
): Promise<LoggedCommit[]> {
  const limits = paths.includes('') ? [] : paths;
  const args = ['log', '-z', '--format=%H%x00%P%x00%an%x00%ae%x00%ct%x00%B', ...options, '--', ...limits];
  const fields = (await cache.run(args, input)).toString().split('\0');
  const commits: LoggedCommit[] = [];
  for (let index = 0; index < fields.length - 1;) {
    const field = fields[index]?.trimStart() ?? '';
    if (field.startsWith(':')) {
      const [oldMode, newMode, oldId, newId] = field.slice(1).split(' ');
      const path = fields[index + 1] ?? '';
      commits.at(-1)?.files.push({ path, before: entryOf(oldMode, oldId), after: entryOf(newMode, newId) });
      index += 2;
      continue;
    }
    const [parents = '', name = '', email = '', seconds, message = ''] = fields.slice(index + 1, (index += 6));
    const time = new Date(Number(seconds) * 1000);
    commits.push({
      commit: field,
      parents: parents.split(' ').filter(Boolean),
      author: { name, email },
      time,
      message,
      files: [],
    });
  }
  return commits;
}

/** The commit that delivered a Change, among those of `head` that touch these paths. */
export async function findTrailer(
  cache: Cache,
  head: string,
  changeId: string,
  paths: string[],
): Promise<string | undefined> {
  const commits = await readLog(
    cache,
    ['--full-history', '--fixed-strings', `--grep=${TRAILER}: ${changeId}`, head],
    paths,
  );
  return commits.findLast(({ message }) => changeIdsIn(message).includes(changeId))?.commit;
}

/**
 * A merge is credited to the author of what it brought under the path, and carries those commits' Changes. Where that
 * is one commit, its message says more than the one that the forge wrote.
 */
export async function describe(
  cache: Cache,
  logged: LoggedCommit,
  path: string,
): Promise<Omit<DocumentCommit, 'documents'>> {
  const { commit, parents, time } = logged;
  const merged = parents.length > 1 ? await readLog(cache, ['--no-merges', `${parents[0]}..${commit}`], [path]) : [];
  const changeIds = [...new Set([logged, ...merged].flatMap((each) => changeIdsIn(each.message)))];
  const { message } = (merged.length === 1 && merged[0]) || logged;
  return { commit, author: (merged[0] ?? logged).author, time, message: withoutTrailer(message), changeIds };
}
