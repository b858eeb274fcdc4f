import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { repeat, selfPlay, sum } from '../../packages/engine/src/index.ts';
import { golf } from '../../packages/games/src/index.ts';
import { startFacedown } from '../harness/facedown.ts';
import { median, MIB, quantile, spread, type Row } from '../harness/figures.ts';
import { timeJoin } from '../harness/joining.ts';
import { stockedFolder, type Unfinished } from '../harness/stock.ts';
import type { Scenario } from './scenario.ts';

const TABLES = 100_000;
const STEPS = 10;
const STARTS = 5;
const JOINS = 40;

async function measure(count: number, match: Unfinished): Promise<Row> {
  const DATA_DIR = await stockedFolder(count, match);
  const [starts, joins, sizes]: [number[], number[], number[]] = [[], [], []];
  while (starts.length < STARTS) {
    const start = performance.now();
    const server = await startFacedown({ DATA_DIR });
    // It counts its tables once it is listening, and answers nothing until it has.
    await (await fetch(`${server.url}/healthz`)).text();
    starts.push(performance.now() - start);
    for (let each = 0; each < JOINS; each++) {
      joins.push((await timeJoin(server, joins.length % count, STEPS)).ms);
    }
    sizes.push((await server.memory()).rss);
    await server.stop();
  }
  return {
    'Stored tables': count,
    'Disk MiB': sum(readdirSync(DATA_DIR).map((file) => statSync(join(DATA_DIR, file)).size)) / MIB,
    'Start ms': spread(starts),
    'Join p50 ms': median(joins),
    'Join p90 ms': quantile(joins, 0.9),
    'RSS MiB': median(sizes) / MIB,
  };
}

export const stored: Scenario = {
  about: `Starting, and joining a sleeping table, among many that are ${STEPS} moves in. Takes their number: ${TABLES}.`,
  limitMinutes: () => 10,
  async run({ numbers: [count = TABLES] }) {
    const game = golf.golf6;
    const players = repeat('normal' as const, 4);
    const { header, steps } = selfPlay({ game, bot: await game.loadBot(), players, seed: 'stored' });
    const match = { header, steps: steps.slice(0, STEPS) };
    return { rows: [await measure(STARTS * JOINS, match), await measure(Math.ceil(count), match)] };
  },
};
