/**
 * Tries damaged input on a server of its own, and on the readers of records and contracts. None may cause a crash,
 * a 5xx, a logged fault or a change to a table.
 *
 *   npm run fuzz -- [--count 100000] [--seed 1]
 */
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { at, pick, seededRng } from '@facedown/engine';
import { games } from '@facedown/games';
import { PushService } from '@facedown/server/testing/push-service';
import { DIST, ServerProcess } from '../../process.ts';
import { readFlags } from '../flags.ts';
import { readStored } from '../stored.ts';
import { contracts, records } from './readers.ts';
import { routeTarget } from './routes.ts';
import { createLockedTable } from './locked-table.ts';
import { socketTargets } from './sockets.ts';
import type { Target } from './target.ts';

/** Of every ten inputs. */
const SHARES = { intents: 4, routes: 2, frames: 1, records: 1, contracts: 2 };
const TIMEOUT_MS = 30_000;

const { count, seed } = readFlags(100_000);
const pushService = await PushService.start();
const server = await ServerProcess.start({
  AWAY_SECONDS: '86400',
  TRUST_PROXY: '1',
  PUSH_SERVICES: pushService.host,
});

function snapshot(): { tables: object[]; matches: object[]; steps: object[]; chat: object[] } {
  return readStored(server.dataDir, (query) => ({
    tables: query('select code, watch_key, state from tables order by rowid'),
    matches: query('select * from matches order by id'),
    steps: query('select * from steps order by match_id, number'),
    chat: query('select * from chat order by code, number'),
  }));
}

async function withTimeout(answer: ReturnType<Target>): Promise<string> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('There was no answer.')), TIMEOUT_MS);
  });
  return Promise.race([answer, late]).finally(() => clearTimeout(timer));
}

try {
  const lockedTables = await Promise.all(
    games.map((game) => createLockedTable(server.url, game, seededRng(seed + game.id))),
  );
  const files = [`/assets/${at(readdirSync(join(DIST, 'web', 'assets')), 0)}`, '/LICENSES.md'];
  const { subscription } = pushService.device('');
  const before = snapshot();
  let created = 0;
  const targets: Record<string, Target> = {
    ...socketTargets(server.url, lockedTables),
    routes: routeTarget(server.port, { lockedTables, files, subscription, created: () => created++ }),
    records,
    contracts,
  };
  const weighted = Object.entries(SHARES).flatMap(([name, share]) => Array<string>(share).fill(name));
  const tallies = new Map(weighted.map((name) => [name, new Map<string, number>()]));

  for (let input = 1; input <= count; input++) {
    const rng = seededRng(`fuzz:${seed}:${input}`);
    const name = pick(weighted, rng);
    try {
      const outcome = await withTimeout((targets[name] as Target)(rng));
      const tally = tallies.get(name);
      tally?.set(outcome, (tally.get(outcome) ?? 0) + 1);
      assert.doesNotMatch(server.stderr, /"level":"error"/);
    } catch (cause) {
      throw new Error(`Input ${input} of seed ${seed} failed, among ${name}.\n${server.stderr}`, { cause });
    }
    if (input % 10_000 === 0) console.error(`${input} of ${count} inputs`);
  }

  assert.equal((await fetch(`${server.url}/healthz`)).status, 200);
  await server.kill();
  for (const line of server.stderr.trim().split('\n')) assert.match(line, /^\{.*\}$/, 'The log is not JSON.');
  const after = snapshot();
  assert.equal(after.tables.splice(lockedTables.length).length, created, 'A refused request made a table.');
  assert.deepEqual(after, before);

  console.log(`${count} inputs, seed ${seed}: no crash, no 5xx, no table changed.`);
  for (const [name, tally] of tallies) {
    const outcomes = [...tally].toSorted(([, a], [, b]) => b - a).map(([code, times]) => `${code} ${times}`);
    console.log(`  ${name}: ${outcomes.join(', ')}`);
  }
} finally {
  await server.stop();
  pushService.stop();
}
