import { joinTable } from '../../packages/client/src/index.ts';
import type { Child } from './child.ts';
import { readClocks } from './pause-meter.mjs';
import { codeOf, TOKEN } from './stock.ts';

export interface Join {
  readonly ms: number;
  /** Of the server's main thread and the client's together. Unlike `ms`, it leaves out waiting for a busy core. */
  readonly cpuMs: number;
}

/** Wakes a stocked table with the real client. The time runs until the client has the match, at its last step. */
export async function timeJoin(server: Child, index: number, step: number): Promise<Join> {
  const before = await server.usage();
  const [start, startCpuMs] = [performance.now(), readClocks().cpuMs];
  const table = await joinTable(server.url, codeOf(index), { token: TOKEN });
  const [ms, clientMs] = [performance.now() - start, readClocks().cpuMs - startCpuMs];
  if (table.step !== step) throw new Error(`The table woke at step ${table.step}, not ${step}.`);
  const after = await server.usage();
  await table.close();
  return { ms, cpuMs: clientMs + after.mainThreadMs - before.mainThreadMs };
}
