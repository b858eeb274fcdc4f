import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { messageOf, SetupFault } from '../fault.ts';
import type { Settings } from '../settings.ts';
import { backupFolder, makeBackup } from '../storage/backups.ts';
import { checkDatabaseFile, sqliteFile } from '../storage/data-folder.ts';
import { copySqlite } from '../storage/sqlite-copy.ts';
import { counted } from './output.ts';

/** Copies the database as it is at one moment, to a file or else to the backups' folder. The server may be running. */
export async function backup(settings: Settings, file?: string): Promise<string> {
  const source = sqliteFile(settings.dataDir);
  const target = file === undefined ? undefined : resolve(file);
  if (settings.databaseUrl)
    throw new SetupFault('This backs up SQLite only. With DATABASE_URL, use pg_dump.');
  if (target && existsSync(target)) {
    if (!statSync(target).isDirectory()) throw new SetupFault(`${target} exists already. Give a new name.`);
    throw new SetupFault(`${target} is a folder. Give a file's name, such as ${join(target, 'saved.db')}.`);
  }
  checkDatabaseFile(settings.dataDir);
  if (target && !existsSync(dirname(target)))
    throw new SetupFault(`Cannot write the backup: there is no folder ${dirname(target)}.`);
  try {
    const made = target
      ? { ...(await copySqlite(source, target)), file: target }
      : await makeBackup(settings, 'manual');
    return `Saved and checked ${made.file}, with ${counted(made.tables, 'table')}.\nTo bring it back, give that file to facedown restore.`;
  } catch (error) {
    throw new SetupFault(
      `Cannot write the backup ${target ?? `in ${backupFolder(settings)}`}: ${messageOf(error)}`,
    );
  }
}
