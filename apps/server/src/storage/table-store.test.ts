import { RecordFault, seal } from '@facedown/engine';
import { emptyTable } from '@facedown/table';
import { describe, expect, test, vi } from 'vitest';
import { DATABASE_KIND, testDatabase } from '../testing/database.ts';
import { finishedRecord } from './records.ts';
import { Registry } from './registry.ts';
import { TableStore } from './table-store.ts';

const state = emptyTable('golf6', { watchKey: 'key', seed: 'seed' });
const header = { format: 1, game: 'golf6', options: { holes: 1 }, names: ['Ada', "ليلى 🂡 ' \0"] };
const flip = (seat, cell, by = 'person') => ({ by, seat, move: { type: 'flip', cell } });
const entry = (length, more) => ({ id: 'match', header, length, waiting: [0], ...more });

/** A table in its first owner's hands, with a match of so many steps. */
async function owned(...steps) {
  const database = await testDatabase();
  const registry = new Registry(database);
  await registry.add('01', state);
  await registry.claim({ code: '01', epoch: 0 }, 'a', 'first');
  const lost = vi.fn();
  const store = new TableStore(database, { code: '01', epoch: 1 }, lost);
  await store.save(state, entry(0));
  for (const [index, step] of steps.entries()) await store.append('match', index + 1, step, [0]);
  const takeOver = async () => JSON.parse(await registry.claim({ code: '01', epoch: 1 }, 'b', 'second'));
  return { database, registry, store, lost, takeOver, stored: async () => (await store.load('match')).steps };
}

describe(`a table's store on ${DATABASE_KIND}`, () => {
  test('a match loads as it was written, step by step', async () => {
    const steps = [{ by: 'host' }, ...Array.from({ length: 11 }, (_, cell) => flip(cell % 2, cell, 'bot'))];
    const { store } = await owned(...steps);
    expect(await store.load('match')).toEqual({ header, steps });
    await expect(store.load('other')).rejects.toThrow(RecordFault);
  });

  test('it loads the steps after a snapshot, which comes back whole unless it is damaged or of another match', async () => {
    const { database, store } = await owned(flip(0, 0), flip(1, 1), flip(0, 2));
    expect((await store.load('match', 2)).steps).toEqual([flip(0, 2)]);
    expect((await store.load('match', 3)).steps).toEqual([]);
    await expect(store.load('match', 4)).rejects.toThrow(RecordFault);

    const snapshot = { position: { step: 2, hand: [undefined, '\0'] }, memories: new Map([[1, null]]) };
    for (const each of [{}, snapshot]) await store.saveSnapshot('match', each);
    expect([await store.loadSnapshot('match'), await store.loadSnapshot('other')]).toEqual([
      snapshot,
      undefined,
    ]);
    const { data } = await database.sql.selectFrom('snapshots').select('data').executeTakeFirst();
    await database.sql
      .updateTable('snapshots')
      .set({ data: data.slice(0, -8) + 'AAAAAAAA' })
      .execute();
    expect(await store.loadSnapshot('match')).toBeUndefined();
  });

  test('a saved state is what the next owner gets, and its spectator key replaces the old', async () => {
    const { registry, store, takeOver } = await owned();
    const renewed = { ...state, watchKey: 'renewed', paused: true };
    await store.save(renewed);
    expect(await registry.find('watch_key', 'key')).toBeUndefined();
    expect(await registry.find('watch_key', 'renewed')).toMatchObject({ code: '01' });
    expect(await takeOver()).toEqual(renewed);
  });

  test("it finds a seat's first move after a step", async () => {
    const { store } = await owned(flip(0, 0), flip(1, 1), flip(0, 2), flip(0, 3));
    expect(await store.moveAfter('match', 0, 1)).toEqual(flip(0, 2));
    expect(await store.moveAfter('match', 1, 2)).toBeUndefined();
  });

  test('a step is never written twice', async () => {
    const { store, stored, lost } = await owned(flip(0, 0));
    await expect(store.append('match', 1, flip(1, 1), [0])).rejects.toThrow(/unique/i);
    expect(await stored()).toEqual([flip(0, 0)]);
    expect(lost).not.toHaveBeenCalled();
  });

  test('an owner that has lost its lease writes nothing, and is told', async () => {
    const { registry, store, stored, lost, takeOver } = await owned(flip(0, 0));
    await takeOver();
    const unavailable = { code: 'unavailable' };
    await expect(store.append('match', 2, flip(1, 1), [0])).rejects.toMatchObject(unavailable);
    await expect(store.save({ ...state, watchKey: 'late' }, entry(0))).rejects.toMatchObject(unavailable);
    expect(lost).toHaveBeenCalledTimes(2);
    expect(await stored()).toEqual([flip(0, 0)]);
    expect(await registry.find('watch_key', 'late')).toBeUndefined();
  });

  test("steps that share a commit fare as they would alone: one table's fault is not another's", async () => {
    const { database, registry } = await owned();
    const tables = await Promise.all(
      Array.from({ length: 20 }, async (_, index) => {
        const [code, id] = [`code ${index}`, `match ${index}`];
        await registry.add(code, { ...state, watchKey: code });
        const store = new TableStore(database, { code, epoch: 0 }, () => {});
        await store.save({ ...state, watchKey: code }, entry(0, { id }));
        return { store, id };
      }),
    );
    const refusedIn = async (numberAt) => {
      const writes = tables.map(({ store, id }, index) =>
        store.append(id, numberAt(index), flip(0, index), [0]),
      );
      const outcomes = await Promise.allSettled(writes);
      return outcomes.flatMap(({ status }, index) => (status === 'rejected' ? [index] : []));
    };
    await registry.claim({ code: 'code 3', epoch: 0 }, 'b', 'taken');
    expect(await refusedIn(() => 1)).toEqual([3]);
    expect(await refusedIn((index) => (index === 7 ? 1 : 2))).toEqual([3, 7]);
    for (const [index, { store, id }] of tables.entries()) {
      const { steps } = await store.load(id);
      expect(steps).toEqual(Array({ 3: 0, 7: 1 }[index] ?? 2).fill(flip(0, index)));
    }
  });

  test('a step that races a takeover is either refused or seen by the new owner', async () => {
    const { database, registry, stored } = await owned();
    for (let epoch = 1; epoch <= 30; epoch++) {
      const { length } = await stored();
      const store = new TableStore(database, { code: '01', epoch }, () => {});
      const racers = [
        () => store.append('match', length + 1, flip(0, epoch), [0]),
        () => registry.claim({ code: '01', epoch }, 'b', 'next').then(stored),
      ];
      const started =
        epoch % 2
          ? racers.map((run) => run())
          : racers
              .toReversed()
              .map((run) => run())
              .toReversed();
      const [append, woken] = await Promise.allSettled(started);
      expect(woken.value).toHaveLength(length + Number(append.status === 'fulfilled'));
    }
  });

  test('a write that was refused but did land is replaced by the next step', async () => {
    const { store, stored } = await owned(flip(0, 0), flip(1, 5));
    await store.save(state, entry(2, { step: flip(1, 1) }));
    expect(await stored()).toEqual([flip(0, 0), flip(1, 1)]);
  });

  test('a write that was refused but did land is undone by the next save, with the ending it brought', async () => {
    const { database, store, stored } = await owned(flip(0, 0));
    await store.save(state, entry(2, { step: flip(1, 5), ending: { how: 'stopped' } }));
    await store.save(state, entry(1));
    expect(await stored()).toEqual([flip(0, 0)]);
    expect(await finishedRecord(database, 'match')).toBeUndefined();
  });

  test('a save happens whole or not at all', async () => {
    const { store, stored, takeOver } = await owned(flip(0, 0));
    const broken = entry(1, { step: flip(0, 0, null) });
    await expect(store.save({ ...state, paused: true }, broken)).rejects.toThrow(/null/i);
    expect(await stored()).toEqual([flip(0, 0)]);
    expect(await takeOver()).toEqual(state);
  });

  test('a record is secret until its match ends', async () => {
    const { database, store } = await owned(flip(0, 0));
    expect(await finishedRecord(database, 'match')).toBeUndefined();
    const ending = { how: 'played', result: { scores: [3, -2], winners: [1] } };
    await store.save(state, entry(2, { step: flip(1, 1), ending }));
    const steps = [flip(0, 0), flip(1, 1)];
    const { json } = await finishedRecord(database, 'match');
    expect(String(json)).toBe(JSON.stringify(seal({ ...header, steps, ending })));
    expect(await finishedRecord(database, 'other')).toBeUndefined();
  });
});
