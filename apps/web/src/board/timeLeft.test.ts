import { expect, test } from 'vitest';
import { timeLeft } from './timeLeft.ts';

const [MINUTE, HOUR] = [60_000, 3_600_000];

test.for([
  [336 * HOUR, '14 days'],
  [71 * HOUR, '2 days'],
  [48 * HOUR - 1, '47 hours'],
  [19.9 * HOUR, '19 hours'],
  [2 * HOUR - 1, '119 minutes'],
  [10.5 * MINUTE, '10 minutes'],
  [10 * MINUTE, '600 seconds'],
  [1, '1 seconds'],
  [-HOUR, '0 seconds'],
])('%i ms is %s', ([left, shown]) => {
  const { count, unit } = timeLeft(left);
  expect(`${count} ${unit}`).toBe(shown);
});

test('a fortnight is redrawn only when its figure changes, and misses no figure', () => {
  const shown = [];
  for (let left = 336 * HOUR - 1; left > 0; left -= timeLeft(left).lasts) {
    const { count, unit } = timeLeft(left);
    shown.push(`${count} ${unit}`);
  }
  const [days, hours, minutes, seconds] = [13 - 1, 47 - 1, 119 - 9, 600];
  expect([shown.length, new Set(shown).size]).toEqual(Array(2).fill(days + hours + minutes + seconds));
});
