import { subscribe } from 'node:diagnostics_channel';
import { setTimeout as sleep } from 'node:timers/promises';
import { systemSecret } from '../../apps/server/src/system.ts';
import { at, repeat, selfPlay, sum, type Step } from '../../packages/engine/src/index.ts';
import { golf } from '../../packages/games/src/index.ts';
import { SNAPSHOT_STEPS } from '../../packages/table/src/live-match.ts';
import { postgresAt, type Postgres } from '../../suites/cluster/rig/stores.ts';
import { cpuUsOf } from '../cluster/cpu.ts';
import { Party } from '../cluster/party.ts';
import { shareSchema } from '../cluster/shared-schema.ts';
import { startSite, type Site } from '../cluster/site.ts';
import { SEATS } from '../contenders/script.ts';
import type { Child } from '../harness/child.ts';
import { median, quantile, spreadOf, type Figures } from '../harness/figures.ts';
import { HUMAN_PACE_MS, several } from '../harness/load.ts';
import { codeOf, stockPostgres, type Unfinished } from '../harness/stock.ts';
import type { Scenario } from './scenario.ts';

const TABLES = 1000;
/** The survivor has some tables of its own, to show what the others' arrival does to them. */
const OWN_SHARE = 0.1;
const RUNS = 3;
const BEFORE_MS = 2 * HUMAN_PACE_MS;
const GIVE_UP_MS = 90_000;
const DAMAGED = 'Tables whose stored steps are not those acknowledged';
const SEATS_LOST = 'Seats lost';

/** The HTTP requests of this process. After the kill, each is for a ticket. */
let requests = 0;

/** They are spread over the steps between two snapshots, so that waking them replays as much as it usually does. */
async function matchesInPlay(count: number): Promise<Unfinished[]> {
  const game = golf.golf6;
  const players = repeat('normal' as const, SEATS.length);
  const { header, steps } = selfPlay({ game, bot: await game.loadBot(), players, seed: 'failover' });
  return Array.from({ length: count }, (_, index) => ({
    header,
    steps: steps.slice(0, index % SNAPSHOT_STEPS),
    tokens: SEATS.map(() => systemSecret('key')),
  }));
}

/** By table code. */
async function storedSteps(postgres: Postgres): Promise<Map<string, Step[]>> {
  const rows = await postgres.query(
    `select code, json_agg(json_build_object('by', mover, 'seat', seat, 'move', move::json) order by steps.number) as steps
     from steps join matches on id = match_id group by code`,
  );
  return new Map(rows.map(({ code, steps }) => [code, steps]));
}

async function cpuSeconds(
  { postgres, caddy, redis }: Site,
  survivor: Child,
): Promise<Record<string, number>> {
  const { user, system } = process.cpuUsage();
  const cpuUs = {
    'the survivor': (await survivor.usage()).cpuUs,
    PostgreSQL: cpuUsOf(postgres),
    Redis: cpuUsOf(redis),
    Caddy: cpuUsOf(caddy),
    'the clients': user + system,
  };
  return Object.fromEntries(Object.entries(cpuUs).map(([name, us]) => [name, us / 1e6]));
}

function latencies(parties: readonly Party[], from: number, to: number): number[] {
  return parties
    .flatMap(({ moves }) => moves)
    .filter(({ sentAt }) => sentAt >= from && sentAt < to)
    .map(({ ms }) => ms);
}

async function allResumed(parties: readonly Party[]): Promise<void> {
  const deadline = performance.now() + GIVE_UP_MS;
  for (;;) {
    const left = parties.filter(({ resumedAt }) => resumedAt === undefined).length;
    if (left === 0) return;
    if (performance.now() > deadline)
      throw new Error(`After ${GIVE_UP_MS / 1000} s, ${left} tables had not played again.`);
    await sleep(50);
  }
}

/** `count` tables are on the server that is killed, and `ownCount` on the survivor. */
async function measure(count: number, ownCount: number): Promise<Figures> {
  const site = await startSite();
  const matches = await matchesInPlay(count + ownCount);
  await stockPostgres(postgresAt(site.postgres.port), matches);
  const join = (url: string, index: number) => Party.join(url, codeOf(index), at(matches, index));
  // A table belongs to the server that wakes it.
  const doomed = await site.startServer('a');
  const moved = await several(count, (index) => join(site.url, index));
  const survivor = await site.startServer('b');
  const own = await several(ownCount, (index) => join(survivor.url, count + index));
  const parties = [...moved, ...own];

  let isOver = false;
  const start = performance.now();
  const playing = Promise.all(
    [moved, own].flatMap((some) =>
      some.map((party, index) => party.play(start + (HUMAN_PACE_MS * index) / some.length, () => isOver)),
    ),
  );
  await Promise.race([sleep(BEFORE_MS), playing]);
  if (parties.some(({ drops }) => drops > 0)) throw new Error('A player was dropped before the kill.');
  const cpuBefore = await cpuSeconds(site, survivor);
  requests = 0;
  const killedAt = performance.now();
  await doomed.kill();
  await Promise.race([allResumed(moved), playing]);
  const cpuAfter = await cpuSeconds(site, survivor);
  const endedAt = performance.now();
  isOver = true;
  await playing;

  const stored = await storedSteps(site.postgres);
  const damaged = parties.filter((party) => !party.hasMade(stored.get(party.code) ?? [])).length;
  const seatsLost = sum(parties.map((party) => party.seatsLost));
  await Promise.all(parties.map((party) => party.close()));
  await survivor.stop();
  await site.stop();

  const seconds = moved.map(({ resumedAt = NaN }) => (resumedAt - killedAt) / 1000);
  const [before, during] = [
    latencies(own, start + HUMAN_PACE_MS, killedAt),
    latencies(own, killedAt, endedAt),
  ];
  return {
    'First plays again, s': quantile(seconds, 0),
    'Half, s': median(seconds),
    '99%, s': quantile(seconds, 0.99),
    'All, s': quantile(seconds, 1),
    'Tickets asked for, by each player': requests / (count * SEATS.length),
    'Other tables, p50 before, ms': median(before),
    'Other tables, p99 before, ms': quantile(before, 0.99),
    'Other tables, p50 meanwhile, ms': median(during),
    'Other tables, p99 meanwhile, ms': quantile(during, 0.99),
    'Other tables, worst meanwhile, ms': quantile(during, 1),
    'Other tables, sockets dropped': sum(own.map(({ drops }) => drops)),
    'Moves acknowledged, at all tables': sum(parties.map(({ moves }) => moves.length)),
    'Moves refused': sum(parties.map(({ refusals }) => refusals.length)),
    [DAMAGED]: damaged,
    [SEATS_LOST]: seatsLost,
    ...Object.fromEntries(
      Object.entries(cpuAfter).map(([name, after]) => [
        `CPU of ${name}, s`,
        after - (cpuBefore[name] ?? NaN),
      ]),
    ),
  };
}

export const failover: Scenario = {
  about: `One of two servers is killed under tables of four real clients. Takes its tables, and the runs: ${TABLES} ${RUNS}.`,
  limitMinutes: ({ numbers: [, runs = RUNS] }) => 4 * runs,
  async run({ numbers, quick }) {
    const [count = quick ? TABLES / 10 : TABLES, runCount = quick ? 1 : RUNS] = numbers.map(Math.ceil);
    const ownCount = Math.ceil(count * OWN_SHARE);
    await shareSchema();
    subscribe('undici:request:create', () => requests++);
    // The SDK prints a line for each socket that fails to open.
    console.warn = () => {};
    const runs: Figures[] = [];
    while (runs.length < runCount) runs.push(await measure(count, ownCount));
    return {
      rows: Object.keys(at(runs, 0)).map((name) => ({ Measure: name, Result: spreadOf(name, runs) })),
      note: `Tables: ${count}, and ${ownCount} other tables on the survivor. Runs: ${runCount}.`,
      json: runs,
      failure: runs.some((run) => run[DAMAGED] || run[SEATS_LOST]) ? 'Steps or seats were lost.' : undefined,
    };
  },
};
