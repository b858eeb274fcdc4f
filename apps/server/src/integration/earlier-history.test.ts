import { copyFileSync, readFileSync } from 'node:fs';
import { readRecord, verifyRecord } from '@facedown/engine';
import { findGame, games } from '@facedown/games';
import { afterEach, expect, test } from 'vitest';
import { sqliteFile } from '../storage/data-folder.ts';
import { TestServer } from '../testing/server.ts';

const fixture = (format, name) => new URL(`../fixtures/format-${format}/${name}`, import.meta.url);

let server;
afterEach(() => server.stop());

async function open(format) {
  server = await TestServer.start({}, {}, (dataDir) =>
    copyFileSync(fixture(format, 'facedown.db'), sqliteFile(dataDir)),
  );
  return JSON.parse(readFileSync(fixture(format, 'tables.json'), 'utf8'));
}

test.for([1, 2])('each table of format %i gains its history, with no date', async (format) => {
  for (const { game, code, seats, replay } of await open(format)) {
    const record = readRecord(readFileSync(fixture(format, `${game}.json`), 'utf8'));
    const { state, result } = verifyRecord(games, record).at(-1);
    const rules = findGame(game);
    const host = await server.join(code, { token: seats[0].token });
    const { members } = host.table;
    const players = record.names.map((name, seat) => {
      const { id, bot } = members.find((member) => member.name === name);
      return {
        name,
        bot,
        ...(!bot && { person: id }),
        score: result.scores[seat],
        won: result.winners.includes(seat),
      };
    });
    const rounds = rules.progress(rules.shared(state)).sheet[0].length;
    expect(await host.history()).toMatchObject([
      { id: replay, match: 1, season: 1, game, options: record.options, endedAt: null, rounds, players },
    ]);
    expect(await host.standings()).toEqual(
      members.map(({ name, played, wins }) => ({ name, played, wins })).toSorted((a, b) => b.wins - a.wins),
    );
  }
});

test('a damaged earlier match does not keep its table from opening', async () => {
  const tables = await open(1);
  const { sql } = server.running.database;
  await sql.updateTable('matches').set({ header: '{"game":' }).where('id', '=', tables[0].replay).execute();
  await sql.deleteFrom('steps').where('match_id', '=', tables[1].replay).where('number', '=', 2).execute();
  const histories = [];
  for (const { code, seats } of tables.slice(0, 2))
    histories.push(await (await server.join(code, { token: seats[0].token })).history());
  expect(histories).toMatchObject([[], [{ id: tables[1].replay, rounds: null }]]);
});

test('a history of several pages comes whole, and in the order that it was stored', async () => {
  const [{ code, seats, replay }] = await open(1);
  const { sql } = server.running.database;
  const row = await sql.selectFrom('matches').selectAll().where('id', '=', replay).executeTakeFirst();
  const ids = Array.from({ length: 230 }, (_, index) => `older-${9999 - index}`);
  for (const id of ids)
    await sql
      .insertInto('matches')
      .values({ ...row, id })
      .execute();
  const table = await sql.selectFrom('tables').select('state').where('code', '=', code).executeTakeFirst();
  const state = JSON.parse(table.state);
  const later = {
    ...state,
    matches: state.matches + ids.length,
    replays: [{ ...state.replays[0], match: ids.length + 1 }],
  };
  await sql
    .updateTable('tables')
    .set({ state: JSON.stringify(later) })
    .where('code', '=', code)
    .execute();

  const history = await (await server.join(code, { token: seats[0].token })).history();
  expect(history.toReversed().map(({ id, match }) => [id, match])).toEqual(
    [...ids, replay].map((id, index) => [id, index + 1]),
  );
});
