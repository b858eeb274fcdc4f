import { chownSync, copyFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createTable, joinTable } from '@facedown/client';
import Sqlite from 'libsql';
import { describe, expect, test } from 'vitest';
import { runFacedown } from '../process.ts';
import { ROOT, scratchClient, scratchFolder, scratchServer } from './scratch.ts';

const RELEASED = join(ROOT, 'apps/server/src/fixtures/format-1/facedown.db');
const NOBODY = 65_534;

const on = ({ dataDir }, ...args) => runFacedown(args, { DATA_DIR: dataDir });
const refusal = (words) => ({ code: 1, stdout: '', stderr: expect.stringContaining(words) });

test('a table that is deleted by mistake comes back from the backup that the server made by itself', async () => {
  const server = await scratchServer({ BACKUP_HOURS: '0.0002', BACKUP_KEEP: '100' });
  const host = await scratchClient(createTable(server.url, { game: 'golf6', name: 'Ada' }));
  const { code } = host;
  await expect.poll(() => server.stderr).toContain('"backed up"');

  const typed = [code.slice(0, 4), code.slice(4)].map((half) =>
    half.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]),
  );
  expect(await on(server, 'tables', 'delete', ...typed)).toMatchObject({ code: 0 });
  await expect.poll(() => host.ended).toBe('no-such-table');
  const { tables, backups } = JSON.parse((await on(server, 'status', '--json')).stdout);
  expect(tables.total).toBe(0);

  const { file } = backups.all.at(-1);
  expect(await on(server, 'restore', file)).toMatchObject(refusal('A server is running'));
  await server.kill();
  expect(await on(server, 'restore', file)).toMatchObject({ code: 0 });
  await server.start();
  const { stdout } = await on(server, 'tables', 'host', `${server.url}/t/${code}`);
  const [, token] = /#seat=(\S+)/.exec(stdout);
  const back = await scratchClient(joinTable(server.url, code, { token }));
  await back.addBot('easy');
  expect(back.table.members.map(({ name }) => name)).toEqual(['Ada', 'Pip']);
  for (const secret of [code, token]) expect(server.stderr).not.toContain(secret);
});

test('a database that another program has open, as the first release has, is not replaced', async () => {
  const dataDir = scratchFolder();
  copyFileSync(RELEASED, join(dataDir, 'facedown.db'));
  const other = new Sqlite(join(dataDir, 'facedown.db'));
  other.exec('pragma journal_mode = wal; select * from format');
  const saved = join(scratchFolder(), 'saved.db');
  copyFileSync(RELEASED, saved);
  expect(await on({ dataDir }, 'restore', saved)).toMatchObject(refusal('Another program has'));
  other.close();
});

// Only root can give a file away.
describe.runIf(process.getuid?.() === 0)('under sudo', () => {
  test("what the commands make belongs to the data folder's owner", async () => {
    const dataDir = scratchFolder();
    chownSync(dataDir, NOBODY, NOBODY);
    const saved = join(scratchFolder(), 'saved.db');
    copyFileSync(RELEASED, saved);
    expect(await on({ dataDir }, 'restore', saved)).toMatchObject({ code: 0 });
    expect(await on({ dataDir }, 'backup')).toMatchObject({ code: 0 });
    const owners = readdirSync(dataDir, { recursive: true }).map((name) => statSync(join(dataDir, name)).uid);
    expect(owners).toEqual(Array(4).fill(NOBODY));
  });
});
