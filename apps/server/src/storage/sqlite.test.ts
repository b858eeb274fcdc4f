import { copyFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { emptyTable } from '@facedown/table';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { emptyPlace, testDatabase } from '../testing/database.ts';
import { sqliteFile } from './data-folder.ts';
import { Registry } from './registry.ts';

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
  await expect(registry.add('00', state('none'))).rejects.toMatchObject({ code: 'SQLITE_BUSY' });
  other.exec('commit');

  await registry.add('01', state('one'));
  expect(codesIn(other)).toEqual(['01']);
  await database.sql.transaction().execute((sql) => sql.deleteFrom('tables').execute());
  expect(codesIn(other)).toEqual([]);
});

test('after a clean stop, the one file holds everything', async () => {
  const { database, registry, file } = await opened();
  await registry.add('01', state('one'));
  await database.sql.destroy();
  copyFileSync(file, `${file}.copy`);
  expect(codesIn(otherProgram(`${file}.copy`))).toEqual(['01']);
});

test('a write waits for a brief lock, and reads are answered meanwhile', async () => {
  const { registry, file } = await opened();
  await registry.add('01', state('one'));
  const other = otherProgram(file);
  other.exec('begin immediate');
  const waiting = registry.add('02', state('two'));
  await setImmediate();
  expect(await registry.find('code', '01')).toMatchObject({ code: '01' });
  other.exec('commit');

  expect(await waiting).toBe(true);
  expect(codesIn(other)).toEqual(['01', '02']);
});

test('a write is no part of a transaction that another caller has open', async () => {
  const { database, registry, file } = await opened();
  let adding;
  const failing = database.sql.transaction().execute(async () => {
    adding = registry.add('01', state('one'));
    await setImmediate();
    throw new Error('Undo it.');
  });
  await expect(failing).rejects.toThrow('Undo it.');
  await adding;
  expect(codesIn(otherProgram(file))).toEqual(['01']);
});
