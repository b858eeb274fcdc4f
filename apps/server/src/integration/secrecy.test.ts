import { Protocol } from '@colyseus/core';
import { hashText, pick, seededRng, selfPlay } from '@facedown/engine';
import { disguise } from '@facedown/engine/testing';
import { CLIENT_EDITION } from '@facedown/protocol';
import { Table } from '@facedown/table';
import { sample, sampleVariants } from '@facedown/engine/testing/sample';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ManualClock } from '../testing/manual-clock.ts';
import { testSpecs } from '../testing/specs.ts';
import { NAMES, TestServer } from '../testing/server.ts';
import { post, Wire } from '../testing/wire.ts';

// A match is played twice through a real room: as it is, and as its twin, in which all that one viewer may not see
// is dealt again at every step. Ids, tokens and time are held fixed, so any byte that differs is a leak.

const REJOIN_EVERY = 17;
/** A recall reaches back to the viewer's last turn, so each covers several steps. */
const RECALL_EVERY = 4;
const games = testSpecs.map(({ game }) => game);
let secrets;
let server;

beforeAll(async () => {
  const secret = (kind) =>
    kind === 'seed' ? (secrets.seeds.shift() ?? hashText('later')) : `key${secrets.keys++}`;
  server = await TestServer.start({}, { deps: { games, secret, clock: new ManualClock() } });
});
afterAll(() => server.stop());
afterAll(() => vi.restoreAllMocks());

/** The join frame starts with a token that Colyseus draws for its own reconnection. */
function hex(frame) {
  return (frame[0] === Protocol.JOIN_ROOM ? frame.subarray(2 + frame[1]) : frame).toString('hex');
}

/** Plays the steps on `game`. Returns, for each seat and then a spectator, all that they received. */
async function overTheWire(game, { header, steps, pace = 'live' }, viewer) {
  games[games.findIndex(({ id }) => id === game.id)] = game;
  secrets = { seeds: [header.shuffle.serverSeed], keys: 0 };
  const { url } = server;
  const { code, token } = await (
    await post(url, 'tables', { game: game.id, name: NAMES[0], options: header.options })
  ).json();
  const [{ watch_key: key }] = await server.running.database.sql
    .selectFrom('tables')
    .select('watch_key')
    .execute();
  const enter = (who) => Wire.open(url, who.key ? 'watch' : `tables/${code}/join`, who);

  const seats = header.names.length;
  const wires = [];
  for (const who of [{ token }, ...NAMES.slice(1, seats).map((name) => ({ name })), { key }])
    wires.push(await enter(who));
  const received = wires.map((wire) => [wire]);
  const watched = viewer ?? seats;
  // Each table has a code of its own, and where a spectator is watched, a call of its own.
  const callLink = `https://call.example/${viewer === undefined ? code : 'ours'}`;
  for (const command of [
    { type: 'configure', settings: { pace, turnHours: 1, callLink } },
    { type: 'start' },
  ])
    expect(await wires[0].request('command', command)).toMatchObject({ ok: true });
  for (const [step, { seat, move }] of steps.entries()) {
    // At a relaxed table, leaving the score screen would make that seat's Ready.
    if (step % REJOIN_EVERY === REJOIN_EVERY - 1 && !(pace === 'relaxed' && move.type === 'ready')) {
      await wires[watched].leave();
      wires[watched] = await enter(
        viewer === undefined ? { key } : { token: wires[watched].ticket.token, firstView: true },
      );
      expect(!!wires[watched].ticket.firstView).toBe(viewer !== undefined);
      received[watched].push(wires[watched]);
      for (const type of ['time', 'history', 'chat', 'chatIndex', 'namesake'])
        expect(await wires[watched].request('query', { type })).toMatchObject({ ok: true });
      const places = [{ code, token: wires[watched].ticket.token ?? '' }];
      wires[watched].frames.push(Buffer.from(await (await post(url, 'inbox', { places })).text()));
      const invitation = await (await post(url, `tables/${code}/join`, { edition: CLIENT_EDITION })).text();
      expect(invitation).toContain(NAMES[0]);
      wires[watched].frames.push(Buffer.from(invitation));
    }
    if (step % RECALL_EVERY === 0)
      expect(await wires[watched].request('query', { type: 'recent' })).toMatchObject({ ok: true });
    const answer = await wires[seat].request('move', { match: 1, step, move });
    if (!answer.ok) throw new Error(`Step ${step + 1} was refused: ${answer.text}`);
  }
  for (const wire of wires) await wire.leave();
  await server.running.database.sql.deleteFrom('tables').execute();
  return received.map((visits) =>
    visits.flatMap(({ ticket, frames }) => [
      JSON.stringify({ ...ticket, reservation: 0 }),
      ...frames.map(hex),
    ]),
  );
}

async function compare(testSpec, played, viewer) {
  const real = await overTheWire(testSpec.game, played, viewer);
  const twin = await overTheWire(disguise(testSpec, viewer, seededRng('noise')), played, viewer);
  const watched = viewer ?? played.header.names.length;
  return {
    real: real[watched],
    twin: twin[watched],
    others: [real, twin].map((all) => all.toSpliced(watched, 1)),
  };
}

async function botMatch({ game, quick }) {
  const players = ['normal', 'easy', 'normal'];
  return selfPlay({ game, bot: await game.loadBot(), players, options: quick, seed: `wire ${game.id}` });
}

const testSpecOf = (id) => testSpecs.find(({ game }) => game.id === id);

const wireGames = sampleVariants(testSpecs, 'wire');
const relaxedGames = sample(wireGames, 1, 'relaxed wire');

describe.for(wireGames.map((testSpec) => [testSpec.game.id, testSpec]))('%s', ([, testSpec]) => {
  const paces = relaxedGames.includes(testSpec) ? ['live', 'relaxed'] : ['live'];

  test.for(
    paces.flatMap((pace) => [
      ['a player', pace, 1],
      ['a spectator', pace, undefined],
    ]),
  )(
    '%s at a %s table receives the same bytes whatever is hidden from them, on join and rejoin too',
    async ([, pace, viewer]) => {
      const played = { ...(await botMatch(testSpec)), pace };
      const { real, twin, others } = await compare(testSpec, played, viewer);

      expect(twin).toEqual(real);
      expect(real.length).toBeGreaterThan(played.steps.length);
      expect(others[1], 'the two matches must really differ').not.toEqual(others[0]);
      const { serverSeed } = played.header.shuffle;
      for (const seed of [serverSeed, Buffer.from(serverSeed).toString('hex')])
        expect(real.join()).not.toContain(seed);
    },
  );
});

test('after a reshuffle, nothing on the wire ties a noted discard to a face-down card', async () => {
  const testSpec = testSpecOf('golf6');
  const { game } = testSpec;
  const hasty = await game.loadBot();
  let turns = 0;
  // Everybody draws and discards until the stock has been through once, and only then plays.
  const choose = (knowledge, mode, rng) => {
    const moves = [...game.legalMoves(knowledge.view)];
    const idle = moves.filter(({ type, from }) => from === 'stock' || type === 'discard');
    return turns++ < 90 && idle.length > 0 ? pick(idle, rng) : hasty.choose(knowledge, mode, rng);
  };
  const played = selfPlay({
    game,
    bot: { ...hasty, choose },
    players: ['easy', 'easy', 'easy'],
    options: { holes: 1 },
    seed: 'dry',
  });
  expect(played.positions.flatMap(({ events }) => events)).toContainEqual({ type: 'restocked' });

  const { real, twin } = await compare(testSpec, played, 1);
  expect(twin).toEqual(real);
});

describe.for([
  [
    'with the thief',
    ['normal', 'random', 'normal'],
    { thief: true, wrongReplicate: 'stock' },
    ['give', 'swapOrLeave', 'accuse', 'drewPenalty', 'stole'],
  ],
  [
    'in teams',
    ['normal', 'easy', 'normal', 'easy'],
    { teams: true, thief: true, memoryAid: true },
    ['ping', 'any', 'accuse'],
  ],
])('Skru %s', ([, players, options, wanted]) => {
  const testSpec = testSpecOf('skru');
  const { game } = testSpec;
  let played;

  // The first seed whose one round has every wanted power, phase and event.
  beforeAll(async () => {
    const bot = await game.loadBot();
    for (let seed = 0; !played && seed < 500; seed++) {
      const match = selfPlay({
        game,
        bot,
        players,
        options: { ...options, rounds: 1 },
        seed: `wire ${seed}`,
      });
      const seen = match.positions.flatMap(({ state, events }) => [
        state.phase,
        game.shared(state).power,
        ...events.map(({ type }) => type),
      ]);
      if (wanted.every((each) => seen.includes(each))) played = match;
    }
  });

  test.for([
    ['the caller', () => played.positions.at(-1).state.caller],
    ['the player after the caller', () => (played.positions.at(-1).state.caller + 1) % players.length],
    ['a spectator', () => undefined],
  ])('%s receives the same bytes wherever the thief and the other hidden cards are', async ([, viewer]) => {
    const { real, twin, others } = await compare(testSpec, played, viewer());
    expect(twin).toEqual(real);
    expect(others[1], 'the two matches must really differ').not.toEqual(others[0]);
  });

  test('the proof fails on a planted leak of who holds the thief', async () => {
    const holder = ({ players: hands }) =>
      hands.findIndex(({ hand }) => hand.some((cell) => cell?.card === 'thief'));
    const shared = (state) => ({ ...game.shared(state), accused: holder(state) });
    const { real, twin } = await compare({ ...testSpec, game: { ...game, shared } }, played, undefined);
    expect(twin).not.toEqual(real);
  });
});

describe('Four-card Golf', () => {
  const withOptions = (options) => ({ ...testSpecOf('golf4'), quick: { holes: 2, ...options } });

  test.for([
    ['a player', 1, {}],
    ['a player with the memory aid', 0, { memoryAid: true, flipOnDiscard: 'may' }],
    ['a spectator', undefined, { memoryAid: true }],
  ])('%s is sent no finished look, kept card or buried discard', async ([, viewer, options]) => {
    const testSpec = withOptions(options);
    const played = await botMatch(testSpec);
    const heard = played.positions.flatMap(({ events }) => events.map(({ type }) => type));
    expect(heard).toEqual(expect.arrayContaining(['lookEnded', 'kept', 'swapped', 'knocked']));
    const { real, twin, others } = await compare(testSpec, played, viewer);
    expect(twin).toEqual(real);
    expect(others[1], 'the two matches must really differ').not.toEqual(others[0]);
  });

  test('the proof fails on a planted leak of a finished look', async () => {
    const honest = withOptions({});
    const own = (state, seat) =>
      honest.game.own({ ...state, rules: { ...state.rules, memoryAid: true } }, seat);
    const played = await botMatch(honest);
    const leaky = { ...honest, game: { ...honest.game, own } };
    const { real, twin } = await compare(leaky, { ...played, steps: played.steps.slice(0, 4) }, 1);
    expect(twin).not.toEqual(real);
  });
});

/** Routines in which every guess ends with a private draw. */
const DRAWING = { ...testSpecOf('routines'), quick: { games: 1, guessPenalty: 'draw' } };

test.for([
  ['a player', 1],
  ['a spectator', undefined],
])('%s who asks what has happened learns nothing of the cards that others drew', async ([, viewer]) => {
  const { real, twin } = await compare(DRAWING, await botMatch(DRAWING), viewer);
  expect(twin).toEqual(real);
});

describe('the proof fails on a planted leak of', () => {
  const sharing = (change) => (game) => ({ shared: (state) => change(game.shared(state), state) });
  const eachPlayer = (change) =>
    sharing((shared, state) => ({
      ...shared,
      players: shared.players.map((player, seat) => ({ ...player, ...change(state.players[seat]) })),
    }));

  test.for([
    [
      'a face-down card',
      'golf6',
      sharing((shared, { players }) => ({ ...shared, lastSlot: players[0].grid[5].card.charCodeAt(0) })),
    ],
    ['a Thwart card', 'thwart', eachPlayer(({ hand }) => ({ drew: hand.at(-1) ?? '' }))],
    ['a routine', 'routines', eachPlayer(({ routine }) => ({ ruledOut: [routine] }))],
    [
      'a finished look',
      'skru',
      (game) => ({
        own: (state, seat) => ({
          ...game.own(state, seat),
          marks: state.players[seat].hand
            .filter((cell) => cell?.seenBy.includes(seat))
            .map(({ card }) => card),
        }),
      }),
    ],
  ])('%s', async ([, id, plant]) => {
    const honest = testSpecOf(id);
    const leaky = { ...honest, game: { ...honest.game, ...plant(honest.game) } };
    const played = await botMatch(honest);
    const { real, twin } = await compare(leaky, { ...played, steps: played.steps.slice(0, 30) }, 1);
    expect(twin).not.toEqual(real);
  });

  test('the cards, sent with the score screen that a relaxed table shows again', async () => {
    const told = vi.spyOn(Table.prototype, 'recall').mockImplementation(function () {
      const { recent, position } = this.match;
      return { steps: [], isWhole: true, scores: recent.scores && JSON.stringify(position.state) };
    });
    onTestFinished(() => told.mockRestore());
    const testSpec = { ...testSpecOf('golf6'), quick: { holes: 2 } };
    const { real, twin } = await compare(testSpec, { ...(await botMatch(testSpec)), pace: 'relaxed' }, 1);
    expect(twin).not.toEqual(real);
  });

  test('another seat’s drawn card, told to a player who returns', async () => {
    const everything = vi.spyOn(Table.prototype, 'recall').mockImplementation(function () {
      const all = [0, 2].map((seat) => this.match.recent.recall({ seat, isToPlay: true, heldFrom: 0 }));
      return { steps: all.flatMap(({ steps }) => steps), isWhole: true };
    });
    onTestFinished(() => everything.mockRestore());
    const { real, twin } = await compare(DRAWING, await botMatch(DRAWING), 1);
    expect(twin).not.toEqual(real);
  });
});
