import { canonical, hashText, viewOf } from '@facedown/engine';
import { sample } from '@facedown/engine/testing/sample';
import { catalogue } from '@facedown/games/catalogue';
import { expect, test } from 'vitest';
import { openTab } from '../../../../../packages/practice/src/testing/in-process.ts';
import { stubStorage } from '../../shared/testing/browserStorage.ts';
import { days, MOST_ATTEMPTS, streakOn } from './attempts.ts';
import { gameOn, today } from './days.ts';
import { dealOn, playedByHard } from './deal.ts';
import { noteAttempt, noteOutcome } from './record.ts';
import { namedDealOn } from './testing.ts';

const january = (date) => today(new Date(2027, 0, date, 23, 59));
const streak = (date) => streakOn(days.read(''), january(date));

function finish(...dates) {
  for (const day of dates.map(january))
    if (noteAttempt('', day, day)) noteOutcome('', day, { score: 1, won: false, best: 'lowest', asides: [] });
}

const DAYS = [
  ['2027-01-01', 'golf6'],
  ['2027-01-02', 'skru'],
  ['2027-01-03', 'thwart'],
];

test.each(sample(DAYS, 1, 'daily'))(
  '%s is one round of %s, and the player is dealt what the hard bot is',
  async (day, id) => {
    const game = await catalogue.load(id);
    const { header, positions } = await playedByHard(game, day);
    const { table } = await openTab('', namedDealOn(day), { botsThink: false });
    expect(header).toMatchObject({ shuffle: dealOn(day).shuffle, rulesVersion: table.spec.rulesVersion });
    expect(canonical(table.view)).toBe(canonical(viewOf(game, positions[0].state, 0)));
    expect(game.progress(game.shared(positions.at(-1).state)).sheet[0]).toHaveLength(1);
  },
);

test('each day has its game and its own shuffle, which no later version may change', () => {
  for (const [day, id] of DAYS) expect(gameOn(day).game).toBe(id);
  expect(dealOn('2027-01-01').shuffle.serverSeed).toBe(hashText('facedown daily 2027-01-01'));
  expect(dealOn('2027-01-04').shuffle).not.toEqual(dealOn('2027-01-01').shuffle);
});

test('a streak lasts until a whole day is missed, and outlasts the list of attempts', () => {
  stubStorage();
  finish(...Array.from({ length: 40 }, (_, index) => index + 1));
  expect([40, 41, 42].map(streak)).toEqual([40, 40, 0]);
  expect(days.read('').attempts).toHaveLength(MOST_ATTEMPTS);
  expect(noteAttempt('', january(2), 'another')).toBeUndefined();
});

test('a wrong clock or a journey west breaks no streak', () => {
  stubStorage();
  finish(1, 2, 400, -400, 4);
  expect(streak(3)).toBe(2);
  finish(3);
  expect([3, 4, 5].map(streak)).toEqual([4, 4, 4]);
});
