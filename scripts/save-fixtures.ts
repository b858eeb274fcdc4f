/**
 * Saves a database, its seats and a record of each game, for every later version to prove that it still reads them.
 * Run it once for each new format. What a released version saved is never made again.
 *
 *   npx tsx scripts/save-fixtures.ts apps/server/src/fixtures/format-4
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Sqlite from 'libsql';
import { sqliteFile } from '../apps/server/src/storage/data-folder.ts';
import { caughtUp, playOn } from '../apps/server/src/testing/play.ts';
import { ManualClock } from '../apps/server/src/testing/manual-clock.ts';
import { testSpecs } from '../apps/server/src/testing/specs.ts';
import { TestServer } from '../apps/server/src/testing/server.ts';
import { fetchRecord } from '../packages/client/src/index.ts';
import { at, seededRng, type Options } from '../packages/engine/src/index.ts';

const STEPS_INTO_REMATCH = 11;

const [given] = process.argv.slice(2);
if (!given) throw new Error('Name a folder that does not exist yet.');
const folder = resolve(given);
mkdirSync(folder);

// The fixture's limit must not run out when it is opened, so its tests have this clock too.
const server = await TestServer.start({}, { deps: { clock: new ManualClock() } });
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

// One table with all that lasts: a title, seasons, a leaver, a new phone, chat, and a relaxed turn with a limit.
const [ada, ...guests] = await server.lobby('golf6', 3, { holes: 1 });
const [bo, cy] = [at(guests, 0), at(guests, 1)];
await ada.start();
await playOn([ada, bo, cy], seededRng('first'));
await ada.command({ type: 'newSeason', season: 2 });
await Promise.all([bo.close(), cy.leave()]);
const phone = await server.join(ada.code, { name: 'Bo' });
await ada.command({ type: 'start', without: [Number(bo.member)] });
await playOn([ada, phone], seededRng('second'));
await ada.command({ type: 'handOver', member: Number(bo.member), to: Number(phone.member) });
await ada.command({ type: 'configure', settings: { title: 'ليلة Sunday', pace: 'relaxed', turnHours: 48 } });
await ada.command({ type: 'say', text: 'Until next week' });
await server.closeClients();
const host = await server.join(ada.code, { token: ada.token });
await host.start();
const lasting = {
  code: host.code,
  token: host.token,
  settings: host.table.settings,
  history: await host.history(),
  standings: await host.standings(),
  chat: await host.chatHistory(),
};
writeFileSync(join(folder, 'lasting.json'), `${JSON.stringify(lasting, null, 1)}\n`);
await server.closeClients();

writeFileSync(join(folder, 'tables.json'), `${JSON.stringify(tables, null, 1)}\n`);
const database = new Sqlite(sqliteFile(server.dataDir));
database.prepare('vacuum into ?').run([sqliteFile(folder)]);
database.close();
await server.stop();
