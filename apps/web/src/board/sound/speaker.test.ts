import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Speaker } from './speaker.ts';

const A_MINUTE = 60_000;

/** A speaker that has had its first tap, in a browser that may want a tap for every resumption. */
async function unlocked({ wantsTaps = false } = {}) {
  let tapping = false;
  const context = {
    state: 'suspended',
    suspend: async () => void (context.state = 'suspended'),
    async resume() {
      if (wantsTaps && !tapping && context.state !== 'running') await new Promise(() => {});
      context.state = 'running';
    },
  };
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('AudioContext', new Proxy(Object, { construct: () => context }));
  const speaker = new Speaker();
  async function tap() {
    tapping = true;
    speaker.unlock();
    tapping = false;
    await vi.advanceTimersByTimeAsync(0);
  }
  await tap();
  return { speaker, context, tap };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('it stays awake while sounds keep coming, sleeps when they stop, and wakes for the next', async () => {
  const { speaker, context } = await unlocked();
  for (let sounds = 0; sounds < 5; sounds++) {
    await vi.advanceTimersByTimeAsync(8000);
    expect(context.state).toBe('running');
    await speaker.wake();
  }
  await vi.advanceTimersByTimeAsync(A_MINUTE);
  expect(context.state).toBe('suspended');
  expect(await speaker.wake()).toMatchObject({ state: 'running' });
});

test('where only a tap wakes it, it drops the one late sound and never sleeps again', async () => {
  const { speaker, context, tap } = await unlocked({ wantsTaps: true });
  await vi.advanceTimersByTimeAsync(A_MINUTE);
  const waking = speaker.wake();
  await vi.advanceTimersByTimeAsync(2000);
  expect(await waking).toBeUndefined();

  await tap();
  await vi.advanceTimersByTimeAsync(A_MINUTE);
  expect(context.state).toBe('running');
});
