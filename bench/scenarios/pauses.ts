import { setTimeout as sleep } from 'node:timers/promises';
import { CLIENT_ABUSES } from '../abuses/clients.ts';
import { STORAGE_ABUSES } from '../abuses/storage.ts';
import { Target, type Abuse } from '../abuses/target.ts';
import type { Pause } from '../harness/child.ts';
import type { Row } from '../harness/figures.ts';
import type { Scenario } from './scenario.ts';

const LIMIT_MS = 50;
const ABUSES = [...CLIENT_ABUSES, ...STORAGE_ABUSES];
/** For what the server still has to do once the last answer is in. */
const SETTLE_MS = 300;
const METHOD =
  'Each abuse meets a server that has just started. On Linux, wall time leaves out the wait for a core.';

async function measure(abuse: Abuse): Promise<Pause & { done: string }> {
  const target = new Target();
  const run = await abuse.prepare(target);
  await sleep(SETTLE_MS);
  await target.server.longestPause();
  const done = await run();
  await sleep(SETTLE_MS);
  const pause = await target.server.longestPause();
  await target.stop();
  return { ...pause, done };
}

export const pauses: Scenario = {
  about: `The longest pause of the main thread under each of ${ABUSES.length} abuses. It fails above ${LIMIT_MS} ms. Takes the rows to run.`,
  limitMinutes: () => 15,
  async run({ numbers }) {
    const rows: Row[] = [];
    const over: number[] = [];
    const notes = [METHOD];
    for (const [index, abuse] of ABUSES.entries()) {
      const row = index + 1;
      if (numbers.length > 0 && !numbers.includes(row)) continue;
      const { cpuMs, wallMs, done } = await measure(abuse);
      console.error(`${row}. ${abuse.name}: ${cpuMs.toFixed(0)} ms of CPU`);
      rows.push({ Row: row, Abuse: abuse.name, Done: done, 'CPU ms': cpuMs, 'Wall ms': wallMs });
      if (cpuMs <= LIMIT_MS && (!abuse.blocks || wallMs <= LIMIT_MS)) continue;
      if (abuse.knownMiss) notes.push(`Row ${row} is a known miss. ${abuse.knownMiss}`);
      else over.push(row);
    }
    if (rows.length === 0) throw new RangeError(`The rows are numbered from 1 to ${ABUSES.length}.`);
    return {
      rows,
      note: notes.join('\n'),
      failure: over.length > 0 ? `Over ${LIMIT_MS} ms in rows: ${over.join(', ')}.` : undefined,
    };
  },
};
