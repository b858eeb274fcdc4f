import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sqliteFile } from '../storage/data-folder.ts';
import { emptyPlace } from '../testing/database.ts';
import { checkEarlierTables } from './earlier-tables.ts';

const ELSEWHERE = { DATA_DIR: 'elsewhere' };

test.for([
  ['a new folder in .env', { data: 1 }, ELSEWHERE, ['DATA_DIR'], /Your tables are in .*data, .* move /],
  [
    'PostgreSQL in .env',
    { data: 1 },
    { DATABASE_URL: 'postgres://unused/cards?host=/no/such/folder' },
    ['DATABASE_URL'],
    /copy-to/,
  ],
  ['the same folder in .env', { data: 1 }, { DATA_DIR: './data' }, ['DATA_DIR']],
  ['a folder in .env that is in use', { data: 1, elsewhere: 1 }, ELSEWHERE, ['DATA_DIR']],
  ['a new folder in the environment', { data: 1 }, ELSEWHERE, ['PORT']],
  ['tables of a version that read .env', { data: 3 }, ELSEWHERE, ['DATA_DIR']],
  ['no earlier tables', {}, ELSEWHERE, ['DATA_DIR']],
])('with %s', async ([, formats, env, fromFile, words = /^starts$/]) => {
  const { dataDir: home } = await emptyPlace();
  for (const [folder, format] of Object.entries(formats)) {
    mkdirSync(join(home, folder));
    copyFileSync(
      new URL(`../fixtures/format-${format}/facedown.db`, import.meta.url),
      sqliteFile(join(home, folder)),
    );
  }
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(home);
  onTestFinished(() => cwd.mockRestore());
  const outcome = await checkEarlierTables(env, fromFile).then(() => 'starts', String);
  expect(outcome).toMatch(words);
});
