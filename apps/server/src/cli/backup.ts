import { chmodSync, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import Sqlite from 'libsql';
import { messageOf, SetupFault } from '../fault.ts';
import { readSettings } from '../settings.ts';
import { sqliteFile } from '../storage/sqlite.ts';

/** Copies the database as it is at one moment. The server may be running. */
export function backup(file: string): void {
  const { databaseUrl, dataDir } = readSettings(process.env);
  const [source, target] = [sqliteFile(dataDir), resolve(file)];
  if (databaseUrl) throw new SetupFault('This backs up SQLite only. With DATABASE_URL, use pg_dump.');
  if (!existsSync(source))
    throw new SetupFault(`There is no database at ${source}. Set DATA_DIR as for the server.`);
  if (existsSync(target)) throw new SetupFault(`${target} exists already. Give a new name.`);
  try {
    const database = new Sqlite(source);
    database.exec('pragma busy_timeout = 10000');
    database.prepare('vacuum into ?').run([target]);
    database.close();
    // It holds the cards of every match in play.
    chmodSync(target, 0o600);
  } catch (error) {
    throw new SetupFault(`Cannot write the backup ${target}: ${messageOf(error)}`);
  }
  console.log(
    `Saved ${target}. To restore it, stop the server, empty its data folder, and copy it to ${source}.`,
  );
}
