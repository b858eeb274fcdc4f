import { createTable, fetchRecord, newWitness, testify, witnessFrame } from '@facedown/client';
import { commitTo, readRecord, seededRng, verifyRecord } from '@facedown/engine';
import { games } from '@facedown/games';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { ManualClock } from '../testing/manual-clock.ts';
import { caughtUp, nextToMove, playOn, until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';

const clock = new ManualClock();
let server;
beforeAll(async () => (server = await TestServer.start({}, { deps: { clock } })));
afterEach(() => server.closeClients());
afterAll(() => server.stop());

const rng = seededRng('evening');
const refusal = (code, detail = {}) => ({ code, detail });
const recordAt = async (client) => readRecord(await fetchRecord(server.url, client.replays.at(-1).id));

describe('the lobby', () => {
  test('has an eight-digit code, and a spectator key of its own', async () => {
    const [ada, bo] = await server.lobby('golf6', 2);
    expect(ada.code).toMatch(/^\d{8}$/);
    expect(ada.watchKey).toMatch(/^[\w-]{22}$/);
    expect([ada.phase, ada.seat, bo.seat, bo.view, bo.legalMoves()]).toEqual(['lobby', 0, 1, undefined, []]);
  });

  test('refuses an unknown game, a bad option and a table of one, each with its code', async () => {
    const create = (table) => createTable(server.url, { game: 'golf6', name: 'Ada', ...table });
    await expect(create({ game: 'snap' })).rejects.toMatchObject(refusal('unknown-game'));
    await expect(create({ options: { holes: 99 } })).rejects.toMatchObject(
      refusal('bad-option', { option: 'holes' }),
    );
    await expect(create({ name: ' ' })).rejects.toMatchObject(refusal('name-empty'));
    await expect(server.join('00000000', { name: 'Bo' })).rejects.toMatchObject(refusal('no-such-table'));
    const [ada] = await server.lobby('golf6', 1);
    await expect(ada.start()).rejects.toMatchObject(refusal('too-few-players', { min: 2 }));
  });

  test('asks who sits out of a smaller game', async () => {
    const [ada, bo] = await server.lobby('golf6', 8);
    await ada.command({ type: 'chooseGame', game: 'routines' });
    await expect(ada.start()).rejects.toMatchObject(refusal('too-many-players', { max: 7 }));
    await bo.command({ type: 'sitOut', member: bo.member, out: true });
    await ada.start();
    await caughtUp([ada, bo]);
    expect([ada.table.seats.length, bo.seat, bo.view.own]).toEqual([7, undefined, undefined]);
  });

  test('shuffles and orders the seats, and each player is dealt the seat that they were shown', async () => {
    const players = await server.lobby('thwart', 3);
    const [ada, bo, cy] = players;
    const orders = new Set();
    while (orders.size < 6) {
      await ada.shuffleSeats();
      orders.add(ada.table.seats.join());
    }
    await ada.orderSeats([cy.member, ada.member, bo.member]);
    await ada.makeHost(bo.member);
    await expect(ada.shuffleSeats()).rejects.toMatchObject(refusal('host-only'));
    await expect(bo.orderSeats(Array(33).fill(0))).rejects.toMatchObject(refusal('bad-request'));
    await bo.start();
    await caughtUp(players);
    expect(players.map(({ seat, view }) => `${seat} ${view.own.seat}`)).toEqual(['1 1', '2 2', '0 0']);
  });

  test('keeps newcomers out when locked, but not those who have a place', async () => {
    const [ada, bo] = await server.lobby('golf6', 2);
    await ada.command({ type: 'configure', settings: { locked: true } });
    await expect(server.join(ada.code, { name: 'Cy' })).rejects.toMatchObject(refusal('table-locked'));
    expect((await server.join(ada.code, { token: bo.token })).seat).toBe(1);
  });

  test("keeps the host's controls from everybody else", async () => {
    const [ada, bo] = await server.lobby('golf6', 2);
    const { member } = ada;
    for (const command of [
      { type: 'start' },
      { type: 'addBot', level: 'easy' },
      { type: 'chooseGame', game: 'skru' },
      { type: 'configure', settings: { locked: true } },
      { type: 'remove', member },
      { type: 'sitOut', member, out: true },
      { type: 'mute', member: bo.member, muted: false },
      { type: 'handOver', member, to: bo.member },
      { type: 'renewWatchLink' },
      { type: 'stop' },
    ]) {
      await expect(bo.command(command), command.type).rejects.toMatchObject(refusal('host-only'));
    }
  });
});

test('one table lasts through a rematch and other games, with its code, link, options and standings', async () => {
  const players = await server.lobby('golf6', 2, { holes: 1 });
  const [ada, bo] = players;
  const eye = await server.watch(ada.watchKey);
  const wins = [0, 0];
  const play = async () => {
    await ada.start();
    await playOn(players, rng);
    await caughtUp([...players, eye]);
    expect(eye.result).toEqual(bo.result);
    for (const seat of ada.result.winners) wins[seat]++;
  };
  await play();
  await play();
  await ada.command({ type: 'chooseGame', game: 'skru', options: { rounds: 1 } });
  await play();
  await ada.command({ type: 'chooseGame', game: 'golf6' });

  expect([ada.phase, ada.options.holes]).toEqual(['lobby', 1]);
  expect(ada.table.members).toMatchObject(wins.map((count) => ({ played: 3, wins: count })));
  expect(eye.replays.map(({ game }) => game)).toEqual(['golf6', 'golf6', 'skru']);
});

test("a latecomer watches, takes a bot's seat between rounds, and another has a new seat next match", async () => {
  const [ada] = await server.lobby('golf6', 1, { holes: 2 });
  await ada.addBot('easy');
  await ada.start();
  const [bo, cy] = [await server.join(ada.code, { name: 'Bo' }), await server.join(ada.code, { name: 'Cy' })];
  expect([bo.seat, bo.view.own, bo.view.shared.hole]).toEqual([undefined, undefined, 1]);
  await expect(bo.command({ type: 'takeSeat', seat: 1 })).rejects.toMatchObject(refusal('mid-round'));

  await playOn([ada], rng, () => ada.view.shared.phase === 'between');
  await expect(bo.command({ type: 'takeSeat', seat: 0 })).rejects.toMatchObject(refusal('not-a-bot'));
  await bo.command({ type: 'takeSeat', seat: 1 });
  expect(bo.view.own).toEqual({ seat: 1, held: '', look: [], marks: [] });
  await playOn([ada, bo], rng);
  expect((await recordAt(ada)).steps).toContainEqual(expect.objectContaining({ by: 'person', seat: 1 }));
  await ada.start();
  await caughtUp([ada, cy]);
  expect(cy.view.own.seat).toBe(2);
});

describe('the host', () => {
  test('pauses: no person or bot moves until the match is resumed', async () => {
    const [ada, bo] = await server.lobby('skru', 2);
    await ada.start();
    await ada.command({ type: 'pause', paused: true });
    await expect(ada.command({ type: 'playFor', seat: 1 })).rejects.toMatchObject(refusal('paused'));
    await expect(ada.move({ type: 'endLook' })).rejects.toMatchObject(refusal('paused'));
    expect([ada.step, ada.legalMoves()]).toEqual([0, []]);
    await ada.command({ type: 'pause', paused: false });
    await ada.command({ type: 'playFor', seat: 1 });
    await until(bo, () => bo.step === 1);
    expect(bo.frame.waiting).toEqual([0]);
  });

  test.for(games.map(({ id }) => id))(
    'finishes %s after this round, with a winner and a sound record',
    async (id) => {
      const [ada] = await server.lobby(id, 1);
      await ada.addBot('easy');
      await ada.addBot('easy');
      await ada.start();
      // The bots wait for her move, so the command arrives in the first round.
      await ada.command({ type: 'lastRound' });
      await playOn([ada], seededRng(id));
      expect(ada.game.progress(ada.view.shared).sheet[0]).toHaveLength(1);
      expect(ada.result.winners).not.toEqual([]);
      expect(verifyRecord(games, await recordAt(ada)).at(-1).result).toEqual(ada.result);
    },
  );

  test('renews the spectator link, which drops its watchers', async () => {
    const [ada] = await server.lobby('golf6', 1);
    const old = ada.watchKey;
    const eye = await server.watch(old);
    await until(ada, () => ada.table.spectators === 1);
    await ada.command({ type: 'renewWatchLink' });
    await until(ada, () => ada.table.spectators === 0);
    await until(eye, () => eye.ended);
    expect([eye.ended, eye.watchKey]).toEqual(['link-renewed', old]);
    await expect(server.watch(old)).rejects.toMatchObject(refusal('no-such-table'));
    expect((await server.watch(ada.watchKey)).connected).toBe(true);
  });
});

describe('talk', () => {
  const said = ({ notices }) => notices.map(({ text }) => text);

  test('reaches spectators only if the host allows, and is there after a reload', async () => {
    const [ada, bo] = await server.lobby('golf6', 2);
    const eye = await server.watch(ada.watchKey);
    await bo.command({ type: 'say', text: '<b>private</b>' });
    expect(said(await server.watch(ada.watchKey))).toEqual([]);
    await ada.command({ type: 'configure', settings: { spectatorChat: true } });
    await bo.command({ type: 'say', text: 'public' });
    await until(eye, () => eye.notices.length > 0);
    expect(said(eye)).toEqual(['public']);
    expect(said(await server.watch(ada.watchKey))).toEqual(['public']);
    expect(said(await server.join(ada.code, { token: ada.token }))).toEqual(['<b>private</b>', 'public']);
  });

  test('is limited in length and rate, and the host can mute', async () => {
    const [ada, bo] = await server.lobby('golf6', 2);
    const say = (text) => bo.command({ type: 'say', text });
    await expect(say('a'.repeat(10_000))).rejects.toMatchObject(refusal('chat-too-long', { max: 300 }));
    for (let line = 0; line < 8; line++) await say('hi');
    await expect(bo.command({ type: 'react', reaction: 'cheer' })).rejects.toMatchObject(
      refusal('slow-down'),
    );
    clock.pass(10);
    await say('again');
    await ada.command({ type: 'mute', member: bo.member, muted: true });
    await expect(say('hello?')).rejects.toMatchObject(refusal('muted'));
    expect(ada.notices).toHaveLength(9);
  });

  test('anyone can nudge whoever the table is waiting for, but not twice running', async () => {
    const players = await server.lobby('thwart', 2);
    await players[0].start();
    const slow = await nextToMove(players);
    const other = players.find((player) => player !== slow);
    await other.command({ type: 'nudge' });
    await expect(other.command({ type: 'nudge' })).rejects.toMatchObject(refusal('slow-down'));
    await until(slow, () => slow.notices.length > 0);
    expect(slow.notices).toMatchObject([{ kind: 'nudged', members: [slow.member] }]);
  });
});

test('the shuffle is committed to before the players add to it, and a client can check the record against what it saw', async () => {
  const players = await server.lobby('golf6', 2, { holes: 1 });
  const [ada, bo] = players;
  const { commitment } = bo.table;
  let witness = newWitness(bo.contribution);
  bo.onChange(() => bo.frame && (witness = witnessFrame(witness, bo.frame)));
  await ada.start();
  const given = players.map(({ contribution }) => contribution.randomness);
  await playOn(players, rng);

  const record = await recordAt(bo);
  const positions = verifyRecord(games, record);
  expect(commitTo(record.shuffle.serverSeed)).toBe(commitment);
  expect(record.shuffle.contributions).toEqual(given);
  expect(bo.table.commitment).not.toBe(commitment);
  expect(testify(witness, bo.game, record, positions)).toEqual({
    commitment: true,
    contributed: true,
    views: true,
    steps: positions.length,
  });
  expect(testify(witness, bo.game, record, positions.with(5, positions[6])).views).toBe(false);
  expect(
    testify({ ...witness, commitment: bo.table.commitment }, bo.game, record, positions).commitment,
  ).toBe(false);
});
