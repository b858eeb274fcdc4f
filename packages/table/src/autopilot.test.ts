import { games } from '@facedown/games';
import { expect, test } from 'vitest';
import { BOT_SECONDS, TestTable } from './testing/test-table.ts';

async function timed(game) {
  const [at, ada, bo] = await TestTable.create(games, { game, names: ['Ada', 'Bo'] });
  await ada.send({ type: 'configure', settings: { turnSeconds: 30 } });
  await ada.send({ type: 'start' });
  return [at, ada, bo];
}

const secondsLeft = (at) => (at.table.autopilot.turnClock.deadline - at.clock.now()) / 1000;
const stepsOf = (at) => [...at.store.matches.values()].at(-1).steps;

test.for(['awake', 'restarted'])('a pause keeps what was left on the clock (%s)', async (how) => {
  const [at, ada, bo] = await timed('thwart');
  await at.pass(24);
  await ada.send({ type: 'pause', paused: true });
  await at.pass(600);
  await ada.send({ type: 'pause', paused: true });
  if (how === 'restarted') await at.restart();
  for (const player of [ada, bo]) await player.connect();
  await ada.send({ type: 'pause', paused: false });
  expect(secondsLeft(at)).toBe(6);

  await at.pass(6 + BOT_SECONDS);
  expect(stepsOf(at)).toMatchObject([{ by: 'clock' }]);
});

test.for([0, 1])(
  'in Skru the first turn has its own clock, whoever ends the opening look last (seat %i)',
  async (last) => {
    const [at, ...players] = await timed('skru');
    await players[1 - last].move({ type: 'endLook' });
    await at.pass(29);
    expect(secondsLeft(at)).toBe(1);
    await players[last].move({ type: 'endLook' });
    expect(secondsLeft(at)).toBe(30);
  },
);

test.for(games.map(({ id }) => id))(
  'in %s the clock starts again whenever the turn passes, and never while a seat goes on with its turn',
  async (game) => {
    const [at, ...players] = await timed(game);
    const seen = new Set();
    for (let step = 0; step < 40 && at.view.phase === 'playing'; step++) {
      const mover = players.find((player) => player.legalMoves().length > 0);
      const { match } = at.table;
      const turnOf = () => [match.between, match.game.turnId(match.position.state)].join();
      const before = turnOf();
      await at.pass(0.5);
      const left = secondsLeft(at);
      await mover.move(mover.legalMoves()[0]);
      if (at.view.phase !== 'playing') break;
      seen.add(turnOf() === before);
      expect(secondsLeft(at)).toBe(turnOf() === before ? left : 30);
    }
    expect(seen).toContain(false);
  },
);

test('a bot that cannot think for a while is asked again, and plays its own move', async () => {
  const [at, ada] = await TestTable.create(games, { game: 'golf6', names: ['Ada'] });
  await ada.send({ type: 'addBot', level: 'easy' });
  let failures = 2;
  at.deps.think = async ({ knowledge }) => {
    if (failures-- > 0) throw new Error('Too many open files.');
    return [...at.table.match.game.legalMoves(knowledge.view)].at(-1);
  };
  await ada.send({ type: 'start' });
  await at.playUntil(() => stepsOf(at).some(({ by }) => by === 'bot'));
  expect(at.faults.map(({ message }) => message)).toEqual(Array(2).fill('Too many open files.'));
});

test.for(['before', 'after'])(
  'a write that fails (%s landing) changes nothing, and a bot tries again',
  async (failing) => {
    const [at, ada] = await TestTable.create(games, { game: 'skru', names: ['Ada'] });
    await ada.send({ type: 'addBot', level: 'easy' });
    await ada.send({ type: 'start' });
    at.store.failing = failing;
    await expect(ada.move({ type: 'endLook' })).rejects.toMatchObject({ code: 'not-saved' });
    await at.pass(5);
    expect(at.table.match.position.step).toBe(0);

    at.store.failing = undefined;
    await at.pass(BOT_SECONDS);
    expect(stepsOf(at)).toEqual([{ by: 'bot', seat: 1, move: { type: 'endLook' } }]);
  },
);

test('a change that was refused as not saved, yet landed, is taken back before the table sleeps', async () => {
  const [at, ada] = await TestTable.create(games, { game: 'golf6', names: ['Ada'] });
  at.store.failing = 'after';
  await expect(ada.send({ type: 'rename', name: 'Eve' })).rejects.toMatchObject({ code: 'not-saved' });
  at.store.failing = undefined;
  await at.restart();
  expect(at.view.members).toMatchObject([{ name: 'Ada' }]);
});
