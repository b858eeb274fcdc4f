import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fetchRecord } from '@facedown/client';
import { chunk, readRecord } from '@facedown/engine';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { DATABASE_KIND, databaseOfFormat, emptyPlace } from '../testing/database.ts';
import { TestServer } from '../testing/server.ts';
import { sqliteFile } from './data-folder.ts';
import { peek } from './peek.ts';
import { copySqlite } from './sqlite-copy.ts';

const fixture = (name) => new URL(`../fixtures/format-1/${name}`, import.meta.url);

/** The fixture is a SQLite file. Its rows go into a database of this kind, in that format. */
async function releasedDatabase() {
  const place = await emptyPlace();
  const { sql } = await databaseOfFormat(1, place);
  const copy = join(place.dataDir, 'fixture.db');
  copyFileSync(fixture('facedown.db'), copy);
  const source = new Sqlite(copy);
  for (const table of ['tables', 'matches', 'steps']) {
    for (const rows of chunk(source.prepare(`select * from ${table}`).all(), 500))
      await sql.insertInto(table).values(rows).execute();
  }
  source.close();
  // A copy in another folder, since libsql keeps this file open, and a server upgrades none that is.
  const dataDir = join(place.dataDir, 'closed');
  mkdirSync(dataDir);
  if (DATABASE_KIND === 'sqlite') await copySqlite(sqliteFile(place.dataDir), sqliteFile(dataDir));
  await sql.destroy();
  return { ...place, dataDir };
}

test(`format 1 on ${DATABASE_KIND} keeps every seat, view and record, and gains a history with no dates`, async () => {
  const { dataDir, databaseUrl } = await releasedDatabase();
  const server = await TestServer.start({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl });
  onTestFinished(() => server.stop());

  for (const { game, code, replay, seats } of JSON.parse(readFileSync(fixture('tables.json'), 'utf8'))) {
    const record = readRecord(readFileSync(fixture(`${game}.json`), 'utf8'));
    const players = await Promise.all(seats.map(({ token }) => server.join(code, { token })));
    const [host] = players;
    expect(players.map(({ token, view }) => ({ token, view }))).toMatchObject(seats);
    expect(readRecord(await fetchRecord(server.url, replay))).toEqual(record);
    expect(host.table.settings).toMatchObject({ title: '', pace: 'live', turnHours: 0 });

    const { scores, winners } = record.ending.result;
    const finishers = record.names.map((name, seat) => ({
      name,
      score: scores[seat],
      won: winners.includes(seat),
    }));
    expect(await host.history()).toMatchObject([{ id: replay, game, endedAt: null, players: finishers }]);
    expect((await peek(server.running.database, code)).waiting).toEqual(
      host.frame.waiting.map((seat) => host.table.seats[seat]),
    );
    await host.command({ type: 'say', text: 'Back again' });
    await host.command({ type: 'stop' });
    expect((await host.history()).map(({ endedAt }) => typeof endedAt)).toEqual(['number', 'object']);
    await server.closeClients();
  }
});
