import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect, SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import { messageOf, SetupFault } from '../fault.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { migrate } from './migrations.ts';
import type { Database, Tables } from './rows.ts';

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'facedown.db');
}

function sqlite(dataDir: string): Dialect {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = new Sqlite(sqliteFile(dataDir));
  // In WAL mode a commit is safe from a crash of the process without waiting for the disk.
  file.exec('pragma busy_timeout = 3000; pragma synchronous = normal; pragma foreign_keys = on');
  const statements = new Map<string, SqliteStatement>();
  const prepare = (sql: string): SqliteStatement => {
    const statement = statements.get(sql) ?? (file.prepare(sql) as unknown as SqliteStatement);
    statements.set(sql, statement);
    return statement;
  };
  return new SqliteDialect({ database: { prepare, close: () => void file.close() } });
}

function postgres(connectionString: string, log: Log): Dialect {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 3000,
    query_timeout: 5000,
    // A process that freezes inside a transaction must not hold its table's row against the next owner.
    idle_in_transaction_session_timeout: 3000,
  });
  // Without listeners, a connection that the database drops would end the process.
  pool.on('error', (err) => log.warn({ err }, 'database connection lost'));
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

/** Opens the database and brings it up to date. Throws a `SetupFault` if it cannot. */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  log: Log,
): Promise<Database> {
  let sql: Kysely<Tables> | undefined;
  try {
    sql = new Kysely<Tables>({ dialect: databaseUrl ? postgres(databaseUrl, log) : sqlite(dataDir) });
    const database: Database = { sql, kind: databaseUrl ? 'postgres' : 'sqlite' };
    await migrate(database);
    return database;
  } catch (error) {
    await sql?.destroy();
    if (error instanceof SetupFault) throw error;
    const place = databaseUrl ? 'the database at DATABASE_URL' : `the data folder ${dataDir} (DATA_DIR)`;
    throw new SetupFault(`Cannot use ${place}: ${messageOf(error)}`);
  }
}
