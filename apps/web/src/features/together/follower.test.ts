import { selfPlay } from '@facedown/engine';
import { findGame } from '@facedown/games';
import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { ReplayFeed } from '../replay/replayFeed.ts';
import { Follower, SEEK_GAP_MS } from './follower.ts';

let match;
beforeAll(async () => {
  const game = findGame('golf6');
  const bot = await game.loadBot();
  const { header, steps, positions } = selfPlay({
    game,
    bot,
    players: ['easy', 'easy'],
    options: { holes: 3 },
    seed: 'a',
  });
  match = { game, positions, record: { ...header, steps } };
});
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A table that answers after `lagMs`. */
function following(shown, lagMs = 0) {
  const listeners = new Set();
  const remote = {
    table: { sharedReplay: { match: 1, step: 0, viewpoint: 'all', ...shown } },
    sent: [],
    onChange: (listener) => listeners.add(listener),
    set(sharedReplay) {
      remote.table = { sharedReplay };
      for (const listener of listeners) listener();
    },
    async command(command) {
      remote.sent.push(command);
      await new Promise((resolve) => setTimeout(resolve, lagMs));
      if (remote.refusal || !remote.table.sharedReplay) throw new Error(remote.refusal ?? 'stale');
      remote.set(command);
    },
  };
  const feed = new ReplayFeed(match);
  const follower = new Follower(remote, feed, { match: 1, seatCount: 2 });
  follower.start();
  return { remote, feed, follower };
}

test('a latecomer starts where the table is, and a place that the match lacks is the nearest that it has', () => {
  const { remote, feed } = following({ step: 5, viewpoint: 1 });
  expect([feed.current().step, feed.current().view.own.seat]).toEqual([5, 1]);
  remote.set({ match: 1, step: 1e9, viewpoint: 2 });
  expect([feed.current().step, feed.viewpoint.value]).toEqual([feed.last, 'all']);
});

test.for([0, 600])(
  'a held key with %i ms of lag sends few seeks, never steps back, and ends in place',
  async (lagMs) => {
    const { remote, feed, follower } = following({}, lagMs);
    const seen = [];
    feed.subscribe(({ step }) => seen.push(step));
    const steps = Array.from({ length: 40 }, (_, count) => count + 1);
    for (const step of steps) {
      void follower.seek(step);
      await vi.advanceTimersByTimeAsync(25);
    }
    await vi.runAllTimersAsync();
    expect(seen).toEqual(steps);
    expect(remote.sent.length).toBeLessThanOrEqual(1 + 1000 / SEEK_GAP_MS);
    expect(remote.table.sharedReplay.step).toBe(40);
  },
);

test('a refused seek goes back and says why, unless the replay has ended meanwhile', async () => {
  const { remote, feed, follower } = following({ step: 2 });
  remote.refusal = 'offline';
  const refused = follower.seek(9).catch(({ message }) => message);
  expect(feed.current().step).toBe(9);
  await vi.runAllTimersAsync();
  expect([await refused, feed.current().step]).toEqual(['offline', 2]);

  const late = follower.seek(3);
  remote.set(null);
  await vi.runAllTimersAsync();
  await expect(late).resolves.toBeUndefined();
});
