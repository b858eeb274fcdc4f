import { chunk } from '@facedown/engine';
import { games } from '@facedown/games';
import { describe, expect, test } from 'vitest';
import { historyPage } from './history.ts';
import { TABLE_LIMITS } from './limits.ts';
import { FailingStore } from './testing/failing-store.ts';
import { TestTable } from './testing/test-table.ts';

const open = (game, names, options) => TestTable.create(games, { game, names, options });
const standings = (at) => [...at.store.state.members, ...at.store.state.departed];
const total = (lines, field) => lines.reduce((sum, line) => sum + line[field], 0);
const recordOf = ({ name, played, wins }) => ({ name, played, wins });

async function playMatch(at, host) {
  await host.send({ type: 'start' });
  await at.playUntil(() => at.view.phase === 'over');
}

describe('wins stay', () => {
  test('when the winner leaves', async () => {
    const [at, ...people] = await open('golf6', ['Ada', 'Bo', 'Cy'], { holes: 1 });
    await playMatch(at, people[0]);
    const [seat] = at.view.winners;
    const record = recordOf(at.view.members[seat]);
    await people[seat].send({ type: 'remove', member: people[seat].id });
    await playMatch(
      at,
      people.find(({ id }) => id === at.view.host),
    );
    expect(at.store.state.departed).toEqual([{ ...record, id: seat, wins: 1 }]);
  });

  test('when a latecomer takes the seat of a bot that has won', async () => {
    const [at, ada] = await open('golf6', ['Ada'], { holes: 2 });
    await ada.send({ type: 'addBot', level: 'easy' });
    while (at.member('Pip').wins === 0) await playMatch(at, ada);
    const record = recordOf(at.member('Pip'));
    await ada.send({ type: 'start' });
    await at.playUntil(() => at.table.match.between);
    await (await at.join('Bo')).send({ type: 'takeSeat', seat: 1 });
    const { matches } = await historyPage(at.table);
    const won = matches.filter(({ players }) => players.some((each) => each.name === 'Pip' && each.won));
    expect([matches.length, won.length, at.member('Bo').wins]).toEqual([record.played, record.wins, 0]);
  });

  test('when a place is handed to someone who has wins of their own', async () => {
    const [at, ada, bo, cy] = await open('golf6', ['Ada', 'Bo', 'Cy'], { holes: 1 });
    while (at.member('Bo').wins === 0 || at.member('Cy').wins === 0) await playMatch(at, ada);
    const both = [at.member('Bo'), at.member('Cy')];
    bo.disconnect();
    const handOver = { type: 'handOver', member: bo.id, to: cy.id };
    await expect(ada.send(handOver), 'they played each other').rejects.toMatchObject({
      code: 'already-seated',
    });

    await ada.send({ type: 'chooseGame', game: 'golf6' });
    await ada.send(handOver);
    expect(standings(at).map(recordOf).slice(1)).toEqual([
      { name: 'Bo', played: total(both, 'played'), wins: total(both, 'wins') },
    ]);
  });

  test('however many have left', async () => {
    const [at, ada] = await open('golf6', ['Ada'], { holes: 1 });
    const names = Array.from({ length: TABLE_LIMITS.departed + 5 }, (_, count) => `Guest ${count}`);
    for (const some of chunk(names, 5)) {
      const guests = [];
      for (const name of some) guests.push(await at.join(name));
      await ada.send({ type: 'start' });
      await ada.send({ type: 'stop' });
      for (const guest of guests) await guest.send({ type: 'remove', member: guest.id });
    }
    const { matches } = await historyPage(at.table);
    const listed = matches.toReversed().flatMap(({ players }) => players.slice(1).map(({ name }) => name));
    expect([listed, at.store.state.departed.map(({ name }) => name)]).toEqual([names, names.slice(5)]);
  });
});

test('each winner of a match gets a whole win', async () => {
  const golf = games.find(({ id }) => id === 'golf6');
  const turn = (state) => {
    const next = golf.turn(state);
    return next.kind === 'over' ? { ...next, result: { ...next.result, winners: [0, 2] } } : next;
  };
  const table = { game: 'golf6', names: ['Ada', 'Bo', 'Cy', 'Di'], options: { holes: 1 } };
  const [at, ada, bo, cy] = await TestTable.create([{ ...golf, turn }], table);
  await playMatch(at, ada);
  await ada.send({ type: 'orderSeats', members: [cy.id, bo.id] });
  await playMatch(at, ada);
  const lines = standings(at).map(({ name, played, wins }) => `${name} ${wins}/${played}`);
  expect(lines).toEqual(['Ada 2/2', 'Cy 1/2', 'Bo 1/2', 'Di 0/2']);
});

describe('the order of the seats', () => {
  const order = (...members) => ({ type: 'orderSeats', members });

  test('lasts through a restart and a rematch, and never changes a match that has been dealt', async () => {
    const [at, ada, bo, cy] = await open('golf6', ['Ada', 'Bo', 'Cy'], { holes: 1 });
    await ada.send(order(2, 0, 1));
    await at.restart();
    for (const device of [ada, bo, cy]) await device.connect();
    await playMatch(at, ada);
    await ada.send({ type: 'start' });
    expect(at.table.match.header.names).toEqual(['Cy', 'Ada', 'Bo']);

    await expect(ada.send(order(0, 1, 2))).rejects.toMatchObject({ code: 'match-in-play' });
    await at.playUntil(() => at.view.phase === 'over');
    await ada.send(order(1, 0, 2));
    expect(at.view).toMatchObject({ phase: 'over', seats: [2, 0, 1] });
    await ada.send({ type: 'start' });
    expect(at.view.seats).toEqual([1, 0, 2]);
  });

  test.for([
    ['two swap', [3, 0], [3, 2, 0, 4]],
    ['one has left and one has joined', [3, 2, 1, 0], [3, 2, 0, 4]],
    ['one is named twice', [4, 0, 4, 2, 3], [4, 0, 2, 3]],
    ['nobody is named', [], [0, 2, 3, 4]],
  ])('is the same when sent again: %s', async ([, members, seats]) => {
    const [at, ada, bo] = await open('golf6', ['Ada', 'Bo', 'Cy', 'Di']);
    await bo.send({ type: 'remove', member: bo.id });
    await at.join('Eve');
    for (let time = 0; time < 2; time++) {
      await ada.send(order(...members));
      expect(at.view.seats).toEqual(seats);
    }
  });
});

test('sitting out lasts one match', async () => {
  const [at, ada, bo] = await open('golf6', ['Ada', 'Bo', 'Cy'], { holes: 1 });
  await bo.send({ type: 'sitOut', member: bo.id, out: true });
  await playMatch(at, ada);
  expect(bo.seat).toBeUndefined();
  await ada.send({ type: 'start' });
  expect(bo.seat).toBe(1);
  await bo.send({ type: 'sitOut', member: bo.id, out: true });
  await at.playUntil(() => at.view.phase === 'over');
  await ada.send({ type: 'start' });
  expect(bo.seat).toBeUndefined();
});

describe('the choice of who opens', () => {
  const chooseCy = () =>
    open('routines', ['Ada', 'Bo', 'Cy', 'Di']).then(async (all) => {
      await all[1].send({ type: 'chooseGame', game: 'routines', options: { firstPlayer: 2 } });
      return all;
    });
  const ways = [
    ['leaves', (member) => ({ type: 'remove', member })],
    ['sits out', (member) => ({ type: 'sitOut', member, out: true })],
  ];

  test.for(ways)('follows the person when an earlier player %s', async ([, go]) => {
    const [at, ada, bo, cy] = await chooseCy();
    await bo.send(go(bo.id));
    await at.restart();
    await ada.send({ type: 'start' });
    expect([at.table.match.position.waiting, cy.seat]).toEqual([[1], 1]);
  });

  test('follows the person when the seats are ordered', async () => {
    const [at, ada, , cy] = await chooseCy();
    await ada.send({ type: 'orderSeats', members: [2, 3, 1, 0] });
    await ada.send({ type: 'start' });
    expect([at.table.match.position.waiting, cy.seat]).toEqual([[0], 0]);
  });

  test.for(ways)('is random, and says so, when that person %s', async ([, go]) => {
    const [at, ada, , cy] = await chooseCy();
    await cy.send(go(cy.id));
    expect(at.view).toMatchObject({ lapsedOptions: ['firstPlayer'] });
    expect(at.view.chosenOptions).toEqual({});
    await ada.send({ type: 'start' });
    expect(at.table.match.header.options.firstPlayer).toBe('random');
  });
});

test.for([3, 7])(
  'three players can save %i contracts, which are checked against those dealt in',
  async (count) => {
    const [at, ada] = await open('thwart', ['Ada', 'Bo', 'Cy']);
    await ada.send({ type: 'chooseGame', game: 'thwart', options: { contracts: 'set3\n'.repeat(count) } });
    await ada.send({ type: 'start' });
    await ada.send({ type: 'stop' });
    while (at.view.members.length <= count) await ada.send({ type: 'addBot', level: 'easy' });
    await expect(ada.send({ type: 'start' })).rejects.toMatchObject({
      code: 'bad-option',
      detail: { cause: 'too-few' },
    });
  },
);

test('past its cap a table refuses a new match, with the reason, and keeps all that it has', async () => {
  const [young] = await open('golf6', ['Ada', 'Bo'], { holes: 1 });
  const at = await TestTable.wake(
    games,
    new FailingStore({ ...young.store.state, matches: TABLE_LIMITS.matches - 1 }),
  );
  const [ada] = await Promise.all(young.devices.map(({ token }) => at.device(token).connect()));
  await playMatch(at, ada);
  const before = at.store.state;
  await expect(ada.send({ type: 'start' })).rejects.toMatchObject({
    code: 'too-many-matches',
    detail: { max: TABLE_LIMITS.matches },
  });
  expect([at.store.state, at.store.matches.size]).toEqual([before, 1]);
});
