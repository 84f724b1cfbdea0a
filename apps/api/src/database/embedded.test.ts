import { fsyncSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openEmbedded } from './embedded.js';

vi.mock('node:fs', { spy: true });

test('a commit to the embedded database is on disk before it is confirmed', async () => {
  const folder = scratchFolder('embedded');
  const connection = await openEmbedded(join(folder, 'database'));
  onTestFinished(() => connection.close().then(() => removeFolder(folder)));
  await connection.pool.query('CREATE TABLE notes (text text)');
  vi.mocked(fsyncSync).mockClear();
  await connection.pool.query("INSERT INTO notes VALUES ('kept')");
  expect(fsyncSync).toHaveBeenCalled();
});
