import { existsSync, realpathSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { messageOf, SetupFault } from '../fault.ts';
import type { Settings } from '../settings.ts';
import { backupFolder } from '../storage/backups.ts';
import { sqliteFile } from '../storage/data-folder.ts';
import { restoreDatabase } from '../storage/restore.ts';
import { counted } from './output.ts';

const SQLITE_HEADER = 'SQLite format 3\0';

/** A bare name is looked for here, then among the backups, then in the data folder. */
function find(settings: Settings, name: string): string {
  const folders = basename(name) === name ? [backupFolder(settings), settings.dataDir] : [];
  const found = [resolve(name), ...folders.map((folder) => join(folder, name))].find(existsSync);
  if (found) return found;
  const elsewhere = folders.length > 0 ? `, nor one of that name in ${folders.join(' or ')}` : '';
  throw new SetupFault(`There is no file ${resolve(name)}${elsewhere}.`);
}

async function checkHeader(file: string): Promise<void> {
  const bytes = Buffer.alloc(SQLITE_HEADER.length);
  try {
    const handle = await open(file);
    await handle.read(bytes, 0, bytes.length, 0).finally(() => handle.close());
  } catch (error) {
    throw new SetupFault(`Cannot read ${file}: ${messageOf(error)}`);
  }
  if (bytes.toString('latin1') === SQLITE_HEADER) return;
  const why = bytes.toString('utf16le').startsWith('\uFEFFSQLite')
    ? 'it was saved as text, as > does in Windows PowerShell, which destroys a backup'
    : 'it is not a SQLite database';
  throw new SetupFault(`Cannot restore ${file}: ${why}. Nothing was changed.`);
}

export async function restore(settings: Settings, name: string): Promise<string> {
  const { databaseUrl, dataDir } = settings;
  if (databaseUrl)
    throw new SetupFault(
      'This restores SQLite only. With DATABASE_URL, use pg_restore, or restore without it and then use copy-to.',
    );
  const file = find(settings, name);
  const live = sqliteFile(dataDir);
  if (existsSync(live) && realpathSync(file) === realpathSync(live))
    throw new SetupFault(`${file} is the database itself. Give a backup of it.`);
  await checkHeader(file);
  const { tables, kept } = await restoreDatabase(dataDir, file);
  return [
    `Checked and restored ${file}, with ${counted(tables, 'table')}, as ${live}. Start the server.`,
    ...(kept ? [`The database that it replaced is kept as ${kept}. Restore that to undo this.`] : []),
  ].join('\n');
}
