import { closeSync, fdatasyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { readDatabase, using } from '../../apps/server/src/storage/database.ts';
import { at } from '../../packages/engine/src/index.ts';
import { Postgres, postgresAt } from '../../suites/cluster/rig/stores.ts';
import type { Env } from '../harness/child.ts';
import { dataFolder } from '../harness/facedown.ts';
import { KIB, median } from '../harness/figures.ts';
import { cpuUsOf } from './cpu.ts';

/** An empty database for a server to be measured on. */
export interface Store {
  /** The server's settings for it. */
  readonly env: Env;
  /** What it has used so far outside the server's process, by the name of the figure for one move. */
  totals(): Promise<Record<string, number>>;
  /** How many steps it has, and their size on disk with their index. */
  steps(): Promise<{ count: number; bytes: number }>;
  stop(): Promise<void>;
}

/** With all its default settings, so that each commit waits for the disk. */
export async function durablePostgres(): Promise<Postgres> {
  const postgres = await Postgres.start({ folder: dataFolder(), isDurable: true });
  const names = ['fsync', 'synchronous_commit', 'full_page_writes'];
  const off = await postgres.query(
    `select name from pg_settings where name = any($1) and setting <> 'on'`,
    names,
  );
  if (off.length > 0) throw new Error(`PostgreSQL is not durable: ${JSON.stringify(off)}`);
  return postgres;
}

export async function postgresStore(): Promise<Store> {
  const postgres = await durablePostgres();
  const numbers = async (text: string): Promise<number[]> =>
    Object.values(at(await postgres.query(text), 0)).map(Number);
  return {
    env: { DATABASE_URL: postgresAt(postgres.port) },
    async totals() {
      // Only a transaction that writes takes an id.
      const [commits = NaN, logBytes = NaN] = await numbers(
        `select pg_snapshot_xmax(pg_current_snapshot()), pg_current_wal_insert_lsn() - '0/0'`,
      );
      return { 'database CPU µs': cpuUsOf(postgres), commits, 'bytes of write-ahead log': logBytes };
    },
    async steps() {
      const [count = NaN, bytes = NaN] = await numbers(
        `select count(*), pg_total_relation_size('steps') from steps`,
      );
      return { count, bytes };
    },
    stop: () => postgres.stop(),
  };
}

export async function sqliteStore(): Promise<Store> {
  const dataDir = dataFolder();
  return {
    env: { DATA_DIR: dataDir },
    totals: async () => ({}),
    steps: () =>
      using(readDatabase({ dataDir, databaseUrl: undefined }), async ({ sql }) => {
        const { count } = await sql
          .selectFrom('steps')
          .select(({ fn }) => fn.countAll().as('count'))
          .executeTakeFirstOrThrow();
        const { bytes } = await sql
          .withTables<{ dbstat: { name: string; pgsize: number } }>()
          .selectFrom('dbstat')
          .select(({ fn }) => fn.sum('pgsize').as('bytes'))
          .where('name', '=', 'steps')
          .executeTakeFirstOrThrow();
        return { count: Number(count), bytes: Number(bytes) };
      }),
    async stop() {},
  };
}

/** How long this disk takes to make one rewritten page safe, which is the least that a commit in PostgreSQL waits. */
export function flushMs(): number {
  const file = openSync(join(dataFolder(), 'page'), 'w');
  const times = Array.from({ length: 200 }, (_, index) => {
    const start = performance.now();
    writeSync(file, Buffer.alloc(8 * KIB, index), 0, 8 * KIB, 0);
    fdatasyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  return median(times);
}
