import { revisionOf } from '@slipway/kubocd/gitops';
import { describe, expect, it } from 'vitest';
import { releaseText, retag } from '../../test/git-requests.js';
import { API, setUp, WEB, web } from '../../test/git-set-up.js';
import type { DocumentCommit } from './commit.js';

describe('history', () => {
  const summary = (commits: DocumentCommit[]) =>
    commits.map(({ message, documents }) => [
      message,
      ...documents.map(({ name, before, after }) => `${name}: ${before?.file ?? ''} > ${after?.file ?? ''}`),
    ]);

  it('lists the commits under a path, with the documents that each changed', async () => {
    const { remote, settings, repository } = setUp();
    const start = await repository.fetch();
    remote.commit({ 'clusters/prod/web.yaml': releaseText('web') }, 'Elsewhere');
    const request = retag('web', '1.0.0', '1.1.0');
    await repository.commit(request);
    remote.commit({ [API]: null }, 'Remove');
    remote.commit({ [WEB]: 'a: [' }, 'Break');
    await repository.fetch();

    const commits = await repository.commits(settings, { since: start });
    expect(summary(commits)).toEqual([
      ['Edit a Release', `web: ${WEB} > ${WEB}`],
      ['Remove', `api: ${API} > `],
      ['Break'],
    ]);
    expect(commits[0]).toMatchObject({ author: request.author, changeIds: [request.changeId], time: expect.any(Date) });
    expect(commits[0]!.documents).toMatchObject([
      { before: { text: releaseText('web') }, after: { text: releaseText('web', '1.1.0') } },
    ]);
    expect(commits[1]).toMatchObject({ author: { name: 'Sample colleague' }, changeIds: [] });
    const fromTheStart = [['Start the fleet', `api:  > ${API}`, `web:  > ${WEB}`]];
    expect(summary(await repository.commits(settings, { limit: 1 }))).toEqual(fromTheStart);
    expect(summary(await repository.commits(settings, { since: 'f'.repeat(40), limit: 1 }))).toEqual(fromTheStart);
  });

  it('tells a merge of one commit by that commit, and a merge of several by its own message', async () => {
    const { remote, settings, repository } = setUp();
    const start = await repository.fetch();
    for (const tags of [['1.1.0'], ['1.2.0', '1.3.0']]) {
      remote.inCheckout('switch', '--quiet', '-C', 'proposal');
      for (const tag of tags) {
        remote.write({ [WEB]: releaseText('web', tag) });
        remote.inCheckout('commit', '--all', '--message', `Upgrade to ${tag}`);
      }
      remote.inCheckout('switch', '--quiet', 'main');
      remote.inCheckout('merge', '--no-ff', '--message', 'Merge a pull request', 'proposal');
    }
    remote.inCheckout('push', '--quiet', remote.url, 'main');
    await repository.fetch();
    const commits = await repository.commits(settings, { since: start });
    expect(commits.map(({ message }) => message)).toEqual(['Upgrade to 1.1.0', 'Merge a pull request']);
  });

  it('follows one document across files, past its neighbours, and after its deletion', async () => {
    const both = (tag: string, neighbour: string) => `${releaseText('api', neighbour)}---\n${releaseText('web', tag)}`;
    const { remote, settings, repository } = setUp({ [API]: both('1.0.0', '1.0.0') });
    remote.commit({ [API]: both('1.1.0', '1.0.0') }, 'Upgrade');
    remote.commit({ [API]: both('1.1.0', '2.0.0') }, 'Neighbour');
    remote.commit({ [API]: releaseText('api', '2.0.0'), [WEB]: releaseText('web', '1.1.0') }, 'Move');
    await repository.commit(retag('web', '1.1.0', '1.2.0'));
    const revisions = async () =>
      (await repository.history(settings, web)).map(({ documents }) => documents[0]!.after?.revision);
    const expected = ['1.2.0', '1.1.0', '1.0.0'].map((tag) => revisionOf(releaseText('web', tag)));
    expect(await revisions()).toEqual(expected);
    await repository.commit(retag('web', '1.2.0'));
    expect(await revisions()).toEqual([undefined, ...expected]);
  });
});
