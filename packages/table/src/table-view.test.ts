import { games } from '@facedown/games';
import { describe, expect, test } from 'vitest';
import { TABLE_LIMITS } from './limits.ts';
import { AWAY_SECONDS, TestTable } from './testing/test-table.ts';

const lobby = () => TestTable.create(games, { game: 'golf6', names: ['Ada', 'Bo'] });

async function detailFor(at, token) {
  const { code, detail } = await at.present(token).catch((error) => error);
  expect(code).toBe('seat-lost');
  return detail;
}

describe('a token that has lost its place is told why, even after a restart', () => {
  test.for([
    ['removed', (_, ada, bo) => ada.send({ type: 'remove', member: bo.id })],
    ['left', (_, __, bo) => bo.send({ type: 'remove', member: bo.id })],
    ['moved', async (at, _, bo) => (await at.present(await bo.send({ type: 'moveSeat' }))).connect()],
    [
      'handed-over',
      async (at, ada, bo) => {
        bo.disconnect();
        await ada.send({ type: 'handOver', member: bo.id, to: (await at.join('Cy')).id });
      },
    ],
  ])('%s', async ([why, lose]) => {
    const [at, ada, bo] = await lobby();
    await ada.send({ type: 'start' });
    await lose(at, ada, bo);
    await at.restart();
    expect(await detailFor(at, bo.token)).toEqual({ why });
  });

  test('reclaimed', async () => {
    const [at, ada] = await TestTable.create(games, { game: 'golf6', names: ['Ada'] });
    ada.disconnect();
    const other = await at.join('Cy');
    await other.send({ type: 'handOver', member: ada.id, to: other.id });
    await ada.connect();
    expect(await detailFor(at, other.token)).toEqual({ why: 'reclaimed' });
  });

  test('until so many others have lost theirs', async () => {
    const [at, ada, bo] = await lobby();
    await ada.send({ type: 'remove', member: bo.id });
    for (let count = 0; count < TABLE_LIMITS.lostTokens; count++)
      await ada.send({ type: 'remove', member: (await at.join('Cy')).id });
    expect(await detailFor(at, bo.token)).toEqual({});
  });
});

test('a stranger is told beforehand just what a join would be told', async () => {
  const [at, ada] = await lobby();
  const both = async () => [
    (await detailFor(at, 'unknown')).join,
    await at.join('Cy').then(
      () => undefined,
      ({ code }) => code,
    ),
  ];
  expect(await both()).toEqual([undefined, undefined]);
  while (at.view.members.length < TABLE_LIMITS.members) await at.join('Di');
  expect(await both()).toEqual(['table-full', 'table-full']);
  await ada.send({ type: 'configure', settings: { locked: true } });
  expect(await both()).toEqual(['table-locked', 'table-locked']);
});

test('everybody is shown when a bot will cover, unless the match is paused or waits', async () => {
  const [at, ada, bo] = await lobby();
  await ada.send({ type: 'start' });
  bo.disconnect();
  const due = at.clock.now() + AWAY_SECONDS * 1000;
  expect([at.member('Ada').coverAt, at.member('Bo').coverAt]).toEqual([undefined, due]);
  await ada.send({ type: 'pause', paused: true });
  expect(at.member('Bo').coverAt).toBeUndefined();
  await ada.send({ type: 'pause', paused: false });
  await at.pass(AWAY_SECONDS - 1);
  expect(at.member('Bo')).toMatchObject({ coverAt: due, covered: false });
  await at.pass(1);
  expect(at.member('Bo').covered).toBe(true);
  ada.disconnect();
  expect(at.view.members.map(({ coverAt }) => coverAt)).toEqual([undefined, undefined]);
});

test('a match that the host shortened says so, even after a restart', async () => {
  const [at, ada] = await lobby();
  await ada.send({ type: 'start' });
  expect(at.view.shortened).toBe(false);
  await ada.send({ type: 'lastRound' });
  await at.restart();
  expect(at.view.shortened).toBe(true);
});
