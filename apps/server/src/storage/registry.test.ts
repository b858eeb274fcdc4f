import { chunk } from '@facedown/engine';
import { emptyTable } from '@facedown/table';
import { CompiledQuery } from 'kysely';
import { describe, expect, test } from 'vitest';
import { DATABASE_KIND, testDatabase } from '../testing/database.ts';
import { purge } from './purge.ts';
import { Registry } from './registry.ts';

const stateOf = (code) => emptyTable('golf6', { watchKey: `key-${code}`, seed: 'seed' });

async function registryOf(...codes) {
  const database = await testDatabase();
  const registry = new Registry(database);
  for (const code of codes) await registry.add(code, stateOf(code));
  return { database, registry };
}

describe(`the registry on ${DATABASE_KIND}`, () => {
  test('a new table is asleep, and is found by its code or its spectator key', async () => {
    const { registry } = await registryOf('01');
    const asleep = { code: '01', epoch: 0, wakeId: null, owner: null };
    expect(await registry.find('code', '01')).toEqual(asleep);
    expect(await registry.find('watch_key', 'key-01')).toEqual(asleep);
    expect(await registry.find('code', '1')).toBeUndefined();
    expect(await registry.find('watch_key', '01')).toBeUndefined();
  });

  test('a code is given out once', async () => {
    const { registry } = await registryOf('01');
    expect(await registry.add('01', stateOf('other'))).toBe(false);
    expect(await registry.add('02', stateOf('02'))).toBe(true);
    expect(await registry.count()).toBe(2);
  });

  test('of many claims at once, one wins', async () => {
    const { registry } = await registryOf('01');
    const owners = [...'abcdefgh'];
    const claims = await Promise.all(
      owners.map((owner) => registry.claim({ code: '01', epoch: 0 }, owner, `room-${owner}`)),
    );
    expect(claims.filter(Boolean).map((state) => JSON.parse(state))).toEqual([stateOf('01')]);
    const owner = owners[claims.findIndex(Boolean)];
    expect(await registry.find('code', '01')).toEqual({
      code: '01',
      epoch: 1,
      owner,
      wakeId: `room-${owner}`,
    });
  });

  test('only the latest lease puts a table to sleep', async () => {
    const { registry } = await registryOf('01');
    await registry.claim({ code: '01', epoch: 0 }, 'a', 'first');
    await registry.claim({ code: '01', epoch: 1 }, 'b', 'second');
    await registry.release({ code: '01', epoch: 1 });
    expect(await registry.leasesOf('a')).toEqual(new Map());
    expect(await registry.leasesOf('b')).toEqual(new Map([['second', { code: '01', epoch: 2 }]]));

    await registry.release({ code: '01', epoch: 2 });
    expect(await registry.find('code', '01')).toEqual({ code: '01', epoch: 2, owner: null, wakeId: null });
  });

  test('thousands of tables are counted, listed and touched, each once', async () => {
    const { database, registry } = await registryOf();
    const rows = Array.from({ length: 5250 }, (_, index) => {
      const [code, owner] = [String(index), index % 21 ? 'b' : 'a'];
      return { code, watch_key: code, epoch: 1, owner, room_id: code, visited_at: 0, state: '' };
    });
    for (const some of chunk(rows, 500)) await database.sql.insertInto('tables').values(some).execute();
    await registry.touch('a');

    const touched = await database.sql
      .selectFrom('tables')
      .select('owner')
      .where('visited_at', '>', 0)
      .execute();
    expect(touched.map(({ owner }) => owner)).toEqual(Array(250).fill('a'));
    expect([await registry.count(), await registry.countOwned('a')]).toEqual([5250, 250]);
    expect((await registry.leasesOf('a')).size).toBe(250);
  });

  test('the tables that are due are listed longest due first', async () => {
    const { database, registry } = await registryOf('01', '02', '03', '04');
    for (const [code, date] of Object.entries({ '01': 500, '02': 0, '03': 501 }))
      await registry.postpone(code, date);
    expect([await registry.due(500, 10), await registry.due(500, 1)]).toEqual([['02', '01'], ['02']]);
    await purge(database, Infinity);
    expect(await registry.due(1000, 10)).toEqual([]);
  });

  test('among many sleeping tables, finding those that are due or idle reads no others', async () => {
    const { database } = await registryOf();
    const rows = Array.from({ length: 4000 }, (_, code) => ({
      code,
      watch_key: code,
      epoch: 0,
      state: '{}',
      lasting: 1,
      visited_at: 1000 + code,
      due_at: 1000 + code,
    }));
    for (const some of chunk(rows, 500)) await database.sql.insertInto('tables').values(some).execute();
    if (DATABASE_KIND === 'postgres') await database.sql.executeQuery(CompiledQuery.raw('analyze tables'));
    const queries = [];
    const sql = database.sql.withPlugin({
      transformQuery: ({ node, queryId }) => {
        queries.push(database.sql.getExecutor().compileQuery(node, queryId));
        return node;
      },
      transformResult: async ({ result }) => result,
    });
    await new Registry({ sql }).due(500, 1000);
    await purge({ ...database, sql }, 9000, undefined, 0);
    await purge({ ...database, sql }, 500, undefined, 1);

    const explain = DATABASE_KIND === 'sqlite' ? 'explain query plan' : 'explain';
    const plans = [];
    for (const { sql: text, parameters } of queries) {
      const { rows: plan } = await database.sql.executeQuery(
        CompiledQuery.raw(`${explain} ${text}`, parameters),
      );
      plans.push(
        /(?:SEARCH tables USING (?:COVERING )?INDEX|Index Scan using) (\w+)/.exec(JSON.stringify(plan))?.[1],
      );
    }
    expect(plans).toEqual(['tables_by_due', 'tables_by_visit', 'tables_by_visit']);
  });
});
