import { emptyTable } from '@facedown/table';
import { describe, expect, test } from 'vitest';
import { DATABASE_KIND, testDatabase } from '../testing/database.ts';
import { Registry } from './registry.ts';
import { TableStore } from './table-store.ts';

const NOW = 1_800_000_000_000;
const stateOf = (code) => emptyTable('golf6', { watchKey: `key-${code}`, seed: 'seed' });

async function registryOf(...codes) {
  const database = await testDatabase();
  const registry = new Registry(database);
  for (const code of codes) await registry.add(code, stateOf(code), NOW);
  return { database, registry };
}

describe(`the registry on ${DATABASE_KIND}`, () => {
  test('a new table is asleep, and is found by its code or its spectator key', async () => {
    const { registry } = await registryOf('01');
    const asleep = { code: '01', epoch: 0, roomId: null, owner: null };
    expect(await registry.find('code', '01')).toEqual(asleep);
    expect(await registry.find('watch_key', 'key-01')).toEqual(asleep);
    expect(await registry.find('code', '1')).toBeUndefined();
    expect(await registry.find('watch_key', '01')).toBeUndefined();
  });

  test('a code is given out once', async () => {
    const { registry } = await registryOf('01');
    expect(await registry.add('01', stateOf('other'), NOW)).toBe(false);
    expect(await registry.add('02', stateOf('02'), NOW)).toBe(true);
    expect(await registry.count()).toBe(2);
  });

  test('of many claims at once, one wins', async () => {
    const { registry } = await registryOf('01');
    const owners = [...'abcdefgh'];
    const claims = await Promise.all(
      owners.map((owner) => registry.claim({ code: '01', epoch: 0 }, owner, `room-${owner}`, NOW)),
    );
    expect(claims.filter(Boolean).map((state) => JSON.parse(state))).toEqual([stateOf('01')]);
    const owner = owners[claims.findIndex(Boolean)];
    expect(await registry.find('code', '01')).toEqual({
      code: '01',
      epoch: 1,
      owner,
      roomId: `room-${owner}`,
    });
  });

  test('only the latest lease puts a table to sleep', async () => {
    const { registry } = await registryOf('01');
    await registry.claim({ code: '01', epoch: 0 }, 'a', 'first', NOW);
    await registry.claim({ code: '01', epoch: 1 }, 'b', 'second', NOW);
    await registry.release({ code: '01', epoch: 1 }, NOW);
    expect(await registry.roomsOf('a')).toEqual(new Map());
    expect(await registry.roomsOf('b')).toEqual(new Map([['second', { code: '01', epoch: 2 }]]));

    await registry.release({ code: '01', epoch: 2 }, NOW);
    expect(await registry.find('code', '01')).toEqual({ code: '01', epoch: 2, owner: null, roomId: null });
  });

  test('an idle table is deleted with its matches and their steps; one in use is kept', async () => {
    const { database, registry } = await registryOf('idle', 'awake');
    for (const code of ['idle', 'awake']) {
      await registry.claim({ code, epoch: 0 }, `owner-${code}`, code, NOW);
      const match = { id: `match-${code}`, header: {}, length: 1, step: { by: 'host' } };
      await new TableStore(database, { code, epoch: 1 }, () => {}).save(stateOf(code), match);
    }
    await registry.touch('owner-awake', NOW + 1);

    expect(await registry.deleteSome(NOW)).toBe(0);
    expect(await registry.deleteSome(NOW + 1)).toBe(1);
    const column = (table, name) => database.sql.selectFrom(table).select(name).execute();
    expect(await column('tables', 'code')).toEqual([{ code: 'awake' }]);
    expect(await column('matches', 'id')).toEqual([{ id: 'match-awake' }]);
    expect(await column('steps', 'match_id')).toEqual([{ match_id: 'match-awake' }]);
  });

  test('idle tables are deleted a few at a time', async () => {
    const { registry } = await registryOf(...Array.from({ length: 30 }, (_, index) => String(index)));
    const sweep = () => registry.deleteSome(NOW + 1);
    expect([await sweep(), await sweep(), await sweep()]).toEqual([20, 10, 0]);
  });

  test('it tells whether the database answers', async () => {
    const { database, registry } = await registryOf();
    expect(await registry.isReachable()).toBe(true);
    await database.sql.schema.dropTable('format').execute();
    expect(await registry.isReachable()).toBe(false);
  });
});
