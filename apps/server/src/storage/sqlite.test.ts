import { copyFileSync } from 'node:fs';
import { emptyTable } from '@facedown/table';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { emptyPlace, testDatabase } from '../testing/database.ts';
import { Registry } from './registry.ts';
import { sqliteFile } from './sqlite.ts';

const state = (watchKey) => emptyTable('golf6', { watchKey, seed: 'seed' });

async function opened() {
  const { dataDir } = await emptyPlace();
  const database = await testDatabase({ dataDir });
  return { database, registry: new Registry(database), file: sqliteFile(dataDir) };
}

function otherProgram(file) {
  const connection = new Sqlite(file);
  onTestFinished(() => void connection.close());
  return connection;
}

const codesIn = (connection) => connection.prepare('select code from tables').pluck().all([]);

test('once a write has been refused for another program’s lock, later ones are really committed', async () => {
  const { database, registry, file } = await opened();
  const other = otherProgram(file);
  other.exec('begin immediate');
  await expect(registry.touch('a', 0)).rejects.toMatchObject({ code: 'SQLITE_BUSY' });
  other.exec('commit');

  await registry.add('01', state('one'), 0);
  expect(codesIn(other)).toEqual(['01']);
  await database.sql.transaction().execute((sql) => sql.deleteFrom('tables').execute());
  expect(codesIn(other)).toEqual([]);
});

test('after a clean stop, the one file holds everything', async () => {
  const { database, registry, file } = await opened();
  await registry.add('01', state('one'), 0);
  await database.sql.destroy();
  copyFileSync(file, `${file}.copy`);
  expect(codesIn(otherProgram(`${file}.copy`))).toEqual(['01']);
});
