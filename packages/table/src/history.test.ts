import { games } from '@facedown/games';
import { expect, test } from 'vitest';
import { historyPage } from './history.ts';
import { TABLE_LIMITS } from './limits.ts';
import { AWAY_SECONDS, TestTable } from './testing/test-table.ts';

const open = (options = { holes: 1 }) =>
  TestTable.create(games, { game: 'golf6', names: ['Ada', 'Bo'], options });

test('a match is listed with its date, rules, rounds and scores, under the latest names', async () => {
  const [at, ada, bo] = await open({ holes: 9 });
  await ada.send({ type: 'addBot', level: 'easy' });
  await ada.send({ type: 'start' });
  await ada.send({ type: 'lastRound' });
  await at.playUntil(() => at.view.phase === 'over');
  const [{ scores, winners }, endedAt] = [at.view, at.clock.date()];
  await at.pass(60);
  await bo.send({ type: 'rename', name: 'Bob' });

  const players = [
    { person: 0, name: 'Ada', playedAs: 'Ada', bot: '' },
    { person: 1, name: 'Bob', playedAs: 'Bo', bot: '' },
    { person: 2, name: 'Pip', playedAs: 'Pip', bot: 'easy' },
  ].map((player, seat) => ({ ...player, score: scores[seat], won: winners.includes(seat) }));
  const { id } = at.table.match;
  expect((await historyPage(at.table)).matches).toMatchObject([
    { id, game: 'golf6', options: { holes: 9 }, rounds: 1, season: 1, endedAt, stopped: false, players },
  ]);
});

test('an ending that was refused as not saved is not listed, even if it landed', async () => {
  const [at, ada] = await open();
  await ada.send({ type: 'start' });
  at.store.failing = 'after';
  await expect(ada.send({ type: 'stop' })).rejects.toMatchObject({ code: 'not-saved' });
  expect((await historyPage(at.table)).matches).toEqual([]);
});

test('a long history comes in pages that miss nothing', async () => {
  const [at, ada] = await open();
  for (let match = 0; match < 130; match++) for (const type of ['start', 'stop']) await ada.send({ type });
  const first = await historyPage(at.table);
  const second = await historyPage(at.table, first.matches.at(-1).match);
  expect([first.hasOlder, second.hasOlder]).toEqual([true, false]);
  expect([...first.matches, ...second.matches].map(({ match }) => match)).toEqual(
    Array.from({ length: 130 }, (_, index) => 130 - index),
  );
});

test('only the host starts a season, once, between matches, and after one has been played', async () => {
  const [at, ada, bo] = await open();
  const refusalOf = (who, season) => who.send({ type: 'newSeason', season }).catch(({ code }) => code);
  expect(await refusalOf(ada, 2)).toBe('season-empty');
  await ada.send({ type: 'start' });
  expect(await refusalOf(ada, 2)).toBe('match-in-play');
  await at.playUntil(() => at.view.phase === 'over');
  ada.disconnect();
  await at.pass(AWAY_SECONDS);
  expect([at.view.host, await refusalOf(bo, 2)]).toEqual([bo.id, 'host-only']);
  await ada.connect();
  expect([await refusalOf(ada, 2), await refusalOf(ada, 2)]).toEqual([undefined, 'stale']);

  expect([at.view.season, at.view.members.map(({ played }) => played)]).toEqual([2, [0, 0]]);
  for (const type of ['start', 'stop']) await ada.send({ type });
  expect((await historyPage(at.table)).matches.map(({ season }) => season)).toEqual([2, 1]);
});

test.for([
  ['  Sunday\n cards ', 'Sunday cards'],
  ['\u202Eليلة السبت', 'ليلة السبت'],
  ['<b>=1+1</b>', '<b>=1+1</b>'],
  [' \u200B ', ''],
  ['👨‍👩‍👧'.repeat(TABLE_LIMITS.titleLength), '👨‍👩‍👧'.repeat(TABLE_LIMITS.titleLength)],
  ['x'.repeat(TABLE_LIMITS.titleLength + 1), 'title-too-long'],
])('the title %j is read as %j', async ([title, outcome]) => {
  const [at, ada] = await open();
  const refused = await ada.send({ type: 'configure', settings: { title } }).catch(({ code }) => code);
  expect(refused ?? at.view.settings.title).toBe(outcome);
});
