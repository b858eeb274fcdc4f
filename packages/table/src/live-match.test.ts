import { games } from '@facedown/games';
import { expect, test, vi } from 'vitest';
import { SNAPSHOT_STEPS } from './live-match.ts';
import { TestTable } from './testing/test-table.ts';

async function longMatch(game) {
  const options = { routines: { games: 9 }, thwart: { hands: 7 } }[game];
  const [at, ada] = await TestTable.create(games, { game, names: ['Ada', 'Bo'], options });
  await ada.send({ type: 'addBot', level: 'easy' });
  await ada.send({ type: 'start' });
  await at.playUntil(() => at.table.match.position.step >= 2 * SNAPSHOT_STEPS + 17);
  return at;
}

/** All that a table knows of its match. */
const known = ({ table: { match } }) => ({
  ...match,
  turn: 0,
  since: [0, 1, 2].map((seat) => match.since(seat)),
});

async function woken(at, change) {
  const store = at.store.copy();
  store.snapshot = change(store.snapshot);
  const load = vi.spyOn(store, 'load');
  const copy = await TestTable.wake(games, store);
  await copy.settle();
  return { copy, replayed: (await load.mock.results.at(-1).value).steps.length };
}

test.for(games.map(({ id }) => id))(
  '%s: a snapshot and the steps after it equal the whole replay, with the bot’s memory',
  async (game) => {
    const at = await longMatch(game);
    const [quick, whole] = [await woken(at, (kept) => kept), await woken(at, () => undefined)];
    expect([quick.replayed, whole.replayed]).toEqual([17, at.table.match.position.step]);
    expect([...quick.copy.table.match.memories.bySeat.keys()]).toEqual([2]);
    expect(known(quick.copy)).toEqual(known(whole.copy));
    expect(known(quick.copy)).toEqual(known(at));
  },
);

test.for([
  ['has no state', ({ position }) => ({ position: { ...position, state: {} } })],
  ['is ahead of the steps', ({ position }) => ({ position: { ...position, step: 5000 } })],
  ['lacks a part', () => ({ recent: undefined })],
])('a snapshot that %s is dropped, and replaced', async ([, damage]) => {
  const at = await longMatch('golf6');
  const { copy } = await woken(at, ({ match, snapshot }) => ({
    match,
    snapshot: { ...snapshot, ...damage(snapshot) },
  }));
  expect(known(copy)).toEqual(known(at));
  expect(copy.store.snapshot.snapshot.position).toEqual(at.table.match.position);
});
