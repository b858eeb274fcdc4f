import { games } from '@facedown/games';
import { expect, test } from 'vitest';
import { TABLE_LIMITS } from './limits.ts';
import { AWAY_SECONDS, TestTable } from './testing/test-table.ts';

const kindsFor = (at, { tokenHash }) =>
  at.store.alerts.filter((alert) => alert.tokenHash === tokenHash).map(({ kind }) => kind);
const isOnly = (at, { seat }) => at.table.match.position.waiting.join() === String(seat);

async function atAdasTurn(pace = 'relaxed') {
  const [at, ada, bo] = await TestTable.create(games, { game: 'golf6', names: ['Ada', 'Bo'] });
  await ada.send({ type: 'configure', settings: { pace, title: 'Sundays' } });
  await ada.send({ type: 'start' });
  await at.playUntil(() => isOnly(at, bo));
  await at.playUntil(() => isOnly(at, ada));
  return [at, ada, bo];
}

test('nobody who is looking is alerted', async () => {
  const [at, , bo] = await atAdasTurn();
  await bo.send({ type: 'nudge' });
  expect(at.store.alerts).toEqual([]);
});

test.for(['live', 'relaxed'])(
  'at a %s table a turn alerts someone who is away, until they look',
  async (pace) => {
    const [at, , bo] = await atAdasTurn(pace);
    bo.disconnect();
    await at.playUntil(() => isOnly(at, bo));
    expect(at.store.alerts).toEqual([
      { kind: 'turn', tokenHash: bo.tokenHash, key: expect.any(String), game: 'golf6', title: 'Sundays' },
    ]);
    await bo.connect();
    expect(at.store.alerts).toEqual([]);
  },
);

test('someone is looking while any one of their pages is shown', async () => {
  const [at, ada, bo] = await atAdasTurn();
  at.table.countHidden(bo.tokenHash, 1);
  at.table.count(bo.tokenHash, 1);
  await at.playUntil(() => isOnly(at, bo));
  expect(kindsFor(at, bo)).toEqual([]);
  at.table.count(bo.tokenHash, -1);
  await at.playUntil(() => isOnly(at, ada));
  await at.playUntil(() => isOnly(at, bo));
  expect(kindsFor(at, bo)).toEqual(['turn']);
});

test('a turn that a bot covers alerts nobody', async () => {
  const [at, , bo] = await atAdasTurn('live');
  bo.disconnect();
  await at.pass(AWAY_SECONDS);
  await at.playUntil(() => isOnly(at, bo));
  expect(at.store.alerts).toEqual([]);
});

test('a step that is not stored alerts nobody', async () => {
  const [at, ada, bo] = await atAdasTurn();
  bo.disconnect();
  await ada.move({ type: 'draw', from: 'stock' });
  at.store.failing = 'before';
  await expect(ada.move(ada.legalMoves()[0])).rejects.toMatchObject({ code: 'not-saved' });
  expect(at.store.alerts).toEqual([]);
});

test('nudges in one turn share a key, across a restart', async () => {
  const [at, ada, bo] = await atAdasTurn();
  ada.disconnect();
  await bo.send({ type: 'nudge' });
  await at.restart();
  await at.pass(TABLE_LIMITS.nudgeMs / 1000);
  await (await bo.connect()).send({ type: 'nudge' });
  const [first, second] = at.store.alerts;
  expect([first.kind, first.by, second]).toEqual(['nudge', 'Bo', first]);
});

test('a deal alerts those who are dealt in and away', async () => {
  const [at, ada, bo, cy] = await TestTable.create(games, { game: 'skru', names: ['Ada', 'Bo', 'Cy'] });
  for (const guest of [bo, cy]) guest.disconnect();
  await ada.send({ type: 'start', without: [cy.id, 99] });
  expect([at.view.seats, at.member('Cy').sitsOut]).toEqual([[ada.id, bo.id], false]);
  expect([ada, bo, cy].map((each) => kindsFor(at, each))).toEqual([[], ['match', 'turn'], []]);
});

test.for(games.map(({ id }) => id))('in %s each turn has one alert, with a key of its own', async (game) => {
  const [at, ...people] = await TestTable.create(games, { game, names: ['Ada', 'Bo', 'Cy'] });
  await people[0].send({ type: 'configure', settings: { pace: 'relaxed' } });
  for (const { tokenHash } of people) at.table.countHidden(tokenHash, 1);
  await people[0].send({ type: 'start' });
  const turns = () => at.store.alerts.filter(({ kind }) => kind === 'turn');
  // A turn that comes back to someone, as after a guess in Routines, counts again.
  const counted = people.map(() => ({ last: '', turns: 0 }));
  await at.playUntil(() => {
    const { position, between, game: rules } = at.table.match;
    counted.forEach((count, seat) => {
      const turn = !between && position.waiting.includes(seat) ? rules.turnId(position.state) : '';
      if (turn && turn !== count.last) count.turns++;
      count.last = turn;
    });
    return position.step >= 60 || position.result;
  });
  expect(people.map((person) => kindsFor(at, person).length - 1)).toEqual(counted.map((each) => each.turns));
  expect(new Set(turns().map(({ tokenHash, key }) => tokenHash + key)).size).toBe(turns().length);
});
