// Version 0.1.0 did not read `.env`, so a file that was already there may now lead the server away from its tables.
import { existsSync } from 'node:fs';
import { SetupFault } from '../fault.ts';
import { readSettings, type Environment } from '../settings.ts';
import { sqliteFile } from '../storage/data-folder.ts';
import { formatOf, readDatabase, using } from '../storage/database.ts';
import type { Database } from '../storage/rows.ts';

async function hasTables({ sql }: Database): Promise<boolean> {
  return !!(await sql.selectFrom('tables').select('code').limit(1).executeTakeFirst());
}

/** Throws a `SetupFault` rather than let a server start empty. `fromFile` names what `.env` has added to `env`. */
export async function checkEarlierTables(env: Environment, fromFile: readonly string[]): Promise<void> {
  const settings = readSettings(env);
  const name = settings.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR';
  if (!fromFile.includes(name) || (name === 'DATA_DIR' && existsSync(sqliteFile(settings.dataDir)))) return;
  const earlier = readSettings({ DATA_DIR: fromFile.includes('DATA_DIR') ? '' : env.DATA_DIR });
  const isLeftBehind = await using(
    readDatabase(earlier),
    async (database) => (await formatOf(database)) === 1 && hasTables(database),
  ).catch(() => false);
  if (!isLeftBehind) return;
  if (settings.databaseUrl && (await using(readDatabase(settings), hasTables).catch(() => false))) return;
  const move = settings.databaseUrl
    ? 'run facedown copy-to'
    : `move that folder's files to ${settings.dataDir}`;
  throw new SetupFault(
    `Your tables are in ${earlier.dataDir}, because the earlier Facedown did not read ${name} from .env. To keep them, take that line out, or ${move}. To start without them, rename the folder.`,
  );
}
