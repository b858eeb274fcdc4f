import { setTimeout as pause } from 'node:timers/promises';
import { Kysely } from 'kysely';
import { messageOf, SetupFault } from '../fault.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { isBusy } from './errors.ts';
import { migrate } from './migrations.ts';
import { postgres } from './postgres.ts';
import type { Database, Tables } from './rows.ts';
import { StepWriter } from './step-writer.ts';
import { SqliteFile } from './sqlite-file.ts';
import { sqlite } from './sqlite.ts';

const START_WAIT_MS = 3000;

/** At start there is time to wait longer for a lock. The pause is random so that two processes stop colliding. */
async function retryWhileLocked(work: () => Promise<void> | void): Promise<void> {
  const deadline = performance.now() + START_WAIT_MS;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isBusy(error) || performance.now() > deadline) throw error;
      await pause(Math.random() * 50);
    }
  }
}

/**
 * Opens the database and brings it up to date. Throws a `SetupFault` if it cannot. A server's use of a data folder is
 * `exclusive`: no other server may start on it, and writes fail if its files are deleted or replaced.
 */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  log: Log,
  use: 'exclusive' | 'shared' = 'shared',
): Promise<Database> {
  let sql: Kysely<Tables> | undefined;
  try {
    let file: SqliteFile | undefined;
    if (databaseUrl) sql = new Kysely<Tables>({ dialect: postgres(databaseUrl, log) });
    else {
      file = new SqliteFile(dataDir, use);
      sql = new Kysely<Tables>({ dialect: sqlite(file) });
    }
    const connection = { sql, kind: file ? 'sqlite' : 'postgres' } as const;
    await retryWhileLocked(() => migrate(connection));
    await retryWhileLocked(() => file?.startWal());
    return { ...connection, stepWriter: new StepWriter(sql, connection.kind) };
  } catch (error) {
    await sql?.destroy();
    if (error instanceof SetupFault) throw error;
    const place = databaseUrl ? 'the database at DATABASE_URL' : `the data folder ${dataDir} (DATA_DIR)`;
    throw new SetupFault(`Cannot use ${place}: ${messageOf(error)}`);
  }
}
