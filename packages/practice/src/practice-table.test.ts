import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { canonical, eventsFor, readRecord, verifyRecord, viewOf } from '@facedown/engine';
import { catalogue } from '@facedown/games/catalogue';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { MOST_RECORDS, Slot, storedRecord } from './device.ts';
import { openTab, playUntil, settled, specOf } from './testing/in-process.ts';

const FAMILIES = ['golf6', 'skru', 'thwart', 'routines'];
const fixture = JSON.parse(readFileSync(new URL('./fixtures/format-1.json', import.meta.url), 'utf8'));

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

async function put(slot, value) {
  await storedRecord('');
  await (await openDB('facedown-practice')).put('matches', value, slot);
}
const stored = async (slot) => (await openDB('facedown-practice')).get('matches', slot);
const refusal = (code) => ({ name: 'Refusal', code });

async function oneHole(seed) {
  return { ...(await specOf('golf6', seed)), options: { holes: 1, flipWhen: 'together' } };
}

describe.each(FAMILIES)('%s', (id) => {
  test('is played to its end, and the page is sent only its own seat’s view', async () => {
    const { table, news } = await openTab('', await specOf(id));
    await expect(table.record()).rejects.toMatchObject(refusal('no-such-replay'));
    if (table.game.progress(table.view.shared).rounds > 1) await table.command({ type: 'lastRound' });
    await playUntil(table);
    const record = readRecord(await table.record());
    const positions = verifyRecord([table.game], record);
    expect(new Set(news.map(({ step }) => step)).size).toBe(positions.length);
    for (const { step, latest } of news) {
      const { state, events: all } = positions[step];
      expect(canonical([latest.view, latest.events])).toBe(
        canonical([viewOf(table.game, state, 1), eventsFor(all, 1)]),
      );
    }
    expect(JSON.stringify(news)).not.toContain(record.shuffle.serverSeed);
  });

  test('takes back turn after turn, across a reload, and the bots then know what they knew before', async () => {
    const first = await openTab('a', await specOf(id));
    await playUntil(first.table, () => first.table.step > 25);
    const { step, view } = first.table;
    await first.table.close();

    const { table, asked } = await openTab('a');
    expect(table).toMatchObject({ step, view, canTakeBack: true, tookBack: false });
    const before = await stored('a');
    while (table.canTakeBack) {
      const from = table.step;
      await table.takeBack();
      expect(table.step).toBeLessThan(from);
      expect(table.frame.waiting).toContain(1);
      expect(before.steps[table.step]).toMatchObject({ by: 'person' });
    }
    expect((await stored('a')).steps.filter(({ by }) => by === 'person')).toEqual([]);
    await playUntil(table, () => table.step > 25);
    expect((await stored('a')).steps).toEqual(before.steps);
    const knewBefore = new Set(first.asked.map(canonical));
    expect(asked.length).toBeGreaterThan(3);
    expect(asked.slice(-3).filter((request) => !knewBefore.has(canonical(request)))).toEqual([]);
    await table.close();
    expect((await openTab('a')).table.tookBack).toBe(true);
  });

  test('opens as format 1 stored it', async () => {
    await put('a', fixture[id].saved);
    const { table } = await openTab('a');
    expect(table).toMatchObject({ step: fixture[id].saved.steps.length, tookBack: true, seat: 1 });
    expect(table.view).toMatchObject(fixture[id].view);
  });
});

test('a take-back undoes a whole turn, finished or not, and asking twice at once undoes one', async () => {
  const { table } = await openTab('', await oneHole());
  const isTurnStart = () => table.legalMoves().some(({ type }) => type === 'draw');
  await playUntil(table, () => table.step > 12 && isTurnStart());
  const { step, view } = table;
  await table.move(table.legalMoves().find(({ type }) => type === 'draw'));
  await table.takeBack();
  expect(table).toMatchObject({ step, view });
  await playUntil(table, () => table.step > step && isTurnStart());
  const answers = await Promise.allSettled([
    table.takeBack(),
    table.takeBack(),
    table.move({ type: 'draw' }),
  ]);
  expect(answers.map(({ reason }) => reason?.code)).toEqual([undefined, 'stale', 'stale']);
  expect(table).toMatchObject({ step, view });
});

test('the end is told, can be taken back, and is then told again as taken back', async () => {
  const { table } = await openTab('a', { ...(await oneHole()), tag: { kind: 'daily', id: 'today' } });
  const ends = [];
  table.onEnd((finished) => ends.push(finished));
  await playUntil(table);
  const { id } = table;
  expect(await storedRecord(id)).toBe(await table.record());
  await table.takeBack();
  expect([table.phase, await storedRecord(id)]).toEqual(['playing', undefined]);
  await playUntil(table);
  expect(ends).toMatchObject([false, true].map((tookBack) => ({ id, tookBack, seat: 1 })));
  await table.close();

  const { table: again } = await openTab('a');
  again.onEnd((finished) => ends.push(finished));
  expect(ends[2]).toEqual(ends[1]);
  await again.start();
  expect(again).toMatchObject({ phase: 'playing', tookBack: false, canTakeBack: false });
  expect(again.spec).toEqual({ ...ends[0].setup, tag: undefined });
  expect([again.id === id, !!(await storedRecord(id))]).toEqual([false, true]);
  await expect(again.start()).rejects.toMatchObject(refusal('match-in-play'));
});

test('given steps stay, and a script is followed by bots that act at once', async () => {
  const spec = await oneHole();
  const script = [5, 4, 3, 2].map((slot) => ({ type: 'flip', slot }));
  const steps = [{ by: 'bot', seat: 1, move: { type: 'flip', slot: 0 } }];
  const { table } = await openTab('a', { ...spec, steps, script }, { botsThink: false });
  await settled(table);
  expect(table.canTakeBack).toBe(false);
  expect((await stored('a')).steps.map(({ move }) => move)).toEqual([steps[0].move, ...script]);
  await table.move({ type: 'flip', slot: 1 });
  await table.takeBack();
  expect([table.step, table.canTakeBack]).toEqual([5, false]);
});

test('a move is answered while bots are still thinking', async () => {
  const { table } = await openTab('', await oneHole(), { botsThink: false });
  await table.move({ type: 'flip', slot: 0 });
  expect([table.step, table.frame.waiting]).toEqual([1, [0, 1, 2]]);
});

test('a tab that has fallen behind another cannot write over it', async () => {
  const { table: behind } = await openTab('a', await oneHole());
  await settled(behind);
  const { table: ahead } = await openTab('a');
  await ahead.move({ type: 'flip', slot: 0 });
  await expect(behind.move({ type: 'flip', slot: 1 })).rejects.toMatchObject(refusal('other-tab'));
  expect(behind.ended).toBe('other-tab');
  expect((await stored('a')).steps.at(-1).move).toEqual({ type: 'flip', slot: 0 });
});

test('with storage blocked, a match is played and has its record', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  const { table } = await openTab('a', await oneHole());
  await playUntil(table);
  expect([table.isSaved, readRecord(await table.record()).ending.how]).toEqual([false, 'played']);
});

test('with storage full, play goes on, and all of it is stored once there is room', async () => {
  const { table } = await openTab('a', await oneHole());
  await settled(table);
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await playUntil(table, () => table.step > 10);
  expect([table.isSaved, (await stored('a')).steps.length]).toEqual([false, 4]);
  full.mockRestore();
  await playUntil(table, () => table.step > 20);
  expect([table.isSaved, (await stored('a')).steps.length]).toEqual([true, table.step]);
});

test('a damaged match is refused and left as it is, and other slots still open', async () => {
  const { saved } = fixture.golf6;
  const header = (change) => ({ ...saved, header: { ...saved.header, ...change } });
  const damaged = [
    null,
    'text',
    ...Object.keys(saved).map((field) => ({ ...saved, [field]: undefined })),
    ...Object.keys(saved.header).map((field) => header({ [field]: undefined })),
    { ...saved, steps: saved.steps.toReversed() },
    { ...saved, levels: ['', '', 'easy'] },
    { ...saved, given: 9999 },
    header({ game: 'snap' }),
    header({ rulesVersion: 99 }),
    header({ options: { holes: 'many' } }),
    header({ names: ['', '', ''] }),
  ];
  await put('b', saved);
  for (const each of damaged) {
    await put('a', each);
    await expect(openTab('a')).rejects.toMatchObject(refusal('practice-damaged'));
    expect(await stored('a')).toEqual(each);
  }
  await put('a', { ...saved, format: 2 });
  await expect(openTab('a')).rejects.toMatchObject(refusal('practice-newer'));
  await expect(openTab('c')).rejects.toMatchObject(refusal('no-practice'));
  expect((await openTab('b')).table.step).toBe(saved.steps.length);
  expect((await openTab('a', await oneHole())).table.isSaved).toBe(true);
});

test('a spec that cannot be played leaves the slot’s match alone', async () => {
  await put('a', fixture.golf6.saved);
  const spec = await oneHole();
  for (const [change, code] of [
    [{ game: 'snap' }, 'unknown-game'],
    [{ options: { holes: 0 } }, 'bad-option'],
    [{ players: spec.players.slice(1, 2) }, 'too-few-players'],
    [{ players: [{ bot: 'easy' }, { bot: 'easy' }] }, 'bad-request'],
  ])
    await expect(openTab('a', { ...spec, ...change })).rejects.toMatchObject(refusal(code));
  expect(await stored('a')).toEqual(fixture.golf6.saved);
});

test('the device keeps only the latest records', async () => {
  const slot = new Slot('a');
  await slot.read();
  const ids = Array.from({ length: MOST_RECORDS + 2 }, (_, index) => `id ${99 - index}`);
  for (const id of ids) await slot.write({ ...fixture.golf6.saved, id }, id);
  expect(await Promise.all(ids.map(storedRecord))).toEqual([undefined, undefined, ...ids.slice(2)]);
});

test('a new match takes the place of one that is untouched or damaged, but not of one under way or of the same day’s deal', async () => {
  const spec = await oneHole();
  const daily = (id) => ({ ...spec, tag: { kind: 'daily', id } });
  const keeps = async (wanted) => {
    const { table } = await openTab('a', wanted, { keepsMatch: true, botsThink: false });
    await table.close();
    return table.isResumed;
  };
  await put('a', 'damaged');
  const kept = [];
  for (const wanted of [spec, daily('1'), daily('1'), daily('2')]) kept.push(await keeps(wanted));
  expect(kept).toEqual([false, false, true, false]);
  await put('a', fixture.skru.saved);
  expect([await keeps(spec), (await stored('a')).id]).toEqual([true, fixture.skru.saved.id]);
  await put('a', { format: 2 });
  await expect(keeps(spec)).rejects.toMatchObject(refusal('practice-newer'));
});

test('from a new round, a take-back goes past Ready to the last turn of the round before', async () => {
  const { table } = await openTab('', { ...(await specOf('golf6')), options: { holes: 2 } });
  const progress = () => table.game.progress(table.view.shared);
  await playUntil(table, () => progress().round === 2);
  await table.takeBack();
  expect([progress().round, progress().between, table.frame.waiting]).toEqual([1, false, [1]]);
});

test('an option that names a seat holds in the match, and after a reload', async () => {
  const spec = await specOf('routines');
  const { options } = await catalogue.load('routines');
  const name = Object.keys(options).find((each) => options[each].control.kind === 'seat');
  const { table } = await openTab('a', { ...spec, options: { [name]: 1 } });
  expect([table.step, table.frame.waiting]).toEqual([0, [1]]);
  expect((await openTab('a')).table.options[name]).toBe(1);
});
