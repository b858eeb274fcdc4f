import { expect, test } from 'vitest';
import { displayAt } from './roundEnd.ts';

/** What is shown from each moment on, in seconds, for a minute. */
function runOf(end, from = 0) {
  const run = [];
  for (let now = from; now < 60_000;) {
    const { shows, until } = displayAt({ scoredAt: 0, wasSeen: true, endsMatch: false, ...end }, now);
    run.push(`${now / 1000} ${shows}`);
    expect(until).toBeGreaterThan(now);
    now = until;
  }
  return run.join(', ');
}

test('while the table waits, the turned-up cards and the scores take turns', () => {
  expect(runOf({})).toBe('0 cards, 3.5 scores, 17.5 cards, 25.5 scores, 39.5 cards, 47.5 scores');
});

test('a screen that arrives after the reveal starts with the scores', () => {
  expect(runOf({ wasSeen: false })).toMatch(/^0 scores, 14 cards/);
});

test('the scores are seen however soon the next round begins, and give way at once if they have been', () => {
  expect(runOf({ nextRoundAt: 200 }, 200)).toBe('0.2 scores, 5.2 done');
  expect(runOf({ nextRoundAt: 5000 }, 5000)).toBe('5 scores, 8.5 done');
  expect(runOf({ nextRoundAt: 12_000 }, 12_000)).toBe('12 done');
});

test('the winner is shown once', () => {
  expect(runOf({ endsMatch: true })).toBe('0 cards, 3.5 scores, 23.5 done');
});
