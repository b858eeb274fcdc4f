import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openTab, playUntil } from '../../../../../packages/practice/src/testing/in-process.ts';
import { recall } from '../../shared/stored/storage.ts';
import { stubStorage } from '../../shared/testing/browserStorage.ts';
import { attemptOn, days, streakOn } from '../daily/attempts.ts';
import { namedDealOn } from '../daily/testing.ts';
import { followResults } from './follow.ts';
import { allTotals, MOST_RESULTS, noteResult, results, wasHinted } from './results.ts';

const fixture = JSON.parse(readFileSync(new URL('./fixtures/format-1.json', import.meta.url), 'utf8'));
const [entry] = fixture['results.'].recent;
const totals = (person = '') =>
  allTotals(results.read(person)).map(({ played, won, best }) => [played, won, best]);
const DAY = '2027-01-01';

async function followed(spec) {
  const { table } = await openTab('', spec);
  followResults(table, { person: '', slot: 'daily' }, 'lowest');
  return table;
}

test('what format 1 stored opens whole, for its own person only', () => {
  stubStorage(fixture);
  expect(totals()).toEqual([[5, 2, 6]]);
  expect(wasHinted('', fixture['daily.'].attempts[0].id)).toBe(true);
  expect(attemptOn(days.read(''), '2026-12-29')).toMatchObject({ outcome: { score: 2 }, hard: 7 });
  expect(streakOn(days.read(''), '2026-12-29')).toBe(3);
  expect(totals('bo')).toEqual([]);
});

test('a damaged result costs no other, and a later format is not written over', () => {
  const damaged = [null, 3, {}, ...Object.keys(entry).map((field) => ({ ...entry, [field]: null }))];
  for (const field of Object.keys(entry.terms))
    damaged.push({ ...entry, terms: { ...entry.terms, [field]: null } });
  stubStorage({
    'results.': { format: 1, recent: [...damaged, entry], earlier: 'lost' },
    'results.bo': { format: 2 },
  });
  expect(results.read('')).toEqual({ recent: [entry], earlier: [], hinted: [] });
  noteResult('bo', entry);
  expect(recall('results.bo')).toEqual({ format: 2 });
});

test('only matches on the same terms are compared, each in its game’s direction', () => {
  stubStorage();
  const changes = [
    { game: 'skru' },
    { rulesVersion: 2 },
    { options: { holes: 2 } },
    { levels: ['hard'] },
    { levels: ['easy', 'easy'] },
    { isDaily: true },
  ];
  for (const [index, change] of [{}, ...changes].entries())
    for (const score of [5, -2, 8])
      noteResult('', {
        ...entry,
        id: `${index} ${score}`,
        score,
        best: index ? 'lowest' : 'highest',
        terms: { ...entry.terms, ...change },
      });
  expect(totals()).toEqual([...changes.map(() => [3, 3, -2]), [3, 3, 8]]);
});

test('the list is bounded, and loses no best and counts no match twice', () => {
  stubStorage();
  const first = { ...entry, slot: 'elsewhere', score: 4 };
  noteResult('', first);
  for (let match = 1; match <= MOST_RESULTS + 9; match++)
    noteResult('', { ...entry, id: `${match}`, score: match });
  noteResult('', first);
  expect(results.read('').recent).toHaveLength(MOST_RESULTS);
  expect(totals()).toEqual([[MOST_RESULTS + 10, MOST_RESULTS + 10, 1]]);
});

test('a day has one result, which a take-back keeps out of the bests', async () => {
  stubStorage();
  const table = await followed(namedDealOn(DAY));
  await playUntil(table);
  const first = days.read('');
  expect(attemptOn(first, DAY).outcome).toMatchObject({ score: table.result.scores[0], asides: [] });
  await playUntil(await followed(namedDealOn(DAY)));
  expect([days.read(''), totals().map(([played]) => played)]).toEqual([first, [1]]);
  await table.takeBack();
  expect([attemptOn(days.read(''), DAY).outcome.asides, totals()]).toEqual([['take-back'], []]);
});

test('a deal that was begun before is a second try, and a lesson has no result', async () => {
  stubStorage();
  const lost = await followed(namedDealOn(DAY));
  await playUntil(lost, () => lost.isUnderWay);
  await playUntil(await followed(namedDealOn(DAY)));
  await playUntil(await followed({ ...namedDealOn(DAY), tag: { kind: 'lesson', id: 'golf' } }));
  expect(results.read('').recent.map(({ asides }) => asides)).toEqual([['second-try']]);
  expect(streakOn(days.read(''), DAY)).toBe(1);
});
