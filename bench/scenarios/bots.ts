import { setTimeout as sleep } from 'node:timers/promises';
import { createTable, type RemoteTable } from '../../packages/client/src/index.ts';
import { at, sum } from '../../packages/engine/src/index.ts';
import { games } from '../../packages/games/src/index.ts';
import { facedown } from '../contenders/facedown.ts';
import { startFacedown } from '../harness/facedown.ts';
import { median, quantile, type Row } from '../harness/figures.ts';
import { paced, several, warmUp } from '../harness/load.ts';
import type { Scenario } from './scenario.ts';

const TABLES = 50;
const METRICS_TOKEN = 'bench';

/** Four hard bots, and a host who only looks on: a table with nobody connected would sleep. */
async function botTable(url: string, index: number, moved: () => void): Promise<RemoteTable> {
  const host = await createTable(url, { game: at(games, index % games.length).id, name: 'Host' });
  const sitOut = () => host.command({ type: 'sitOut', member: host.table.host, out: true });
  const start = () => sitOut().then(() => host.start());
  await sitOut();
  for (let seat = 0; seat < 4; seat++) await host.addBot('hard');
  let { step } = host;
  host.onChange(() => {
    if (host.step === step) return;
    step = host.step;
    moved();
    if (host.phase === 'over') void start().catch(() => {});
  });
  await host.start();
  return host;
}

async function fallbacks(url: string): Promise<number> {
  const response = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
  const lines = (await response.text()).match(/^facedown_bot_fallbacks.*$/gm) ?? [];
  return sum(lines.map((line) => Number(line.split(' ').at(-1))));
}

export const bots: Scenario = {
  about: `A table of people beside tables of four hard bots, of every game. Takes their number: ${TABLES}.`,
  limitMinutes: () => 5,
  async run({ numbers: [most = TABLES], quick }) {
    const server = await startFacedown({ METRICS_TOKEN });
    const people = await warmUp(facedown, server);
    const rows: Row[] = [];
    const seconds = quick ? 8 : 30;
    for (const count of [0, most]) {
      let moves = 0;
      const hosts = await several(count, (index) => botTable(server.url, index, () => moves++));
      // The threads start, and the first moves of a match, which take no thought, go by.
      if (count > 0) await sleep(5000);
      const [movesBefore, fallbacksBefore] = [moves, await fallbacks(server.url)];
      // Far faster than people move, so that there are enough moves for a p99.
      const pace = { seconds: count > 0 ? seconds : seconds / 4, paceMs: 23 };
      const { latencies, coreShare } = await paced(server, people.slice(0, 1), pace);
      rows.push({
        'Bot tables': count,
        'Bot moves': moves - movesBefore,
        'Made as normal': (await fallbacks(server.url)) - fallbacksBefore,
        '% of a core': coreShare * 100,
        "People's p50 ms": median(latencies),
        'p99 ms': quantile(latencies, 0.99),
        'Worst ms': quantile(latencies, 1),
      });
      await Promise.all(hosts.map((host) => host.close()));
    }
    for (const table of people) table.close();
    await server.stop();
    return { rows };
  },
};
