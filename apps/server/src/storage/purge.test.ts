import { emptyTable } from '@facedown/table';
import { describe, expect, test } from 'vitest';
import { DATABASE_KIND, insertMatch, testDatabase, watched } from '../testing/database.ts';
import { purge } from './purge.ts';
import { finishedRecord } from './records.ts';
import { Registry } from './registry.ts';

const [IDLE, CUTOFF] = [1000, 2000];

/** Takes the lengths of each table's matches, by its code. All but `kept` are idle. */
async function stocked(tables) {
  const database = await testDatabase();
  const registry = new Registry(database);
  for (const [code, lengths] of Object.entries(tables)) {
    await registry.add(code, emptyTable('golf6', { watchKey: code, seed: 'seed' }));
    for (const [index, length] of lengths.entries()) {
      const steps = Array.from({ length }, () => ({ by: 'host' }));
      await insertMatch(database, { id: `${code} ${index}`, code, header: {}, steps, ending: {} });
    }
  }
  await database.sql.updateTable('tables').set({ visited_at: IDLE }).where('code', '<>', 'kept').execute();
  return { database, registry };
}

async function countRows({ sql }) {
  let total = 0;
  for (const table of ['tables', 'matches', 'steps']) {
    const query = sql.selectFrom(table).select(({ fn }) => fn.countAll().as('rows'));
    total += Number((await query.executeTakeFirst()).rows);
  }
  return total;
}

describe(`the purge on ${DATABASE_KIND}`, () => {
  test('no statement deletes more than 1,000 rows, and no table is seen partly deleted', async () => {
    const { database, registry } = await stocked({ idle: [2500, 1000, 0], kept: [3] });
    const whole = await countRows(database);
    let left = whole;
    const watching = watched(database, async () => {
      const now = await countRows(database);
      expect(left - now).toBeLessThanOrEqual(1000);
      left = now;
      if (now === whole) return;
      expect(await registry.find('code', 'idle')).toBeUndefined();
      expect(await registry.find('watch_key', 'idle')).toBeUndefined();
      expect(await registry.claim({ code: 'idle', epoch: 0 }, 'a', 'room')).toBeUndefined();
      expect(await finishedRecord(database, 'idle 1')).toBeUndefined();
    });
    expect(await purge(watching, CUTOFF)).toEqual({ deleted: 1, damaged: 0 });
    expect(left).toBe(5);
    expect(await finishedRecord(database, 'kept 0')).toBeDefined();
  });

  test('two purges at once delete each of many tables and matches once', async () => {
    const many = Object.fromEntries(Array.from({ length: 105 }, (_, code) => [code, []]));
    const { database } = await stocked({ ...many, busy: Array(105).fill(0), kept: [] });
    const [one, other] = await Promise.all([purge(database, CUTOFF), purge(database, CUTOFF)]);
    expect([one.deleted + other.deleted, await countRows(database)]).toEqual([106, 1]);
  });

  test('a purge that is stopped is finished by the next, even with a longer KEEP_DAYS', async () => {
    const { database, registry } = await stocked({ idle: [1500] });
    const stopping = new AbortController();
    const watching = watched(database, async () => (await countRows(database)) < 1502 && stopping.abort());
    expect(await purge(watching, CUTOFF, stopping.signal)).toMatchObject({ deleted: 0 });
    expect([await countRows(database), await registry.find('code', 'idle')]).toEqual([502, undefined]);

    expect(await purge(database, -1e12)).toMatchObject({ deleted: 1 });
    expect(await countRows(database)).toBe(0);
  });

  test('a table that is visited after the purge has listed it is kept', async () => {
    const { database, registry } = await stocked({ idle: [3] });
    const visited = watched(database, () => registry.claim({ code: 'idle', epoch: 0 }, 'a', 'room'));
    expect(await purge(visited, CUTOFF)).toMatchObject({ deleted: 0 });
    expect(await countRows(database)).toBe(5);
  });
});
