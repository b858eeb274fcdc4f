import { joinTable } from '../../packages/client/src/index.ts';
import type { Child } from './child.ts';
import { codeOf, TOKEN } from './stock.ts';

export interface Join {
  readonly ms: number;
  /** The server's, with the threads that compile its code. */
  readonly cpuMs: number;
}

/** Wakes a stocked table with the real client. The time runs until the client has the match, at its last step. */
export async function timeJoin(server: Child, index: number, step: number): Promise<Join> {
  const before = await server.usage();
  const start = performance.now();
  const table = await joinTable(server.url, codeOf(index), { token: TOKEN });
  const ms = performance.now() - start;
  if (table.step !== step) throw new Error(`The table woke at step ${table.step}, not ${step}.`);
  const after = await server.usage();
  await table.close();
  return { ms, cpuMs: (after.cpuUs - before.cpuUs) / 1000 };
}
