import { games } from '@facedown/games';
import { expect, test } from 'vitest';
import { TABLE_LIMITS } from './limits.ts';
import { AWAY_SECONDS, TestTable } from './testing/test-table.ts';

const SHOW = { type: 'showReplay', match: 1 };
const seek = (step, more) => ({ type: 'seekReplay', match: 1, step, ...more });

async function watching() {
  const [at, ada, bo] = await TestTable.create(games, { game: 'golf6', names: ['Ada', 'Bo'] });
  for (const command of [{ type: 'start' }, { type: 'stop' }, SHOW, seek(3)]) await ada.send(command);
  return [at, ada, bo];
}

test('only a finished match is shown, and never during another', async () => {
  const [at, ada] = await watching();
  await expect(ada.send({ ...SHOW, match: 2 })).rejects.toMatchObject({ code: 'no-such-replay' });
  await ada.send({ type: 'start' });
  expect(at.view.sharedReplay).toBeNull();
  for (const match of [1, 2])
    await expect(ada.send({ ...SHOW, match })).rejects.toMatchObject({ code: 'match-in-play' });
  await expect(ada.send(seek(4))).rejects.toMatchObject({ code: 'stale' });
});

test('a repeat changes nothing, and a late step does not start it again', async () => {
  const [at, ada] = await watching();
  await ada.send(seek(4, { viewpoint: 1 }));
  await ada.send(seek(5));
  const { state } = at.store;
  await at.pass(1);
  for (const command of [SHOW, seek(5)]) await ada.send(command);
  expect(at.store.state).toEqual(state);
  expect(at.view.sharedReplay).toMatchObject({ match: 1, step: 5, viewpoint: 1 });

  for (let time = 0; time < 2; time++) await ada.send({ type: 'endReplay' });
  await expect(ada.send(seek(6))).rejects.toMatchObject({ code: 'stale' });
  await ada.send(SHOW);
  expect(at.view.sharedReplay).toMatchObject({ step: 0, viewpoint: 'all' });
  expect(at.view.sharedReplay.startedAt).toBeGreaterThan(state.sharedReplay.startedAt);
});

test('it outlasts a restart, but not a long sleep', async () => {
  const [at] = await watching();
  await at.restart();
  expect(at.view.sharedReplay).toMatchObject({ step: 3 });
  await at.table.close();
  await at.pass(TABLE_LIMITS.sharedReplayMs / 1000 + 1);
  await at.restart();
  expect(at.view.sharedReplay).toBeNull();
});

test('a stand-in takes it over, and it ends once nobody is left who could', async () => {
  const [at, ada, bo] = await watching();
  await expect(bo.send(seek(9))).rejects.toMatchObject({ code: 'host-only' });
  ada.disconnect();
  await at.pass(AWAY_SECONDS);
  await at.join('Eve');
  await bo.send(seek(9));
  bo.disconnect();
  await at.pass(AWAY_SECONDS - 1);
  expect(at.view.sharedReplay).toMatchObject({ step: 9 });
  await at.pass(1);
  expect([at.view.sharedReplay, at.store.state.sharedReplay]).toEqual([null, null]);
});

test('it goes on under the next host, and ends when the last person leaves for good', async () => {
  const [at, ada, bo] = await watching();
  await ada.send({ type: 'remove', member: ada.id });
  await bo.send(seek(4));
  await bo.send({ type: 'remove', member: bo.id });
  expect(at.view.sharedReplay).toBeNull();
});
