import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { messageOf, SetupFault } from '../fault.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { migrate } from './migrations.ts';
import { postgres } from './postgres.ts';
import type { Database, Tables } from './rows.ts';
import { Scribe } from './scribe.ts';

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'facedown.db');
}

function sqlite(dataDir: string): Dialect {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = new Sqlite(sqliteFile(dataDir));
  // In WAL mode a commit is safe from a crash of the process without waiting for the disk.
  file.exec('pragma busy_timeout = 3000; pragma synchronous = normal; pragma foreign_keys = on');
  // 32 MiB holds the pages that thousands of live tables write to. It is taken only as it is needed.
  file.exec('pragma cache_size = -32768');
  const statements = new Map<string, SqliteStatement>();
  const prepare = (text: string): SqliteStatement => {
    // Every transaction here writes. One that began by reading would fail at once if another process were writing.
    const sql = text === 'begin' ? 'begin immediate' : text;
    const statement = statements.get(sql) ?? (file.prepare(sql) as unknown as SqliteStatement);
    statements.set(sql, statement);
    return statement;
  };
  return new SqliteDialect({ database: { prepare, close: () => void file.close() } });
}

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
