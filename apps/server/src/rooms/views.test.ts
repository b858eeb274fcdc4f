import { Encoder } from '@colyseus/schema';
import { fetchRecord } from '@facedown/client';
import { eventsFor, pick, readRecord, seededRng, verifyRecord, viewOf } from '@facedown/engine';
import { sample, sampleVariants } from '@facedown/engine/testing/sample';
import { games } from '@facedown/games';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { caughtUp, nextToMove, until } from '../testing/play.ts';
import { testSpecs } from '../testing/specs.ts';
import { TestServer } from '../testing/server.ts';
import { TableRoom } from './table-room.ts';

let server;
beforeAll(async () => (server = await TestServer.start()));
afterEach(() => server.closeClients());
afterAll(() => server.stop());

const MOST_STEPS = 150;
const variants = sampleVariants(testSpecs, 'views');

/** Keeps every frame that a client decodes, and whether a patch brought it. */
function recordFrames(client, seen) {
  let last = client.frame;
  if (last) seen.push({ frame: last, patched: last.events.length > 0 });
  client.onChange(() => {
    if (!client.frame || client.frame === last) return;
    last = client.frame;
    seen.push({ frame: last, patched: true });
  });
  return client;
}

/** Plays a match while other tabs and spectators come and go in the middle of moves. */
async function playAmidJoins(players, rng, seen) {
  const [host] = players;
  const visits = [];
  await host.start();
  for (
    let mover = await nextToMove(players);
    mover && host.step < MOST_STEPS;
    mover = await nextToMove(players)
  ) {
    if (rng.int(5) === 0 && visits.filter(({ done }) => !done).length < 3) {
      const joining = rng.int(3)
        ? server.join(host.code, { token: pick(players, rng).token })
        : server.watch(host.watchKey);
      const visit = { done: false, leavesAt: host.step + 4 + rng.int(8) };
      visit.over = joining.then(async (client) => {
        await until(
          recordFrames(client, seen),
          () => client.step >= visit.leavesAt || client.phase !== 'playing',
        );
        await client.close();
        visit.done = true;
      });
      visits.push(visit);
    }
    await mover.move(pick(mover.legalMoves(), rng));
  }
  if (host.phase === 'playing') await host.command({ type: 'stop' });
  await Promise.all(visits.map(({ over }) => over));
  await until(host, () => host.replays.at(-1)?.match === host.table.match);
  return readRecord(await fetchRecord(server.url, host.replays.at(-1).id));
}

function expectPureViews(game, record, seen, match) {
  const positions = verifyRecord(games, record);
  const frames = seen.filter(({ frame }) => frame.match === match);
  for (const { frame, patched } of frames) {
    const { state, events, waiting } = positions[frame.step];
    const seat = frame.view.own?.seat;
    expect(frame.view, `step ${frame.step}`).toEqual(viewOf(game, state, seat));
    expect(frame.events, `step ${frame.step}`).toEqual(patched ? eventsFor(events, seat) : []);
    expect(frame.waiting).toEqual(waiting.toSorted());
  }
  return { frames: frames.length, steps: positions.length };
}

test.for(variants.map((testSpec) => [testSpec.game.id, testSpec]))(
  "%s: each client's decoded state is its pure view after every step, as others join and leave mid-move",
  async ([id, { game, quick }]) => {
    const seen = [];
    const players = await server.lobby(id, 3, quick);
    const clients = [...players, await server.watch(players[0].watchKey)].map((client) =>
      recordFrames(client, seen),
    );
    const record = await playAmidJoins(players, seededRng(id), seen);
    await Promise.all(clients.map((client) => until(client, () => client.phase !== 'playing')));

    const { frames, steps } = expectPureViews(game, record, seen, 1);
    expect(frames).toBeGreaterThan(clients.length * steps);
    expect(new Set(seen.map(({ frame }) => frame.view.own?.seat))).toEqual(new Set([0, 1, 2, undefined]));
  },
);

test.for(['golf4', 'thwart'])('%s: views stay right wherever a patch overruns its buffer', async (id) => {
  const { game, quick } = testSpecs.find((each) => each.game.id === id);
  const [seen, rng] = [[], seededRng('overrun')];
  onTestFinished(() => void vi.restoreAllMocks());
  const enlarged = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const inView = vi.spyOn(Encoder.prototype, 'encodeView');
  const players = (await server.lobby(id, 3, quick)).map((client) => recordFrames(client, seen));
  const encoder = inView.mock.contexts.at(-1);
  const { broadcastPatch } = TableRoom.prototype;
  vi.spyOn(TableRoom.prototype, 'broadcastPatch').mockImplementation(function () {
    encoder.sharedBuffer = new Uint8Array(1 + rng.int(60));
    return broadcastPatch.call(this);
  });

  const { steps } = expectPureViews(game, await playAmidJoins(players, rng, seen), seen, 1);
  expect(enlarged.mock.calls.length).toBeGreaterThan(steps / 4);
});

test('views stay right through rematches and changes of game at one table', async () => {
  const seen = [];
  const players = (await server.lobby('golf6', 2)).map((client) => recordFrames(client, seen));
  const [host] = players;
  const rng = seededRng('evening');
  const evening = sample(variants, 2, 'evening');
  const [{ game: first, quick: firstOptions }] = testSpecs;
  for (const { game, quick } of rng.shuffle(evening)) {
    await host.command({ type: 'chooseGame', game: game.id, options: quick });
    expectPureViews(game, await playAmidJoins(players, rng, seen), seen, host.table.match);
  }
  await host.command({ type: 'chooseGame', game: first.id, options: firstOptions });
  for (let rematch = 0; rematch < 3; rematch++) {
    expectPureViews(first, await playAmidJoins(players, rng, seen), seen, host.table.match);
  }
  await caughtUp(players);
  expect(players[1].table.match).toBe(evening.length + 3);
});
