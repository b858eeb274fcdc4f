import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { nextSlice } from './time-slices.ts';

let now = 0;
beforeEach(() => vi.spyOn(performance, 'now').mockImplementation(() => now));
afterEach(() => vi.restoreAllMocks());

/** Pieces of a millisecond each. */
async function work(pieces, done = () => {}) {
  for (let piece = 0; piece < pieces; piece++) {
    await nextSlice();
    now++;
    done();
  }
}

test.for([1, 3, 40])(
  '%i long jobs together leave the event loop a turn every few milliseconds',
  async (count) => {
    const gaps = [];
    let [last, isDone] = [now, false];
    const watch = () => {
      gaps.push(now - last);
      last = now;
      if (!isDone) setImmediate(watch);
    };
    await work(6);
    setImmediate(watch);
    last = now;
    await Promise.all(Array.from({ length: count }, () => work(100)));
    isDone = true;
    // Jobs that start together each get their first piece unasked.
    expect(Math.max(...gaps.slice(1))).toBeLessThanOrEqual(10);
    expect(gaps.length).toBeGreaterThan(count * 10);
  },
);

test('a short job does not wait for a long one to finish', async () => {
  let pieces = 0;
  const long = work(1000, () => pieces++);
  await work(3);
  expect(pieces).toBeLessThan(20);
  await long;
});
