import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '../../packages/engine/src/index.ts';
import { HOLE_MOVES } from '../contenders/script.ts';
import type { GolfTable, Contender } from '../contenders/table.ts';
import type { Child, Memory } from './child.ts';

export const HUMAN_PACE_MS = 3000;
const OPENING_AT_ONCE = 16;

/** Makes `count` things, a few at a time. */
export async function several<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) made[index] = await make(index);
  };
  await Promise.all(Array.from({ length: OPENING_AT_ONCE }, work));
  return made;
}

/** Opens tables that are spread evenly over the first hole, so that they do not all deal at once. */
export function openTables(contender: Contender, server: Child, count: number): Promise<GolfTable[]> {
  return several(count, async (index) => {
    const table = await contender.open(server.url);
    await table.deal();
    for (let move = 0; move < index % HOLE_MOVES; move++) await table.move();
    return table;
  });
}

export interface Cost {
  readonly cpuUsPerMove: number;
  /** What one client receives, with the WebSocket's framing. */
  readonly bytesPerMove: number;
}

/** Plays a whole match at each table, each move as soon as the last has arrived. Dealing is not counted. */
export async function flatOut(server: Child, tables: readonly GolfTable[]): Promise<Cost> {
  await Promise.all(tables.map((table) => table.deal()));
  const received = (): number => sum(tables.map((table) => table.bytesPerClient));
  const [{ cpuUs }, bytes] = [await server.usage(), received()];
  let moves = 0;
  await Promise.all(
    tables.map(async (table) => {
      for (; !table.isOver; moves++) await table.move();
    }),
  );
  return {
    cpuUsPerMove: ((await server.usage()).cpuUs - cpuUs) / moves,
    bytesPerMove: (received() - bytes) / moves,
  };
}

export interface Paced {
  /** In milliseconds, from sending a move until the last client has it. */
  readonly latencies: readonly number[];
  readonly cpuUsPerMove: number;
  readonly coreShare: number;
}

/** Moves at every table once in each `paceMs`, with the tables evenly out of step. */
export async function paced(
  server: Child,
  tables: readonly GolfTable[],
  { seconds, paceMs = HUMAN_PACE_MS }: { seconds: number; paceMs?: number },
): Promise<Paced> {
  const latencies: number[] = [];
  const { cpuUs: cpuBefore } = await server.usage();
  const start = performance.now();
  await Promise.all(
    tables.map(async (table, index) => {
      for (let due = (paceMs * index) / tables.length; due < seconds * 1000; due += paceMs) {
        await sleep(Math.max(0, start + due - performance.now()));
        if (table.isOver) await table.deal();
        const sent = performance.now();
        await table.move();
        latencies.push(performance.now() - sent);
      }
    }),
  );
  const cpuUs = (await server.usage()).cpuUs - cpuBefore;
  return {
    latencies,
    cpuUsPerMove: cpuUs / latencies.length,
    coreShare: cpuUs / 1000 / (performance.now() - start),
  };
}

/** Compiles the server's code, so that neither the time nor the memory for that is put down to the tables. */
export async function warmUp(contender: Contender, server: Child): Promise<GolfTable[]> {
  const tables = await several(8, () => contender.open(server.url));
  await flatOut(server, tables);
  return tables;
}

export function growthPer(count: number, before: Memory, after: Memory): Memory {
  return { heap: (after.heap - before.heap) / count, rss: (after.rss - before.rss) / count };
}
