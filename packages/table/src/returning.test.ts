import { games } from '@facedown/games';
import { describe, expect, test } from 'vitest';
import { historyPage } from './history.ts';
import { namesakeFor } from './returning.ts';
import { TestTable } from './testing/test-table.ts';

const asked = (at, { tokenHash }) => namesakeFor(at.table, at.table.holder(tokenHash));
const seatsIn = async (at) =>
  (await historyPage(at.table)).matches.map(({ players }) =>
    players.map(({ person, name }) => [person, name]),
  );

async function playMatch(at, host, without) {
  await host.send({ type: 'start', without });
  await at.playUntil(() => at.view.phase === 'over');
}

async function afterOneMatch() {
  const [at, ada, bo] = await TestTable.create(games, {
    game: 'golf6',
    names: ['Ada', 'Bo'],
    options: { holes: 1 },
  });
  await playMatch(at, ada);
  return [at, ada, bo];
}

describe('"Is this you?" is asked', () => {
  test.for(['Bo', ' bo ', 'BO', 'B\u043e', 'Ｂｏ'])(
    'of someone who joins as %j while Bo is away',
    async (name) => {
      const [at, , bo] = await afterOneMatch();
      const guest = await at.join(name);
      expect(asked(at, guest)).toBeUndefined();
      bo.disconnect();
      expect(asked(at, guest)).toEqual({ id: 1, name: 'Bo', hasLeft: false });
    },
  );

  test('only until it is answered, and never about a bot or another name', async () => {
    const [at, ada, bo] = await afterOneMatch();
    await ada.send({ type: 'addBot', level: 'easy' });
    bo.disconnect();
    const guests = [await at.join('Bo'), await at.join('Pip'), await at.join('Bob')];
    await guests[0].send({ type: 'dropClaim', member: guests[0].id });
    expect(guests.map((guest) => asked(at, guest))).toEqual([undefined, undefined, undefined]);
  });
});

test('a claim gives nothing until the host confirms it, which can be days later with the claimant away', async () => {
  const [at, ada, bo] = await afterOneMatch();
  await ada.send({ type: 'start' });
  bo.disconnect();
  const [phone, eve] = [await at.join('Bo'), await at.join('Bo')];
  for (const each of [phone, eve]) await each.send({ type: 'claimPlace', member: 1 });
  const confirm = { type: 'handOver', member: 1, to: phone.id };
  await expect(phone.send(confirm)).rejects.toMatchObject({ code: 'host-only' });
  await expect(eve.send({ type: 'dropClaim', member: phone.id })).rejects.toMatchObject({
    code: 'host-only',
  });
  expect([phone.seat, bo.seat]).toEqual([undefined, 1]);

  await at.restart();
  expect(at.member('Bo 2').claims).toEqual({ id: 1, name: 'Bo', hasLeft: false });
  await (await ada.connect()).send(confirm);
  expect([phone.seat, bo.id, at.member('Bo').played, at.member('Bo 3').claims]).toEqual([
    1,
    undefined,
    1,
    undefined,
  ]);
  await expect(ada.send(confirm), 'a second time').rejects.toMatchObject({ code: 'no-such-member' });
});

test('matches played before the confirmation join the record', async () => {
  const [at, ada, bo] = await afterOneMatch();
  bo.disconnect();
  const phone = await at.join('Bo');
  await playMatch(at, ada, [bo.id]);
  await ada.send({ type: 'handOver', member: bo.id, to: phone.id });
  await phone.send({ type: 'rename', name: 'Bob' });
  await ada.send({ type: 'chooseGame', game: 'golf6' });
  const pair = [
    [0, 'Ada'],
    [1, 'Bob'],
  ];
  expect([await seatsIn(at), at.member('Bob').played, at.store.state.departed]).toEqual([
    [pair, pair],
    2,
    [],
  ]);
});

test('someone who leaves and returns again and again has one record', async () => {
  const [at, ada, first] = await afterOneMatch();
  let bo = first;
  for (let time = 0; time < 3; time++) {
    const { id } = bo;
    await bo.send({ type: 'remove', member: id });
    await ada.send({ type: 'chooseGame', game: 'golf6' });
    bo = await at.join('bo');
    expect(asked(at, bo)).toEqual({ id, name: 'Bo', hasLeft: true });
    await ada.send({ type: 'handOver', member: id, to: bo.id });
    await playMatch(at, ada);
  }
  expect((await seatsIn(at)).map(([, second]) => second)).toEqual(
    Array.from({ length: 4 }, () => [bo.id, 'Bo']),
  );
  expect(at.member('Bo').played).toBe(4);
});

test('someone who left in mid-match can be given their seat back', async () => {
  const [at, ada, bo] = await afterOneMatch();
  await ada.send({ type: 'start' });
  await bo.send({ type: 'remove', member: bo.id });
  const back = await at.join('Bo');
  expect(asked(at, back)).toEqual({ id: 1, name: 'Bo', hasLeft: true });
  await ada.send({ type: 'handOver', member: 1, to: back.id });
  await at.playUntil(() => back.legalMoves().length > 0);
  await at.pass(10);
  expect([back.seat, back.legalMoves().length > 0, at.member('Bo').gone]).toEqual([1, true, false]);
});

test.for([
  ['oneself', 3],
  ['a bot', 2],
  ['nobody', 99],
])('a claim to be %s is refused', async ([, member]) => {
  const [at, ada] = await afterOneMatch();
  await ada.send({ type: 'addBot', level: 'easy' });
  await expect((await at.join('Cy')).send({ type: 'claimPlace', member })).rejects.toMatchObject({
    code: 'no-such-member',
  });
});
