import { copyFileSync, readFileSync } from 'node:fs';
import { fetchRecord } from '@facedown/client';
import { readRecord, seededRng, verifyRecord } from '@facedown/engine';
import { sample } from '@facedown/engine/testing/sample';
import { games } from '@facedown/games';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { sqliteFile } from './storage/data-folder.ts';
import { ManualClock } from './testing/manual-clock.ts';
import { playOn } from './testing/play.ts';
import { TestServer } from './testing/server.ts';

// If one of these fails, somebody's stored tables or records have been broken. Mend the code, never the fixture.
describe.for([
  [1, { tables: 6, matches: 12, finished: 6 }],
  [2, { tables: 6, matches: 12, finished: 6 }],
  [3, { tables: 9, matches: 19, finished: 10 }],
])('format %i', ([format, stored]) => {
  const fixture = (name) => new URL(`fixtures/format-${format}/${name}`, import.meta.url);
  const tables = JSON.parse(readFileSync(fixture('tables.json'), 'utf8'));
  const lasting = format < 3 ? [] : [JSON.parse(readFileSync(fixture('lasting.json'), 'utf8'))];
  const recordOf = (game) => readRecord(readFileSync(fixture(`${game}.json`), 'utf8'));

  const toTheEnd = sample(
    tables.map(({ game }) => game),
    1,
    `format ${format}`,
  );

  const clock = new ManualClock();
  let server;
  beforeAll(async () => {
    server = await TestServer.start({}, { deps: { clock } }, (dataDir) =>
      copyFileSync(fixture('facedown.db'), sqliteFile(dataDir)),
    );
    await server.running.housekeeping.sweep();
  });
  afterEach(() => server.closeClients());
  afterAll(() => server.stop());

  test('the database opens whole', async () => {
    const { sql } = server.running.database;
    const codes = await sql.selectFrom('tables').select('code').orderBy('code').execute();
    const matches = await sql.selectFrom('matches').select('ending').execute();

    const finished = matches.filter(({ ending }) => ending).length;
    expect({ tables: codes.length, matches: matches.length, finished }).toEqual(stored);
    expect(codes.map(({ code }) => code)).toEqual([...tables, ...lasting].map(({ code }) => code).toSorted());
  });

  test.for(lasting)(
    'a lasting table has its league, its chat and its turn’s limit',
    async ({ code, token, ...kept }) => {
      const host = await server.join(code, { token });
      const [history, standings, chat] = [
        await host.history(),
        await host.standings(),
        await host.chatHistory(),
      ];
      expect({ settings: host.table.settings, history, standings, chat }).toMatchObject(kept);
      expect((host.deadline - Date.now()) / 3_600_000).toBeCloseTo(kept.settings.turnHours, 1);
    },
  );

  describe.for(tables)('$game', ({ game, code, watchKey, replay, step, seats, watched }) => {
    test('has a record that verifies, and is the one that the database serves', async () => {
      const record = recordOf(game);
      expect(verifyRecord(games, record).at(-1).result).toEqual(record.ending.result);
      expect(readRecord(await fetchRecord(server.url, replay))).toEqual(record);
    });

    test('gives each token its seat and the view that it had, and plays on', async () => {
      const players = await Promise.all(seats.map(({ token }) => server.join(code, { token })));
      const [host] = players;
      expect(players.map(({ token, view }) => ({ token, view }))).toMatchObject(seats);
      expect((await server.watch(watchKey)).view).toMatchObject(watched);
      expect(host.step).toBe(step);

      if (!toTheEnd.includes(game)) return playOn(players, seededRng(game), () => host.step > step);
      await host.command({ type: 'lastRound' });
      await playOn(players, seededRng(game));
      const record = readRecord(await fetchRecord(server.url, host.replays[1].id));
      expect(verifyRecord(games, record).at(-1).result).toEqual(host.result);
    });
  });
});
