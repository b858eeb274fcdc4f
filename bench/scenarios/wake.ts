import { at } from '../../packages/engine/src/index.ts';
import { games } from '../../packages/games/src/index.ts';
import { SNAPSHOT_STEPS } from '../../packages/table/src/live-match.ts';
import { startFacedown } from '../harness/facedown.ts';
import { median, type Row } from '../harness/figures.ts';
import { timeJoin, type Join } from '../harness/joining.ts';
import { longest, stalled } from '../harness/long-matches.ts';
import { addSteps, stockedFolder, type Unfinished } from '../harness/stock.ts';
import type { Scenario } from './scenario.ts';

const WAKES = 8;

/** Tables whose snapshots are as old as one can be. The server writes them, since only its own code can. */
async function sleeping({ header, steps }: Unfinished): Promise<string> {
  const snapshotAt = steps.length - (SNAPSHOT_STEPS - 1);
  const dataDir = await stockedFolder(WAKES, { header, steps: steps.slice(0, snapshotAt) });
  const server = await startFacedown({ DATA_DIR: dataDir });
  for (let table = 0; table < WAKES; table++) await timeJoin(server, table, snapshotAt);
  await server.stop();
  await addSteps(dataDir, steps.slice(snapshotAt), snapshotAt);
  return dataDir;
}

async function measure(name: string, match: Unfinished): Promise<Row> {
  const { header, steps } = match;
  const server = await startFacedown({ DATA_DIR: await sleeping(match) });
  await (await fetch(`${server.url}/healthz`)).text();
  const times: Join[] = [];
  while (times.length < WAKES) times.push(await timeJoin(server, times.length, steps.length));
  await server.stop();
  return {
    Match: name,
    Players: header.names.length,
    Steps: steps.length,
    'First since the start, ms': at(times, 0).ms,
    'First, CPU ms': at(times, 0).cpuMs,
    'Later, ms': median(times.slice(1).map(({ ms }) => ms)),
    'Later, CPU ms': median(times.slice(1).map(({ cpuMs }) => cpuMs)),
  };
}

export const wake: Scenario = {
  about: 'Joining a table that sleeps at the end of its longest match: the most players and the most rounds.',
  limitMinutes: () => 10,
  async run() {
    const rows: Row[] = [];
    for (const game of games) {
      const bot = await game.loadBot();
      const match = longest(game, bot);
      // The client is not what is measured, so its own code is compiled first.
      if (rows.length === 0) await measure(game.id, match);
      rows.push(await measure(game.id, match), await measure(`${game.id}, stalled`, stalled(game, bot)));
    }
    return { rows, note: 'Normal bots played each match, but a stalled one was dragged out on purpose.' };
  },
};
