/**
 * Saves a database, its seats and a record of each game, for every later version to prove that it still reads them.
 * Run it once for each new format. What a released version saved is never made again.
 *
 *   npx tsx scripts/save-fixtures.ts apps/server/src/fixtures/format-3
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Sqlite from 'libsql';
import { sqliteFile } from '../apps/server/src/storage/data-folder.ts';
import { caughtUp, playOn } from '../apps/server/src/testing/play.ts';
import { testSpecs } from '../apps/server/src/testing/specs.ts';
import { TestServer } from '../apps/server/src/testing/server.ts';
import { fetchRecord } from '../packages/client/src/index.ts';
import { at, seededRng, type Options } from '../packages/engine/src/index.ts';

const STEPS_INTO_REMATCH = 11;

const [given] = process.argv.slice(2);
if (!given) throw new Error('Name a folder that does not exist yet.');
const folder = resolve(given);
mkdirSync(folder);

const server = await TestServer.start();
const tables = [];
for (const { game, quick } of testSpecs) {
  // People only: a bot's moves may change from one version to the next.
  const players = await server.lobby(game.id, 3, quick as Options);
  const [host] = players;
  const rng = seededRng(game.id);
  await host.start();
  await playOn(players, rng);
  await host.start();
  await playOn(players, rng, () => host.step >= STEPS_INTO_REMATCH);
  const eye = await server.watch(host.watchKey);
  await caughtUp([...players, eye]);

  const replay = at(host.replays, 0).id;
  writeFileSync(join(folder, `${game.id}.json`), await fetchRecord(server.url, replay));
  const { code, watchKey, step } = host;
  const seats = players.map(({ token, view }) => ({ token, view }));
  tables.push({ game: game.id, code, watchKey, replay, step, seats, watched: eye.view });
}
await server.closeClients();

writeFileSync(join(folder, 'tables.json'), `${JSON.stringify(tables, null, 1)}\n`);
const database = new Sqlite(sqliteFile(server.dataDir));
database.prepare('vacuum into ?').run([sqliteFile(folder)]);
database.close();
await server.stop();
