import { at } from '../../packages/engine/src/index.ts';
import { boardgameio, boardgameioDelta } from '../contenders/boardgameio.ts';
import { facedown } from '../contenders/facedown.ts';
import { floor } from '../contenders/floor.ts';
import type { Contender, GolfTable } from '../contenders/table.ts';
import type { Child, Memory } from '../harness/child.ts';
import { KIB, median, quantile, round, spread } from '../harness/figures.ts';
import { flatOut, growthPer, openTables, paced, warmUp, type Cost, type Paced } from '../harness/load.ts';
import type { Scenario } from './scenario.ts';

/** `batch` is the tables that are added for each reading of memory. All of them then play at a human pace. */
const FULL = { rounds: 7, batches: 3, batch: 120, pacedRounds: 3, pacedSeconds: 3 };
const QUICK = { rounds: 3, batches: 1, batch: 60, pacedRounds: 1, pacedSeconds: 3 };

interface Entry {
  readonly key: string;
  readonly contender: Contender;
  readonly server: Child;
  readonly busy: GolfTable[];
  readonly crowd: GolfTable[];
  readonly costs: Cost[];
  readonly growths: Memory[];
  readonly paces: Paced[];
}

async function enter(key: string, contender: Contender): Promise<Entry> {
  const server = await contender.start();
  const busy = await warmUp(contender, server);
  return { key, contender, server, busy, crowd: [], costs: [], growths: [], paces: [] };
}

/** One server at a time, and each round in another order, so that a busy spell on the machine falls on all. */
async function interleave(entries: Entry[], rounds: number, work: (entry: Entry) => Promise<unknown>) {
  for (let turn = 0; turn < rounds; turn++) {
    for (const place of entries.keys()) await work(at(entries, (place + turn) % entries.length));
  }
}

function samplesOf({ costs, paces, growths }: Entry) {
  return {
    cpuUsPerMove: costs.map((cost) => cost.cpuUsPerMove),
    bytesPerMove: costs.map((cost) => cost.bytesPerMove),
    pacedCpuUsPerMove: paces.map((pace) => pace.cpuUsPerMove),
    p50Ms: paces.map((pace) => median(pace.latencies)),
    p99Ms: paces.map((pace) => quantile(pace.latencies, 0.99)),
    heapKibPerTable: growths.map(({ heap }) => heap / KIB),
  };
}

function mediansOf(entry: Entry): Record<string, number> {
  return Object.fromEntries(
    Object.entries(samplesOf(entry)).map(([name, all]) => [name, round(median(all))]),
  );
}

function against(ours: Entry, theirs: Entry): string {
  const [a, b] = [samplesOf(ours), samplesOf(theirs)];
  const ratio = (name: keyof typeof a): number => median(a[name]) / median(b[name]);
  return (
    `Against ${theirs.contender.name}: ${round(1 / ratio('pacedCpuUsPerMove'))}x the moves per CPU second ` +
    `at a human pace and ${round(1 / ratio('cpuUsPerMove'))}x flat out, ` +
    `1/${round(1 / ratio('bytesPerMove'))} of the bytes, ${round(ratio('p50Ms'))}x the p50 latency, ` +
    `${round(ratio('heapKibPerTable'))}x the memory.`
  );
}

export const compare: Scenario = {
  about: 'Six-card Golf for four on Facedown, on boardgame.io and on a bare relay.',
  limitMinutes: () => 15,
  async run({ quick }) {
    const plan = quick ? QUICK : FULL;
    const field = { facedown, boardgameio, ...(!quick && { boardgameioDelta }), floor };
    const entries: Entry[] = [];
    for (const [key, contender] of Object.entries(field)) entries.push(await enter(key, contender));

    await interleave(entries, plan.rounds, async ({ server, busy, costs }) => {
      costs.push(await flatOut(server, busy));
    });
    await interleave(entries, plan.batches, async ({ contender, server, crowd, growths }) => {
      const before = await server.memory();
      crowd.push(...(await openTables(contender, server, plan.batch)));
      growths.push(growthPer(plan.batch, before, await server.memory()));
    });
    await interleave(entries, plan.pacedRounds, async ({ server, crowd, paces }) => {
      paces.push(await paced(server, crowd, { seconds: plan.pacedSeconds }));
    });
    await Promise.all(entries.map(({ server }) => server.stop()));

    const rows = entries.map((entry) => {
      const samples = samplesOf(entry);
      return {
        Server: entry.contender.name,
        'CPU µs a move, paced': spread(samples.pacedCpuUsPerMove),
        'CPU µs a move, flat out': spread(samples.cpuUsPerMove),
        'Bytes a move a client': median(samples.bytesPerMove),
        'p50 ms': spread(samples.p50Ms),
        'p99 ms': spread(samples.p99Ms),
        'Heap KiB a table': spread(samples.heapKibPerTable),
      };
    });
    const comparisons = entries.slice(1, -1).map((peer) => against(at(entries, 0), peer));
    return {
      rows,
      note: ['Medians of the rounds, with the least and the most.', ...comparisons].join('\n'),
      json: Object.fromEntries(entries.map((entry) => [entry.key, mediansOf(entry)])),
    };
  },
};
