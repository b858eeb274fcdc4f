import { copyFileSync, existsSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { emptyTable } from '@facedown/table';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { createLog } from '../log.ts';
import { emptyPlace } from '../testing/database.ts';
import { sqliteFile } from './data-folder.ts';
import { openDatabase } from './database.ts';
import { StorageOutage } from './errors.ts';
import { Registry } from './registry.ts';

async function opened(folder) {
  const dataDir = folder ?? `${(await emptyPlace()).dataDir}/data`;
  const database = await openDatabase({ dataDir }, createLog('silent'), 'exclusive');
  onTestFinished(() => database.sql.destroy());
  const registry = new Registry(database);
  const add = (code) => registry.add(code, emptyTable('golf6', { watchKey: code, seed: 'seed' }));
  return { dataDir, file: sqliteFile(dataDir), database, registry, add };
}

test('a data folder serves one server at a time', async () => {
  const { dataDir, database, add } = await opened();
  await expect(opened(dataDir)).rejects.toThrow(`Another Facedown is using the data folder ${dataDir}.`);
  await add('01');
  await database.sql.destroy();
  expect(await (await opened(dataDir)).registry.count()).toBe(1);
});

test.for([
  ['the folder is deleted', ({ dataDir }) => rmSync(dataDir, { recursive: true })],
  ['the file is deleted', ({ file }) => rmSync(file)],
  ['the WAL is deleted', ({ file }) => rmSync(`${file}-wal`)],
  ['the file is emptied', ({ file }) => truncateSync(file)],
  ['a backup is moved over the file', ({ file }) => renameSync(`${file}.backup`, file)],
  ['a backup is copied over the file', ({ file }) => copyFileSync(`${file}.backup`, file)],
])('no write succeeds once %s', async ([, change]) => {
  const server = await opened();
  const { database, file, add } = server;
  const other = new Sqlite(file);
  other.exec(`vacuum into '${file}.backup'`);
  other.close();
  await add('01');
  change(server);
  const exists = existsSync(file);

  await expect(add('02')).rejects.toThrow(StorageOutage);
  const transaction = database.sql.transaction().execute((db) => db.deleteFrom('tables').execute());
  await expect(transaction).rejects.toThrow(/facedown\.db was/);
  expect(existsSync(file)).toBe(exists);
});

test('no write succeeds once a copy from an earlier run is copied over the file', async () => {
  const { dataDir, database, file } = await opened();
  await database.sql.destroy();
  copyFileSync(file, `${file}.old`);
  const { add } = await opened(dataDir);
  copyFileSync(`${file}.old`, file);
  await expect(add('01')).rejects.toThrow('overwritten');
});

test('what a deleted WAL held is in the file at the next start', async () => {
  const { dataDir, file, add } = await opened();
  await add('01');
  rmSync(`${file}-wal`);
  await expect(add('02')).rejects.toThrow(StorageOutage);
  const next = `${dataDir}/..`;
  copyFileSync(file, sqliteFile(next));
  expect(await (await opened(next)).registry.find('code', '01')).toBeDefined();
});

test('a folder that is moved away and back is written to again', async () => {
  const { dataDir, database, add } = await opened();
  renameSync(dataDir, `${dataDir}.moved`);
  await expect(add('01')).rejects.toThrow('deleted, moved or replaced');
  renameSync(`${dataDir}.moved`, dataDir);
  await add('02');
  await database.sql.destroy();
  expect(await (await opened(dataDir)).registry.find('code', '02')).toBeDefined();
});
