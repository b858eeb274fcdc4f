import { copyFileSync, readFileSync } from 'node:fs';
import { schema, t } from '@colyseus/schema';
import { fetchRecord, newWitness, testify, witnessFrame } from '@facedown/client';
import { added, range, readRecord, seededRng, verifyRecord, viewOf } from '@facedown/engine';
import { findGame, games } from '@facedown/games';
import { solve } from '@facedown/table';
import { afterEach, describe, expect, test } from 'vitest';
import { sqliteFile } from '../storage/data-folder.ts';
import { playOn, until } from '../testing/play.ts';
import { TestServer } from '../testing/server.ts';

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);
const textOf = (name) => readFileSync(fixture(name), 'utf8');
/** What the first release's browser kept of each record in `format-1`, from seat 1. */
const evidence = JSON.parse(textOf('evidence-1.json'));
const golf6 = findGame('golf6');
const rng = seededRng('changing rules');

let server;
afterEach(async () => {
  await server?.stop();
  server = undefined;
});

/** Golf in which the first seat's final score is raised. */
const handicapped = (points) => (state) => {
  const turn = golf6.turn(state);
  if (turn.kind !== 'over') return turn;
  const { scores } = turn.result;
  return { ...turn, result: { ...turn.result, scores: scores.with(0, scores[0] + points(state)) } };
};
const handicapIn = ({ result, view }) =>
  result.scores[0] - view.shared.players[0].scores.reduce((a, b) => a + b);

test('a table stored under one version finishes under it, its record verifies, and its rematch uses the next', async () => {
  const first = { ...golf6, id: 'test-golf' };
  const { jokers: _dropped, ...options } = first.options;
  const setup = (chosen, seatCount) => first.setup({ ...chosen, jokers: true }, seatCount);
  const second = {
    ...first,
    rulesVersion: 2,
    earlier: [first],
    options,
    setup,
    turn: handicapped(() => 100),
  };
  const deps = { games: [first], think: (botRequest) => solve(deps.games, botRequest) };
  server = await TestServer.start({}, { deps });
  const [before] = await server.lobby(first.id, 1, { holes: 1, jokers: false });
  await before.addBot();
  await before.start();
  await playOn([before], rng, () => before.step > 5);
  await server.closeClients();
  await server.restart(() => deps.games.splice(0, 1, second));

  const ada = await server.join(before.code, { token: before.token });
  for (const [rulesVersion, handicap] of [
    [1, 0],
    [2, 100],
  ]) {
    if (rulesVersion > 1) await ada.start();
    await playOn([ada], rng);
    await until(ada, () => ada.replays.length === rulesVersion);
    const record = readRecord(await fetchRecord(server.url, ada.replays.at(-1).id));
    expect([ada.game.rulesVersion, record.rulesVersion, handicapIn(ada)]).toEqual([
      rulesVersion,
      rulesVersion,
      handicap,
    ]);
    expect(verifyRecord([second], record).at(-1).result).toEqual(ada.result);
    if (rulesVersion > 1) expect(() => verifyRecord([first], record)).toThrow('does not have version 2');
  }
});

test.for(Object.keys(evidence))('the evidence that the first release kept of %s passes', (id) => {
  const record = readRecord(textOf(`format-1/${id}.json`));
  const positions = verifyRecord(games, record);
  const check = (some) => testify(evidence[id], findGame(id), record, some);
  expect(check(positions)).toMatchObject({ commitment: true, views: true, steps: positions.length });
  expect(check(positions.with(5, { ...positions[6], step: 5 })).views).toBe(false);
});

describe('with an option added to Golf, whose default is not how it used to be played', () => {
  const fieldLike = (type) =>
    type.array ? t.array(type.array) : typeof type === 'string' ? t[type]() : t.ref(type);
  const fields = Object.values(golf6.schema.Shared[Symbol.metadata]).map(({ name, type }) => [
    name,
    fieldLike(type),
  ]);
  const Shared = schema({ ...Object.fromEntries(fields), handicap: t.uint8() }, 'HandicapShared');
  const changed = {
    ...golf6,
    options: { ...golf6.options, handicap: added(range(0, 9, 5), { before: 0 }) },
    schema: { ...golf6.schema, Shared },
    shared: (state) => ({ ...golf6.shared(state), handicap: state.rules.handicap }),
    turn: handicapped(({ rules }) => rules.handicap),
  };
  const record = readRecord(textOf('format-1/golf6.json'));
  const stored = JSON.parse(textOf('format-1/tables.json')).find(({ game }) => game === 'golf6');

  /** A view less the fields that an older one lacks. */
  function withFieldsOf(older, value) {
    if (typeof value !== 'object') return value;
    if (Array.isArray(value)) return value.map((item) => withFieldsOf(older[0], item));
    return Object.fromEntries(
      Object.keys(older).map((name) => [name, withFieldsOf(older[name], value[name])]),
    );
  }

  test('a stored table plays on as it began, and its rematch has the default', async () => {
    server = await TestServer.start({}, { deps: { games: [changed] } }, (dataDir) =>
      copyFileSync(fixture('format-1/facedown.db'), sqliteFile(dataDir)),
    );
    const { code, seats } = stored;
    const players = await Promise.all(seats.map(({ token }) => server.join(code, { token })));
    const [host] = players;
    expect(players.map(({ token, view }) => ({ token, view }))).toMatchObject(seats);
    await playOn(players, rng);
    expect([host.view.shared.handicap, handicapIn(host)]).toEqual([0, 0]);
    await host.start();
    expect(host.view.shared.handicap).toBe(5);
  });

  test('an old record verifies, and so does the first release’s evidence of it', () => {
    expect(testify(evidence.golf6, changed, record, verifyRecord([changed], record)).views).toBe(true);
    const unmarked = { ...changed, options: { ...changed.options, handicap: range(0, 9, 5) } };
    expect(() => verifyRecord([unmarked], record)).toThrow('The recorded result');
  });

  test.for(['the first release', 'a later one'])(
    'evidence begun under %s passes across an upgrade in mid-match',
    (by) => {
      const [older, newer] = [golf6, changed].map((game) => ({
        game,
        positions: verifyRecord([game], record),
      }));
      let witness = newWitness(record.shuffle);
      for (const { step } of older.positions) {
        const { game, positions } = step < 20 ? older : newer;
        const view = viewOf(game, positions[step].state, 0);
        const isFirst = step < 20 && by === 'the first release';
        witness = witnessFrame(witness, {
          step,
          view: isFirst ? withFieldsOf(stored.seats[0].view, view) : view,
        });
        if (isFirst) witness = { ...witness, fields: undefined };
      }
      expect(testify(witness, changed, record, newer.positions).views).toBe(true);
      const lying = { ...changed, shared: (state) => ({ ...changed.shared(state), handicap: 1 }) };
      expect(testify(witness, lying, record, newer.positions).views).toBe(false);
    },
  );
});
