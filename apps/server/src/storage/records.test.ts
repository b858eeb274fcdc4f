import { RecordFault, seal } from '@facedown/engine';
import { emptyTable } from '@facedown/table';
import { describe, expect, test } from 'vitest';
import { DATABASE_KIND, insertMatch, testDatabase, watched } from '../testing/database.ts';
import { purge } from './purge.ts';
import { finishedRecord, loadSteps } from './records.ts';
import { Registry } from './registry.ts';

const header = { format: 1, game: 'golf6', options: { holes: 1 }, names: ['"steps":[]', 'ليلى\n🂡'] };
const ending = { how: 'played', result: { scores: [3, -2], winners: [1] } };
const stepAt = (index) =>
  index % 500 === 7
    ? { by: 'host' }
    : { by: 'bot', seat: index % 3, move: { type: 'say', words: 'é\n"\\', cell: index } };

async function stored(length) {
  const database = await testDatabase();
  const steps = Array.from({ length }, (_, index) => stepAt(index));
  await new Registry(database).add('01', emptyTable('golf6', { watchKey: 'key', seed: 'seed' }));
  await insertMatch(database, { id: 'match', code: '01', header, steps, ending });
  return { database, steps };
}

describe(`stored matches on ${DATABASE_KIND}`, () => {
  test.for([0, 1, 1000, 2001])('a record of %i steps has the bytes of one sealed whole', async (length) => {
    const { database, steps } = await stored(length);
    const whole = seal({ ...header, steps, ending });
    const { json, checksum } = await finishedRecord(database, 'match');
    expect([String(json), checksum]).toEqual([JSON.stringify(whole), whole.checksum]);
    expect(await loadSteps(database, 'match')).toEqual(steps);
  });

  test('no statement reads more than 1,000 steps', async () => {
    const { database } = await stored(2001);
    const pages = [];
    const counting = watched(database, ([row]) => row.lines && pages.push(row.lines.split('\n').length));
    await loadSteps(counting, 'match');
    await finishedRecord(counting, 'match');
    expect(pages).toEqual([1000, 1000, 1, 1000, 1000, 1]);
  });

  test.for([1, 1000, 1001])('a match that lacks step %i is not loaded', async (number) => {
    const { database } = await stored(1002);
    await database.sql.deleteFrom('steps').where('number', '=', number).execute();
    await expect(loadSteps(database, 'match')).rejects.toThrow(RecordFault);
    await expect(finishedRecord(database, 'match')).rejects.toThrow(RecordFault);
  });

  test('a record whose table is deleted between two pages is not given out in part', async () => {
    const { database } = await stored(1002);
    const interrupted = watched(database, ([row]) => row?.lines && purge(database, Number.MAX_SAFE_INTEGER));
    expect(await finishedRecord(interrupted, 'match')).toBeUndefined();
  });
});
