import { setTimeout as sleep } from 'node:timers/promises';
import { createLog } from '../../apps/server/src/log.ts';
import { openDatabase } from '../../apps/server/src/storage/database.ts';
import { repeat, selfPlay } from '../../packages/engine/src/index.ts';
import { golf } from '../../packages/games/src/index.ts';
import { startFacedown } from '../harness/facedown.ts';
import { median, MIB, type Row } from '../harness/figures.ts';
import { codeOf, setTurnEnds, stockedFolder, type Unfinished } from '../harness/stock.ts';
import type { Scenario } from './scenario.ts';

const TABLES = 100_000;
const FEW = 200;
const STEPS = 10;
const IDLE_SECONDS = 30;
/** The limits that run out, and the time over which they are spread. */
const DUE = { count: 200, overMs: 10_000 };
const LOOK_MS = 50;
const DAY_MS = 86_400_000;

/** For each table whose limit runs out, the time from then until a bot's first move for it is stored. */
async function lateness(dataDir: string): Promise<number[]> {
  const first = Date.now() + 5000;
  const dateOf = (index: number): number => first + (index * DUE.overMs) / DUE.count;
  await setTurnEnds(dataDir, DUE.count, dateOf);
  const { sql } = await openDatabase({ dataDir, databaseUrl: undefined }, createLog('silent'));
  const server = await startFacedown({ DATA_DIR: dataDir });
  const waiting = new Map(Array.from({ length: DUE.count }, (_, index) => [codeOf(index), dateOf(index)]));
  const late: number[] = [];
  while (waiting.size > 0) {
    await sleep(LOOK_MS);
    const moved = await sql
      .selectFrom('matches')
      .innerJoin('steps', 'steps.match_id', 'matches.id')
      .select('code')
      .where('code', 'in', [...waiting.keys()])
      .where('steps.number', '=', STEPS + 1)
      .execute();
    for (const { code } of moved) {
      late.push(Date.now() - Number(waiting.get(code)));
      waiting.delete(code);
    }
  }
  await server.stop();
  await sql.destroy();
  return late;
}

async function measure(count: number, match: Unfinished): Promise<Row> {
  const DATA_DIR = await stockedFolder(count, match);
  const server = await startFacedown({ DATA_DIR });
  await sleep(5000);
  const before = await server.usage();
  await sleep(IDLE_SECONDS * 1000);
  const { cpuUs } = await server.usage();
  const { heap, rss } = await server.memory();
  await server.stop();
  const late = await lateness(DATA_DIR);
  return {
    'Sleeping tables': count,
    'Heap MiB': heap / MIB,
    'RSS MiB': rss / MIB,
    'Idle CPU ms a second': (cpuUs - before.cpuUs) / 1000 / IDLE_SECONDS,
    'Limit to move, p50 ms': median(late),
    'Limit to move, least ms': Math.min(...late),
    'Limit to move, most ms': Math.max(...late),
  };
}

export const relaxed: Scenario = {
  about: `An idle server among sleeping relaxed tables, and then ${DUE.count} limits that run out. Takes their number: ${TABLES}.`,
  limitMinutes: () => 10,
  async run({ numbers: [count = TABLES] }) {
    const game = golf.golf6;
    const players = repeat('normal' as const, 4);
    const { header, steps } = selfPlay({ game, bot: await game.loadBot(), players, seed: 'stored' });
    const match = { header, steps: steps.slice(0, STEPS), endsAt: Date.now() + DAY_MS };
    return { rows: [await measure(FEW, match), await measure(Math.max(FEW, Math.ceil(count)), match)] };
  },
};
