// It needs a process of its own, in which no backup has been made yet.
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sqliteFile } from '../storage/data-folder.ts';
import { copySqlite } from '../storage/sqlite-copy.ts';
import { TestServer } from '../testing/server.ts';

test('the first backup makes no report of the process, which would stop play to list every socket', async () => {
  const server = await TestServer.start();
  onTestFinished(() => server.stop());
  await server.lobby('golf6', 1);
  const report = vi.spyOn(process.report, 'getReport');

  const { tables } = await copySqlite(sqliteFile(server.dataDir), join(server.dataDir, 'copy.db'));
  expect([tables, report.mock.calls.length]).toEqual([1, 0]);
});
