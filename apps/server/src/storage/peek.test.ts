import { addPerson, emptyTable, TABLE_LIMITS } from '@facedown/table';
import { describe, expect, test } from 'vitest';
import { DATABASE_KIND, testDatabase } from '../testing/database.ts';
import { countUnread } from './chat.ts';
import { peek } from './peek.ts';
import { Registry } from './registry.ts';
import { TableStore } from './table-store.ts';

const empty = emptyTable('golf6', { watchKey: 'key', seed: 'seed' });
const lobby = ['Ada', 'Bo', 'Cy'].reduce((state, name) => addPerson(state, name, name), empty);
const playing = { ...lobby, match: { id: 'match', seats: [2, 0], over: false } };
const entry = (length, waiting) => ({ id: 'match', header: {}, length, waiting });
const step = { by: 'person', seat: 0, move: { type: 'flip' } };

async function stored() {
  const database = await testDatabase();
  await new Registry(database).add('01', lobby);
  return { database, store: new TableStore(database, { code: '01', epoch: 0 }, () => {}) };
}

describe(`reading a sleeping table on ${DATABASE_KIND}`, () => {
  test('gives the members who are awaited after any write, and changes nothing', async () => {
    const { database, store } = await stored();
    const waiting = async () => (await peek(database, '01')).waiting;
    const row = () => database.sql.selectFrom('tables').select(['epoch', 'owner', 'visited_at']).execute();
    const before = await row();
    expect(await peek(database, '01')).toEqual({ state: lobby, waiting: [] });

    await store.save(playing, entry(0, [0, 1]));
    expect(await waiting()).toEqual([2, 0]);
    await store.append('match', 1, step, [1]);
    expect(await waiting()).toEqual([0]);
    await store.save(playing, { ...entry(2, [0]), step });
    expect(await waiting()).toEqual([2]);
    await store.save({ ...playing, paused: true }, entry(2, [0]));
    expect(await waiting()).toEqual([]);
    expect([await peek(database, '02'), await row()]).toEqual([undefined, before]);
  });

  test('counts as unread what others said, after the mark and the reader’s own last line, and within their reach', async () => {
    const { database, store } = await stored();
    const reach = TABLE_LIMITS.chatReachMs;
    const lines = [
      ['said', 1, 0],
      ['said', 1, reach],
      ['said', 0, reach],
      ['left', 2, reach],
      ['said', 2, reach],
    ];
    for (const [index, [kind, id, at]] of lines.entries())
      await store.saveChat({ kind, by: { id, name: 'A' }, text: 'nul \0', id: index + 1, at }, 0);
    const unread = (joinedAt, after, id = 3) => countUnread(database, '01', { id, joinedAt }, after);
    expect([await unread(0, 0), await unread(0, 2), await unread(reach + 1, 0)]).toEqual([4, 2, 3]);
    expect([await unread(0, 0, 0), await unread(0, 0, 1), await unread(0, 0, 2)]).toEqual([1, 2, 0]);
  });
});
