import { facedown } from '../contenders/facedown.ts';
import { SEATS } from '../contenders/script.ts';
import { KIB, median, MIB, quantile, type Row } from '../harness/figures.ts';
import { growthPer, openTables, paced, warmUp } from '../harness/load.ts';
import type { Scenario } from './scenario.ts';

const COUNTS = [200, 2000, 5000];
/** For the database, the listening socket and the tables of the warm-up. */
const SPARE_FILES = 120;

/** The most tables that one process has files for. Windows reports no limit. */
function mostTables(): number {
  const report = process.report.getReport() as { userLimits?: { open_files: { soft: number | string } } };
  const files = Number(report.userLimits?.open_files.soft) || Infinity;
  return Math.floor((files - SPARE_FILES) / SEATS.length);
}

async function measure(count: number, seconds: number): Promise<Row> {
  const server = await facedown.start();
  const warm = await warmUp(facedown, server);
  const before = await server.memory();
  const tables = await openTables(facedown, server, count);
  const { latencies, cpuUsPerMove, coreShare } = await paced(server, tables, { seconds });
  const after = await server.memory();
  for (const table of [...warm, ...tables]) table.close();
  await server.stop();
  return {
    Tables: count,
    Moves: latencies.length,
    'p50 ms': median(latencies),
    'p99 ms': quantile(latencies, 0.99),
    'Worst ms': quantile(latencies, 1),
    'CPU µs a move': cpuUsPerMove,
    '% of a core': coreShare * 100,
    'Heap KiB a table': growthPer(count, before, after).heap / KIB,
    'RSS MiB': after.rss / MIB,
  };
}

export const tables: Scenario = {
  about: `Tables of four in one process, each with a move every 3 s. Takes their numbers: ${COUNTS.join(' ')}.`,
  limitMinutes: () => 15,
  async run({ numbers, quick }) {
    const [counts, most] = [numbers.length > 0 ? numbers : COUNTS, mostTables()];
    const rows: Row[] = [];
    for (const count of counts) rows.push(await measure(Math.min(Math.ceil(count), most), quick ? 6 : 30));
    const isCut = counts.some((count) => count > most);
    return { rows, note: isCut ? `The limit on open files (ulimit -n) allows ${most} tables.` : undefined };
  },
};
