import { facedown, FacedownTable } from '../contenders/facedown.ts';
import { median, quantile, type Row } from '../harness/figures.ts';
import { flatOut, paced, several, warmUp } from '../harness/load.ts';
import type { Scenario } from './scenario.ts';

const SPECTATORS = 200;

export const spectators: Scenario = {
  about: `One table of Golf, without spectators and with them. Takes their number: ${SPECTATORS}.`,
  limitMinutes: () => 5,
  async run({ numbers: [most = SPECTATORS], quick }) {
    const server = await facedown.start();
    const tables = await warmUp(facedown, server);
    const rows: Row[] = [];
    for (const count of [0, most]) {
      const table = await new FacedownTable(server.url).seat();
      tables.push(table);
      await several(count, () => table.addSpectator());
      const { cpuUsPerMove, bytesPerMove } = await flatOut(server, [table]);
      const { latencies } = await paced(server, [table], { seconds: quick ? 2 : 6, paceMs: 30 });
      rows.push({
        Spectators: count,
        'CPU µs a move': cpuUsPerMove,
        'Bytes a move a client': bytesPerMove,
        'p50 ms to the last': median(latencies),
        'p99 ms': quantile(latencies, 0.99),
      });
    }
    for (const table of tables) table.close();
    await server.stop();
    return { rows };
  },
};
