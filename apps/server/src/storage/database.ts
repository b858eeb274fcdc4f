import { Kysely } from 'kysely';
import { messageOf, SetupFault } from '../fault.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { migrate } from './migrations.ts';
import { postgres } from './postgres.ts';
import type { Database, Tables } from './rows.ts';
import { Scribe } from './scribe.ts';
import { sqlite } from './sqlite.ts';

/** Opens the database and brings it up to date. Throws a `SetupFault` if it cannot. */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  log: Log,
): Promise<Database> {
  let sql: Kysely<Tables> | undefined;
  try {
    sql = new Kysely<Tables>({ dialect: databaseUrl ? postgres(databaseUrl, log) : sqlite(dataDir) });
    const kind = databaseUrl ? 'postgres' : 'sqlite';
    await migrate({ sql, kind });
    return { sql, kind, scribe: new Scribe(sql, kind) };
  } catch (error) {
    await sql?.destroy();
    if (error instanceof SetupFault) throw error;
    const place = databaseUrl ? 'the database at DATABASE_URL' : `the data folder ${dataDir} (DATA_DIR)`;
    throw new SetupFault(`Cannot use ${place}: ${messageOf(error)}`);
  }
}
