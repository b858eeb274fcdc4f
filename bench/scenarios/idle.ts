import { setTimeout as sleep } from 'node:timers/promises';
import { facedown } from '../contenders/facedown.ts';
import { MIB } from '../harness/figures.ts';
import { several } from '../harness/load.ts';
import type { Scenario } from './scenario.ts';

const TABLES = 1000;
/** A whole number of the server's pings. */
const SECONDS = 30;

export const idle: Scenario = {
  about: `Connected tables of four, in a match, at which nobody moves. Takes their number: ${TABLES}.`,
  limitMinutes: () => 10,
  async run({ numbers: [count = TABLES] }) {
    const server = await facedown.start();
    const tables = await several(count, async () => {
      const table = await facedown.open(server.url);
      await table.deal();
      return table;
    });
    // This also clears away the garbage of the joins, which is no cost of idling.
    const { rss } = await server.memory();
    const [before, start] = [await server.usage(), performance.now()];
    await sleep(SECONDS * 1000);
    const share = ((await server.usage()).cpuUs - before.cpuUs) / 1000 / (performance.now() - start);
    for (const table of tables) table.close();
    await server.stop();
    return { rows: [{ Tables: count, Seconds: SECONDS, '% of a core': share * 100, 'RSS MiB': rss / MIB }] };
  },
};
