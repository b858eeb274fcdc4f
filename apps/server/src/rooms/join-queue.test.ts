import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { JoinQueue } from './join-queue.ts';

beforeEach(() => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
});

/** Queues joins that end only when told to. `started` has a way to end each that has begun. */
function crowd(queue, count) {
  const started = [];
  const results = Array.from({ length: count }, (_, index) =>
    queue.run(() => new Promise((resolve, reject) => started.push({ index, resolve, reject }))).catch(String),
  );
  return { started, results };
}

test('joins run a few at a time and in order, whether they succeed or fail', async () => {
  const { started, results } = crowd(new JoinQueue(), 20);
  await vi.advanceTimersByTimeAsync(0);
  expect(started).toHaveLength(8);

  started[0].resolve('in');
  started[1].reject('refused');
  await vi.advanceTimersByTimeAsync(0);
  expect(started.map(({ index }) => index)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(await Promise.all(results.slice(0, 2))).toEqual(['in', 'refused']);
});

test('slow joins make way for others, and do not make way again when they end', async () => {
  const queue = new JoinQueue();
  const slow = crowd(queue, 8);
  const { started } = crowd(queue, 20);
  await vi.advanceTimersByTimeAsync(50);
  expect(started).toHaveLength(8);

  for (const { resolve } of slow.started) resolve();
  await vi.advanceTimersByTimeAsync(0);
  expect(started).toHaveLength(8);
});
