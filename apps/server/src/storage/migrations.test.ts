import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { emptyTable } from '@facedown/table';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DATABASE_KIND, databaseOfFormat, emptyPlace, testDatabase } from '../testing/database.ts';
import { Registry } from './registry.ts';

const DAY_MS = 86_400_000;
const state = emptyTable('golf6', { watchKey: 'key', seed: 'seed' });
const rows = ({ sql }, table) => sql.selectFrom(table).selectAll().execute();

/** Another process. It opens each database that it is sent, at the time given, and answers with how that went. */
async function opener() {
  const script = `
    const { openDatabase } = await import(${JSON.stringify(new URL('database.ts', import.meta.url))});
    process.on('message', ({ place, at }) => {
      while (Date.now() < at);
      openDatabase(place, console)
        .then(({ sql }) => sql.destroy())
        .then(() => process.send('opened'), (error) => process.send(error.message));
    });
    process.send('ready');`;
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script], {
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  onTestFinished(() => void child.kill());
  await once(child, 'message');
  return async (order) => {
    child.send(order);
    return (await once(child, 'message'))[0];
  };
}

describe(`migrations on ${DATABASE_KIND}`, () => {
  test('a database that is opened again keeps its tables', async () => {
    const place = await emptyPlace();
    await new Registry(await testDatabase(place)).add('01', state);
    const again = await testDatabase(place);
    expect(again.kind).toBe(DATABASE_KIND);
    expect(await rows(again, 'tables')).toMatchObject([{ code: '01' }]);
    expect(await rows(again, 'format')).toEqual([{ version: 4 }]);
  });

  test.for([
    ['long ago', -400, [31, 1, 0]],
    ['in the future', 1.5, [29.5, 0, 0]],
  ])('tables of format 1, last visited %s, gain no age from the upgrade', async ([, latest, ages]) => {
    const place = await emptyPlace();
    const { sql } = await databaseOfFormat(1, place);
    const tables = [31, 1, 0].map((age, index) => {
      const [code, visited_at] = [String(index), Date.now() + (latest - age) * DAY_MS];
      return { code, watch_key: code, epoch: 0, state: '{}', visited_at };
    });
    await sql.insertInto('tables').values(tables).execute();

    const [upgraded] = await Promise.all([testDatabase(place), testDatabase(place)]);
    const [{ running_ms }, ...others] = await rows(upgraded, 'service');
    const visits = await sql.selectFrom('tables').select('visited_at').orderBy('code').execute();
    expect(visits.map(({ visited_at }) => (running_ms - visited_at) / DAY_MS)).toEqual(
      ages.map((age) => expect.closeTo(age)),
    );
    expect([others, await rows(upgraded, 'format')]).toEqual([[], [{ version: 4 }]]);
  });

  test('a database from a newer version is refused, untouched', async () => {
    const place = await emptyPlace();
    const database = await testDatabase(place);
    await new Registry(database).add('01', state);
    await database.sql.updateTable('format').set({ version: 99 }).execute();
    await database.sql.schema.dropTable('steps').execute();
    const contents = async () => [
      await database.sql.introspection.getTables(),
      await rows(database, 'format'),
      await rows(database, 'tables'),
    ];
    const before = await contents();

    await expect(testDatabase(place)).rejects.toMatchObject({
      name: 'SetupFault',
      message: expect.stringContaining('format 99, from a newer Facedown'),
    });
    expect(await contents()).toEqual(before);
  });

  test('two processes may start at once, on an empty database or a used one', async () => {
    const openers = await Promise.all([opener(), opener()]);
    for (let round = 0; round < 8; round++) {
      const place = await emptyPlace();
      const together = (at = Date.now() + 20) => Promise.all(openers.map((open) => open({ place, at })));
      expect(await together()).toEqual(['opened', 'opened']);
      expect(await together()).toEqual(['opened', 'opened']);
      expect(await rows(await testDatabase(place), 'format')).toEqual([{ version: 4 }]);
    }
  });
});
