/**
 * Tries damaged input on a server of its own, and on the product's readers. None may cause a crash, a 5xx, a logged
 * fault, a change to a locked table, or a table that cannot be woken. A command, route, setting or reader that is left
 * out fails the run.
 *
 *   npm run fuzz -- [--count 100000] [--seed 1]
 */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { ticketToWatch } from '@facedown/client/routes';
import { pick, repeat, seededRng } from '@facedown/engine';
import { games } from '@facedown/games';
import { PushService } from '@facedown/server/testing/push-service';
import Sqlite from 'libsql';
import { readOnly } from '../../../apps/server/src/storage/data-folder.ts';
import { ServerProcess } from '../../process.ts';
import { readFlags } from '../flags.ts';
import { queryOn, type Query } from '../stored.ts';
import { adminTarget } from './admin.ts';
import { browserStorage } from './browser-storage.ts';
import { checkCommandSeeds, COMMAND_TYPES } from './commands.ts';
import { createLockedTable } from './locked-table.ts';
import { OpenTables } from './open-tables.ts';
import { checkReaders } from './reader-list.ts';
import { contracts, parcels, records, ruleSets, savedMatches } from './readers.ts';
import { createSamples, METRICS_TOKEN } from './route-seeds.ts';
import { routeTarget } from './routes.ts';
import { socketTargets } from './sockets.ts';
import { storedRowTarget } from './stored-rows.ts';
import { storedTableTarget } from './stored-tables.ts';
import type { Target } from './target.ts';
import { callLinks, envFiles, languages, lines, links, names } from './typed.ts';

/** Of every 200 inputs. */
const SHARES = {
  intents: 36,
  frames: 14,
  commands: 24,
  moves: 8,
  routes: 32,
  admin: 1,
  records: 8,
  contracts: 16,
  ruleSets: 7,
  parcels: 3,
  savedMatches: 3,
  storedTables: 7,
  storedRows: 1,
  browserStorage: 12,
  envFiles: 7,
  links: 7,
  callLinks: 5,
  names: 3,
  lines: 3,
  languages: 3,
};
type Name = keyof typeof SHARES;
const TIMEOUT_MS = 30_000;

const { count, seed } = readFlags(100_000);
checkCommandSeeds();
checkReaders();
const pushService = await PushService.start();
const server = await ServerProcess.start({
  AWAY_SECONDS: '86400',
  TRUST_PROXY: '1',
  METRICS_TOKEN,
  // Whatever endpoint an input names, only this stand-in on loopback is taken.
  PUSH_SERVICES: pushService.host,
});
/** Its rows are damaged on purpose, so it may log faults. */
const damagedServer = await ServerProcess.start({ AWAY_SECONDS: '86400' });

function snapshot(query: Query, codes: readonly string[]): object[] {
  const steps =
    'select steps.* from steps join matches on id = match_id where code = ? order by id, steps.number';
  return codes.map((code) => ({
    table: query('select watch_key, state from tables where code = ?', code),
    matches: query('select * from matches where code = ? order by id', code),
    steps: query(steps, code),
    chat: query('select * from chat where code = ? order by number', code),
  }));
}

async function withTimeout(answer: ReturnType<Target>): Promise<string> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('There was no answer.')), TIMEOUT_MS);
  });
  return Promise.race([answer, late]).finally(() => clearTimeout(timer));
}

/** Returns, for each target, how often each outcome came. */
async function tryInputs(targets: Record<Name, Target>): Promise<Map<Name, Map<string, number>>> {
  const weighted = Object.entries(SHARES).flatMap(([name, share]) => repeat(name as Name, share));
  const tallies = new Map(weighted.map((name) => [name, new Map<string, number>()]));

  async function tryInput(input: number, name: Name, answer: () => ReturnType<Target>): Promise<void> {
    try {
      const outcome = await withTimeout(answer());
      const tally = tallies.get(name);
      tally?.set(outcome, (tally.get(outcome) ?? 0) + 1);
      assert.doesNotMatch(server.stderr, /"level":"error"/);
    } catch (cause) {
      throw new Error(`Input ${input} of seed ${seed} failed, among ${name}.\n${server.stderr}`, { cause });
    }
  }

  // The server looks for admin requests only five times a second, so the other inputs do not wait for them.
  const late: Promise<void>[] = [];
  for (let input = 1; input <= count; input++) {
    const rng = seededRng(`fuzz:${seed}:${input}`);
    const name = pick(weighted, rng);
    const trying = tryInput(input, name, () => targets[name](rng));
    if (name === 'admin') {
      trying.catch(() => {});
      late.push(trying);
    } else await trying;
    if (input % 10_000 === 0) console.error(`${input} of ${count} inputs`);
  }
  await Promise.all(late);
  return tallies;
}

const database = new Sqlite(readOnly(join(server.dataDir, 'facedown.db')), { timeout: TIMEOUT_MS });
const query = queryOn(database);
/** Of every table that should exist. */
const codes = new Set<string>();
const openTables = new OpenTables(server.url, query, codes);

try {
  const lockedTables = await Promise.all(
    games.map((game) => createLockedTable(server.url, game, seededRng(seed + game.id))),
  );
  const locked = lockedTables.map(({ code }) => code);
  const before = snapshot(query, locked);
  const samples = await createSamples(server.url, pushService.device('').subscription);
  for (const code of [...locked, samples.lobby.code]) codes.add(code);

  const tallies = await tryInputs({
    ...socketTargets(server.url, lockedTables),
    commands: openTables.commands,
    moves: openTables.moves,
    routes: await routeTarget(server, lockedTables, samples, codes),
    admin: adminTarget(server, codes),
    storedRows: await storedRowTarget(damagedServer),
    storedTables: storedTableTarget(query),
    records,
    contracts,
    ruleSets,
    parcels,
    savedMatches,
    browserStorage,
    envFiles,
    links,
    callLinks,
    names,
    lines,
    languages,
  });
  await openTables.close();
  assert.equal((await fetch(`${server.url}/healthz`)).status, 200);

  await server.restart();
  const tables = query<{ code: string; key: string }>("select code, state ->> 'watchKey' as key from tables");
  assert.deepEqual(
    new Set(tables.map(({ code }) => code)),
    codes,
    'A refused request made or deleted a table.',
  );
  for (const { key } of tables) await ticketToWatch(server.url, key);
  assert.deepEqual(snapshot(query, locked), before);
  for (const { endpoint } of query<{ endpoint: string }>('select endpoint from push_subscriptions'))
    assert.equal(new URL(endpoint).host, pushService.host);
  await server.kill();
  assert.doesNotMatch(server.stderr, /"level":"error"/);
  for (const line of server.stderr.trim().split('\n')) assert.match(line, /^\{.*\}$/, 'The log is not JSON.');

  console.log(
    `${count} inputs, seed ${seed}: no crash, no 5xx, no locked table changed, all ${tables.length} tables woke.`,
  );
  for (const [name, tally] of tallies) {
    const outcomes = [...tally].toSorted(([, a], [, b]) => b - a).map(([code, times]) => `${code} ${times}`);
    console.log(`  ${name}: ${outcomes.join(', ')}`);
  }
  const refused = COMMAND_TYPES.filter((type) => !openTables.carriedOut.has(type));
  console.log(`Of ${COMMAND_TYPES.length} commands, never carried out: ${refused.join(', ') || 'none'}.`);
} finally {
  await openTables.close();
  database.close();
  await Promise.all([server.stop(), damagedServer.stop()]);
  pushService.stop();
}
