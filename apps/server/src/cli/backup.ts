import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import Sqlite from 'libsql';
import { messageOf, SetupFault } from '../fault.ts';
import { readSettings } from '../settings.ts';
import { sqliteFile } from '../storage/data-folder.ts';

function copy(source: string, target: string): void {
  // It will hold the cards of every match in play.
  writeFileSync(target, '', { flag: 'wx', mode: 0o600 });
  try {
    const database = new Sqlite(source);
    database.exec('pragma busy_timeout = 10000');
    database.prepare('vacuum into ?').run([target]);
    database.close();
  } catch (error) {
    // Part of a copy could be mistaken for a backup.
    rmSync(target);
    throw error;
  }
}

/** Copies the database as it is at one moment. The server may be running. */
export function backup(file: string): void {
  const { databaseUrl, dataDir } = readSettings(process.env);
  const [source, target] = [sqliteFile(dataDir), resolve(file)];
  if (databaseUrl) throw new SetupFault('This backs up SQLite only. With DATABASE_URL, use pg_dump.');
  if (!existsSync(source))
    throw new SetupFault(`There is no database at ${source}. Set DATA_DIR as for the server.`);
  if (existsSync(target)) throw new SetupFault(`${target} exists already. Give a new name.`);
  try {
    copy(source, target);
  } catch (error) {
    throw new SetupFault(`Cannot write the backup ${target}: ${messageOf(error)}`);
  }
  console.log(
    `Saved ${target}. To restore it, stop the server, empty its data folder, and copy it to ${source}.`,
  );
}
