// A state that outgrows its room's buffer would reach a joining client corrupt.
import { TABLE_LIMITS } from '@facedown/client';
import { ticketToPlay } from '@facedown/client/routes';
import { seededRng } from '@facedown/engine';
import { sample } from '@facedown/engine/testing/sample';
import { Encoder } from '@colyseus/schema';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { ManualClock } from '../testing/manual-clock.ts';
import { caughtUp, playOn, until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';
import { testSpecs } from '../testing/specs.ts';
import { mostSharedBytes } from './state-sync.ts';
import { TableRoom } from './table-room.ts';

const clock = new ManualClock();
let server, opened, encoded;
beforeAll(async () => (server = await TestServer.start({}, { deps: { clock } })));
beforeEach(() => {
  opened = vi.spyOn(TableRoom, 'open');
  encoded = vi.spyOn(Encoder.prototype, 'encodeAll');
  vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(async () => {
  await server.closeClients();
  vi.restoreAllMocks();
});
afterAll(() => server.stop());

const STEPS = 100;
const LONGEST_CONTRACTS = Array(97).fill('run3:mixed + run3:mixed + set3:10 + set2').join('\n');

/** One character to a reader, and half as long again once normalized. */
const longest = (index) => `${index.toString(36)}${'\u0958\u094D'.repeat(119)}\u0958`;

/** With contracts reused, every player can win the longest one that there is in each of the most hands. */
function withMostWins(thwart) {
  const won = Array(thwart.options.hands.control.max).fill(Array(14).fill('card:10H').join(' + '));
  const { shared } = thwart;
  vi.spyOn(thwart, 'shared').mockImplementation((state) => {
    const view = shared(state);
    return { ...view, players: view.players.map((player) => ({ ...player, won })) };
  });
}

/** The last to come took a name in the newest room. A client that has not seen it may be about to lose an older one. */
function allBack(clients) {
  const last = longest(clients.length - 1).normalize();
  const isBack = (client) => client.connected && client.table.members.at(-1).name === last;
  return Promise.all(clients.map((client) => until(client, isBack)));
}

/** What each has from patches is what another tab of theirs gets whole. */
async function expectSameInNewTabs(clients) {
  for (const client of clients) {
    const tab = await server.join(client.code, { token: client.token });
    await caughtUp([client, tab]);
    // Either may have a patch on its way, so both are read again each time.
    await vi.waitFor(() => expect([tab.table, tab.view]).toEqual([client.table, client.view]), 20_000);
  }
  const [{ table }] = opened.mock.lastCall;
  expect(encoded.mock.results.at(-1).value.length).toBeLessThan(mostSharedBytes(table));
}

const thwart = testSpecs.find(({ game }) => game.id === 'thwart');
const cases = (purpose) =>
  [...new Set([thwart, ...sample(testSpecs, 1, purpose)])].map((testSpec) => [testSpec.game.id, testSpec]);

test.for(cases('usual'))('%s: a usual table of the most players keeps its room', async ([id, { game }]) => {
  const players = await server.lobby(id, game.seats.max);
  await players[0].start();
  await playOn(players, seededRng(id), () => players[0].step >= STEPS);
  await expectSameInNewTabs(players);
  expect(opened).toHaveBeenCalledOnce();
});

test('a table of four keeps a small buffer for patches', async () => {
  const players = await server.lobby('golf6', 4);
  await players[0].start();
  await playOn(players, seededRng('small'), () => players[0].step >= STEPS);
  expect(encoded.mock.contexts.at(-1).sharedBuffer).toHaveLength(1024);
});

test.for(cases('fullest'))('%s: the fullest table arrives whole', async ([id, { game, quick }]) => {
  if (id === 'thwart') withMostWins(game);
  const [host] = await server.lobby(id, 1, id === 'thwart' ? { contracts: LONGEST_CONTRACTS } : quick);
  const players = [host];
  const enter = async () => {
    const guest = await server.join(host.code, { name: 'Guest' });
    await guest.command({ type: 'rename', name: longest(players.length) });
    players.push(guest);
  };
  while (players.length < game.seats.max) await enter();
  const seated = [...players];
  await allBack(seated);
  await host.command({ type: 'rename', name: longest(0) });
  await host.start();
  await playOn(seated, seededRng(id), () => host.step >= STEPS);
  while (players.length < TABLE_LIMITS.members) await enter();
  await allBack(players);

  await expectSameInNewTabs(seated);
  expect(host.table.members.map(({ name }) => name)).toEqual(players.map((_, n) => longest(n).normalize()));
  expect(opened.mock.calls.length).toBeGreaterThan(1);
});

test('an unused ticket does not hold up a room that has been outgrown', async () => {
  const players = await server.lobby('thwart', 8);
  const [host] = players;
  await ticketToPlay(server.url, host.code, { token: host.token });
  for (const [index, player] of players.entries())
    await player.command({ type: 'rename', name: longest(index) });
  await host.command({ type: 'chooseGame', game: 'thwart', options: { contracts: LONGEST_CONTRACTS } });
  expect(opened).toHaveBeenCalledOnce();

  await expectSameInNewTabs(players);
  expect(opened).toHaveBeenCalledTimes(2);
});

/** A match whose room will be replaced when the next visitor comes. */
async function outgrownMatch(settings) {
  const players = await server.lobby('golf6', 6, { holes: 2, openingFlips: 0 });
  const [host] = players;
  await host.command({ type: 'configure', settings });
  const spectator = await server.watch(host.watchKey);
  for (const [index, player] of players.entries())
    await player.command({ type: 'rename', name: longest(index) });
  await host.start();
  await caughtUp([...players, spectator]);
  return { players, host, spectator, table: opened.mock.lastCall[0].table };
}

async function replaceRoom(clients) {
  const [host] = clients;
  await server.join(host.code, { name: 'Zed' });
  const isBack = (client) => client.connected && client.table.members.some(({ name }) => name === 'Zed');
  await Promise.all(clients.map((client) => until(client, isBack)));
  expect(opened).toHaveBeenCalledTimes(2);
}

test('the turn clock runs on while a room is replaced', async () => {
  const { players, host, spectator, table } = await outgrownMatch({ turnSeconds: 60 });
  const { deadline } = table.autopilot.turnClock;
  clock.pass(20);

  await replaceRoom([...players, spectator]);
  expect(opened.mock.lastCall[0].table).toBe(table);
  expect(table.autopilot.turnClock.deadline).toBe(deadline);
  await expect.poll(() => host.table.spectators).toBe(1);

  await players[1].close();
  clock.pass(5);
  await expect.poll(() => host.table.members.filter(({ away }) => away)).toMatchObject([{ id: 1 }]);
  await server.closeClients();
  await expect.poll(() => table.isClosed).toBe(true);
});

test('a relaxed match stays on its score screen while a room is replaced', async () => {
  const { players, host } = await outgrownMatch({ pace: 'relaxed' });
  await playOn(players, seededRng('relaxed'), () => host.game.progress(host.view.shared).between);
  const { step } = host;

  await replaceRoom(players);
  expect(players.map((player) => player.step)).toEqual(players.map(() => step));
});
