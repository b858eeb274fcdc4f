import { at } from '../../packages/engine/src/index.ts';
import { flushMs, postgresStore, sqliteStore, type Store } from '../cluster/stores.ts';
import { facedown } from '../contenders/facedown.ts';
import { SCRIPT } from '../contenders/script.ts';
import { startFacedown } from '../harness/facedown.ts';
import { median, quantile, round, spreadOf, type Figures } from '../harness/figures.ts';
import { flatOut, openTables, paced, warmUp } from '../harness/load.ts';
import type { Scenario } from './scenario.ts';

const TABLES = 2000;
const RUNS = 3;
const PACED_SECONDS = 12;

/** What the store has used since `before`, for each of so many moves. */
async function usedSince(store: Store, before: Figures, moves: number, load: string): Promise<Figures> {
  return Object.fromEntries(
    Object.entries(await store.totals()).map(([name, total]) => [
      `${load}: ${name} a move`,
      (total - (before[name] ?? NaN)) / moves,
    ]),
  );
}

async function measure(store: Store, count: number): Promise<Figures> {
  const server = await startFacedown(store.env);
  const busy = await warmUp(facedown, server);

  const busyMoves = busy.length * SCRIPT.length;
  const beforeBusy = await store.totals();
  const start = performance.now();
  const cost = await flatOut(server, busy);
  const busySeconds = (performance.now() - start) / 1000;
  const busyUse = await usedSince(store, beforeBusy, busyMoves, 'Flat out');

  const tables = await openTables(facedown, server, count);
  const stepsBefore = (await store.steps()).count;
  const beforePaced = await store.totals();
  const { latencies, cpuUsPerMove } = await paced(server, tables, { seconds: PACED_SECONDS });
  const pacedUse = await usedSince(store, beforePaced, latencies.length, 'Paced');

  const steps = await store.steps();
  const stored = steps.count - stepsBefore;
  if (stored < latencies.length) throw new Error(`Of ${latencies.length} moves, only ${stored} were stored.`);
  await server.stop();
  for (const table of [...busy, ...tables]) table.close();
  await store.stop();
  return {
    'Paced: server CPU µs a move': cpuUsPerMove,
    ...pacedUse,
    'Paced: p50 ms': median(latencies),
    'Paced: p99 ms': quantile(latencies, 0.99),
    'Flat out: server CPU µs a move': cost.cpuUsPerMove,
    ...busyUse,
    'Flat out: moves a second': busyMoves / busySeconds,
    'Bytes of disk a step': steps.bytes / steps.count,
  };
}

export const postgres: Scenario = {
  about: `One server on SQLite, and then on PostgreSQL. Takes the tables that move every 3 s, and the runs: ${TABLES} ${RUNS}.`,
  limitMinutes: ({ numbers: [, runs = RUNS] }) => 6 * runs,
  async run({ numbers, quick }) {
    const [count = quick ? TABLES / 10 : TABLES, runCount = quick ? 1 : RUNS] = numbers.map(Math.ceil);
    const onSqlite: Figures[] = [];
    const onPostgres: Figures[] = [];
    for (let run = 0; run < runCount; run++) {
      onSqlite.push(await measure(await sqliteStore(), count));
      onPostgres.push(await measure(await postgresStore(), count));
    }
    return {
      rows: Object.keys(at(onPostgres, 0)).map((name) => ({
        Measure: name,
        SQLite: spreadOf(name, onSqlite),
        PostgreSQL: spreadOf(name, onPostgres),
      })),
      note: `Tables: ${count}. Runs: ${runCount}. A flush to this disk takes ${round(flushMs())} ms.`,
      json: { sqlite: onSqlite, postgres: onPostgres },
    };
  },
};
