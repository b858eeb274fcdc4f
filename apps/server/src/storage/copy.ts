// Moves a SQLite database to PostgreSQL. It names no database table but `tables`, so one that is added later goes too.
import Sqlite from 'libsql';
import pg from 'pg';
import { messageOf, SetupFault } from '../fault.ts';
import { createLog } from '../log.ts';
import type { BackupSettings } from './backups.ts';
import { checkDatabaseFile, readOnly, sqliteFile } from './data-folder.ts';
import { formatOf, openDatabase, readDatabase, using } from './database.ts';
import { LATEST_FORMAT } from './migrations.ts';
import { COUNT_SERVERS } from './postgres.ts';
import { whileStopped } from './restore.ts';

export interface Copied {
  /** By database table. */
  readonly rows: Readonly<Record<string, number>>;
  /** What another program has made in the SQLite file. */
  readonly leftOut: readonly string[];
}

/** Told of each batch. */
type Progress = (table: string, rows: number) => unknown;

const CONNECT_MS = 10_000;
const BATCH_CHARACTERS = 1_000_000;

const quoted = pg.escapeIdentifier;

function column(source: Sqlite.Database, query: string, ...values: string[]): string[] {
  return source.prepare(query).pluck().all(values) as string[];
}

/** Each comes after those that it refers to. */
function tablesOf(source: Sqlite.Database): string[] {
  const seen = new Set<string>();
  const ordered: string[] = [];
  const add = (name: string): void => {
    if (seen.has(name)) return;
    seen.add(name);
    for (const parent of column(source, 'select "table" from pragma_foreign_key_list(?)', name)) add(parent);
    ordered.push(name);
  };
  column(source, `select name from sqlite_schema where type = 'table' and name not like 'sqlite%'`).forEach(
    add,
  );
  return ordered;
}

async function exists(target: pg.Client, table: string): Promise<boolean> {
  return (await target.query('select to_regclass($1) as found', [quoted(table)])).rows[0].found !== null;
}

async function countRows(target: pg.Client, table: string): Promise<number> {
  return Number((await target.query(`select count(*) from ${quoted(table)}`)).rows[0].count);
}

/** A database with no game table counts as unused, even if a server has stored its push key there. */
async function checkUnused(target: pg.Client): Promise<void> {
  if ((await exists(target, 'tables')) && (await countRows(target, 'tables')) > 0)
    throw new SetupFault(
      'That PostgreSQL database already holds tables, so nothing was copied. Give an empty one.',
    );
  // Within a transaction, PostgreSQL caches its list of connections.
  await target.query('select pg_stat_clear_snapshot()');
  if ((await target.query(COUNT_SERVERS)).rows[0].servers > 0)
    throw new SetupFault('A server is running on that PostgreSQL database. Stop it first.');
}

function* batchesOf(source: Sqlite.Database, table: string): Generator<string[]> {
  let batch: string[] = [];
  let size = 0;
  for (const row of source.prepare(`select * from ${quoted(table)}`).iterate([])) {
    if (Object.values(row as object).some((value) => value && typeof value === 'object'))
      throw new Error(`${table} holds binary data`);
    const text = JSON.stringify(row);
    batch.push(text);
    size += text.length;
    if (size < BATCH_CHARACTERS) continue;
    yield batch;
    batch = [];
    size = 0;
  }
  if (batch.length > 0) yield batch;
}

async function copyTable(
  source: Sqlite.Database,
  target: pg.Client,
  table: string,
  progress?: Progress,
): Promise<number> {
  const columns = column(source, 'select name from pragma_table_info(?)', table).map(quoted).join(', ');
  const insert = `insert into ${quoted(table)} (${columns}) select ${columns} from json_populate_recordset(null::${quoted(table)}, $1)`;
  let sent = 0;
  for (const batch of batchesOf(source, table)) {
    await target.query(insert, [`[${batch.join(',')}]`]);
    sent += batch.length;
    await progress?.(table, sent);
  }
  const [stored] = column(source, `select count(*) from ${quoted(table)}`);
  const arrived = await countRows(target, table);
  if (arrived !== Number(stored)) throw new Error(`${arrived} of the ${stored} rows of ${table} arrived`);
  return arrived;
}

/** In one transaction, so a copy that is cut short leaves no row, and can be made again. */
async function copyRows(file: string, target: pg.Client, progress?: Progress): Promise<Copied> {
  const source = new Sqlite(readOnly(file));
  try {
    const ours: string[] = [];
    const leftOut: string[] = [];
    for (const table of tablesOf(source)) {
      if (await exists(target, table)) ours.push(table);
      else leftOut.push(table);
    }
    await target.query(`begin; set local lock_timeout = '10s'; lock table ${ours.map(quoted).join(', ')}`);
    await checkUnused(target);
    for (const table of ours.toReversed()) await target.query(`delete from ${quoted(table)}`);
    const rows: Record<string, number> = {};
    for (const table of ours) rows[table] = await copyTable(source, target, table, progress);
    await target.query(`analyze ${ours.map(quoted).join(', ')}; commit`);
    return { rows, leftOut };
  } finally {
    source.close();
  }
}

/**
 * Copies everything in the data folder's database to an unused PostgreSQL database. Both are first brought up to date,
 * as a server would.
 */
export async function copyToPostgres(
  settings: BackupSettings,
  databaseUrl: string,
  progress?: Progress,
): Promise<Copied> {
  const { dataDir, backupDir, backupKeep } = settings;
  const here = { dataDir, backupDir, backupKeep, databaseUrl: undefined };
  const log = createLog('silent');
  checkDatabaseFile(dataDir);
  return whileStopped(
    dataDir,
    'moves that are made during or after the copy would be left behind',
    async () => {
      const format = await using(readDatabase(here), formatOf);
      const target = new pg.Client({ connectionString: databaseUrl, connectionTimeoutMillis: CONNECT_MS });
      try {
        await target.on('error', () => {}).connect();
        await checkUnused(target);
        await using(openDatabase({ dataDir, databaseUrl }, log), async () => {});
        if (format < LATEST_FORMAT) await using(openDatabase(here, log), async () => {});
        return await copyRows(sqliteFile(dataDir), target, progress);
      } catch (error) {
        if (error instanceof SetupFault) throw error;
        throw new SetupFault(
          `Cannot copy to PostgreSQL: ${messageOf(error)}. The tables are still in ${dataDir}.`,
        );
      } finally {
        await target.end();
      }
    },
  );
}
