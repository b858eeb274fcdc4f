import { setTimeout as pause } from 'node:timers/promises';
import { Kysely } from 'kysely';
import { messageOf, SetupFault } from '../fault.ts';
import { createLog, type Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { backupFolder, makeBackup, type BackupSettings } from './backups.ts';
import { checkDatabaseFile, sqliteFile } from './data-folder.ts';
import { codeOf, isBusy } from './errors.ts';
import { LATEST_FORMAT, migrate } from './migrations.ts';
import { postgres } from './postgres.ts';
import type { Connection, Database, Tables } from './rows.ts';
import { StepWriter } from './step-writer.ts';
import { SqliteFile, type Use } from './sqlite-file.ts';
import { sqlite, SqliteDriver } from './sqlite.ts';

type Place = Pick<Settings, 'databaseUrl' | 'dataDir'>;

const START_WAIT_MS = 3000;
const POSTGRES_NO_SUCH_TABLE = '42P01';

/** At start there is time to wait longer for a lock. The pause is random so that two processes stop colliding. */
async function retryWhileLocked<T>(work: () => Promise<T> | T): Promise<T> {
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

/** It is 0 for a database that Facedown has never used. */
export async function formatOf({ sql }: Connection): Promise<number> {
  try {
    const row = await retryWhileLocked(() => sql.selectFrom('format').select('version').executeTakeFirst());
    return row?.version ?? 0;
  } catch (error) {
    if (codeOf(error) === POSTGRES_NO_SUCH_TABLE || /no such table/.test(messageOf(error))) return 0;
    throw error;
  }
}

/** Connects, and does `prepare`. Whatever fails becomes a `SetupFault`. */
async function connect(
  { databaseUrl, dataDir }: Place,
  log: Log,
  use: Use,
  prepare: (database: Database) => Promise<void>,
): Promise<Database> {
  let sql: Kysely<Tables> | undefined;
  try {
    let file: SqliteFile | undefined;
    let driver: SqliteDriver | undefined;
    if (databaseUrl) {
      sql = new Kysely<Tables>({
        dialect: postgres(databaseUrl, log, use === 'exclusive' ? 'server' : 'command'),
      });
    } else {
      if (use === 'reading') checkDatabaseFile(dataDir);
      file = new SqliteFile(dataDir, use);
      driver = new SqliteDriver(file);
      sql = new Kysely<Tables>({ dialect: sqlite(driver) });
    }
    const kind = file ? 'sqlite' : 'postgres';
    const database: Database = { sql, kind, file, stepWriter: new StepWriter(sql, driver) };
    await prepare(database);
    return database;
  } catch (error) {
    await sql?.destroy();
    if (error instanceof SetupFault) throw error;
    const place = databaseUrl ? 'the database at DATABASE_URL' : `the data folder ${dataDir} (DATA_DIR)`;
    throw new SetupFault(`Cannot use ${place}: ${messageOf(error)}`);
  }
}

async function backUpBeforeUpgrade(database: Database, settings: BackupSettings, log: Log): Promise<void> {
  const format = await formatOf(database);
  if (format === 0 || format >= LATEST_FORMAT) return;
  try {
    const { file } = await makeBackup(settings, 'before-upgrade');
    log.info({ file }, 'backed up before the upgrade');
  } catch (error) {
    throw new SetupFault(
      `The database was not upgraded, because it cannot be backed up in ${backupFolder(settings)}: ${messageOf(error)}. Put that right, set another BACKUP_DIR, or go without by setting BACKUP_KEEP=0.`,
    );
  }
}

/**
 * Opens the database and brings it up to date. Throws a `SetupFault` if it cannot. A server's use of a data folder is
 * `exclusive`: no other server may start on it, and writes fail if its files are deleted or replaced.
 */
export function openDatabase(
  settings: Place & Partial<BackupSettings>,
  log: Log,
  use: 'exclusive' | 'shared' = 'shared',
): Promise<Database> {
  const { dataDir, backupDir, backupKeep = 0 } = settings;
  return connect(settings, log, use, async (database) => {
    const { file } = database;
    if (file && use === 'exclusive' && (await formatOf(database)) === 1 && file.isOpenElsewhere())
      throw new SetupFault(
        `The database was not upgraded, because another program has ${sqliteFile(dataDir)} open. If the earlier Facedown is still running, stop it first.`,
      );
    if (file && backupKeep > 0) await backUpBeforeUpgrade(database, { dataDir, backupDir, backupKeep }, log);
    await retryWhileLocked(() => migrate(database));
    await retryWhileLocked(() => file?.startWal());
  });
}

/** Opens a database as it is, of any format that this version knows. SQLite is read only, so a server may be running. */
export function readDatabase(place: Place): Promise<Database> {
  return connect(place, createLog('silent'), 'reading', async (database) => {
    const format = await formatOf(database);
    if (format > LATEST_FORMAT)
      throw new SetupFault('The database is from a newer Facedown. Upgrade Facedown.');
    if (format > 0) return;
    const name = place.databaseUrl ? 'the database at DATABASE_URL' : sqliteFile(place.dataDir);
    throw new SetupFault(`No Facedown server has used ${name} yet.`);
  });
}

/** Does `work` on a database, and closes it. */
export async function using<T>(
  opening: Promise<Database>,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await opening;
  try {
    return await work(database);
  } finally {
    await database.sql.destroy();
  }
}
