import { describe, expect, test } from 'vitest';
import { DATABASE_KIND, testDatabase } from '../testing/database.ts';
import { ManualClock } from '../testing/manual-clock.ts';
import { RunningTime } from './running-time.ts';

const [HOUR, MONTH] = [3600, 31 * 86_400];

/** `seconds` saves, and says how far the stored time has gone since this server started. */
async function started(database, clock) {
  const time = new RunningTime(database, clock);
  time.start();
  const start = await time.save();
  return { time, start, seconds: async () => ((await time.save()) - start) / 1000 };
}

describe(`running time on ${DATABASE_KIND}`, () => {
  test('it passes while a server runs, and not between two runs', async () => {
    const [database, clock] = [await testDatabase(), new ManualClock()];
    const first = await started(database, clock);
    clock.pass(HOUR);
    expect(await first.seconds()).toBeCloseTo(HOUR);
    first.time.stop();

    clock.pass(MONTH);
    const second = await started(database, clock);
    expect((second.start - first.start) / 1000).toBeCloseTo(HOUR);
  });

  test.for([
    ['forward counts as two minutes', MONTH, 120],
    ['back counts as nothing', -MONTH, 0],
  ])('a jump of the clock %s', async ([, jump, counted]) => {
    const clock = new ManualClock();
    let offset = 0;
    const jumping = { now: () => clock.now() + offset, after: (ms, run) => clock.after(ms, run) };
    const { seconds } = await started(await testDatabase(), jumping);
    offset = jump * 1000;
    expect(await seconds()).toBeCloseTo(counted);
    clock.pass(HOUR);
    expect(await seconds()).toBeCloseTo(counted + HOUR);
  });

  test('servers that run side by side count the time once, whatever their dates', async () => {
    const database = await testDatabase();
    const clocks = [new ManualClock(), new ManualClock(), new ManualClock()];
    clocks[1].pass(MONTH);
    const servers = await Promise.all(clocks.map((clock) => started(database, clock)));
    for (let round = 0; round < 12; round++) {
      for (const clock of clocks) clock.pass(5);
      await Promise.all(servers.slice(round % 3).map(({ seconds }) => seconds()));
    }
    for (const { seconds } of servers) expect(await seconds()).toBeCloseTo(60);
  });
});
