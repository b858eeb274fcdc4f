import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, SetupFault } from '../fault.ts';
import { stampOf } from './backups.ts';
import {
  FolderInUse,
  giveToFolderOwner,
  isOpenElsewhere,
  lockFolder,
  makeDataFolder,
  sqliteFile,
} from './data-folder.ts';
import { LATEST_FORMAT } from './migrations.ts';
import { copySqlite, type Contents } from './sqlite-copy.ts';

/** The files of one database. They are moved as they are, since the one that is replaced may be damaged. */
const ENDINGS = ['', '-wal', '-shm', '-journal'];

/** Does `work` while no server runs on the folder, none can start, and no other program has the database open. */
export async function whileStopped<T>(dataDir: string, why: string, work: () => Promise<T>): Promise<T> {
  let lock: ReturnType<typeof lockFolder>;
  try {
    if (!existsSync(dataDir)) {
      makeDataFolder(dataDir);
      giveToFolderOwner(dataDir);
    }
    lock = lockFolder(dataDir);
  } catch (error) {
    if (error instanceof FolderInUse)
      throw new SetupFault(`A server is running on ${dataDir}. Stop it first: ${why}.`);
    throw new SetupFault(`Cannot use the data folder ${dataDir} (DATA_DIR): ${messageOf(error)}`);
  }
  try {
    if (isOpenElsewhere(dataDir))
      throw new SetupFault(`Another program has ${sqliteFile(dataDir)} open. Stop it first: ${why}.`);
    return await work();
  } finally {
    lock.close();
  }
}

function freeName(dataDir: string): string {
  for (let date = Date.now(); ; date += 1000) {
    const name = join(dataDir, `replaced-${stampOf(date)}.db`);
    if (!ENDINGS.some((ending) => existsSync(name + ending))) return name;
  }
}

/** Makes all the moves, or none. */
function moveAll(moves: readonly (readonly [from: string, to: string])[]): void {
  const made: (typeof moves)[number][] = [];
  try {
    for (const move of moves) {
      renameSync(...move);
      made.unshift(move);
    }
  } catch (error) {
    for (const [from, to] of made) renameSync(to, from);
    throw error;
  }
}

/** Puts a checked copy of a backup in the database's place. `kept` is where the old database has gone. */
export function restoreDatabase(dataDir: string, backup: string): Promise<Contents & { kept?: string }> {
  const file = sqliteFile(dataDir);
  const incoming = join(dataDir, 'facedown.restoring');
  return whileStopped(dataDir, 'a restore replaces every table', async () => {
    try {
      const contents = await copySqlite(backup, incoming);
      if (contents.format > LATEST_FORMAT) throw new Error('it is from a newer Facedown');
      const kept = freeName(dataDir);
      const old = ENDINGS.filter((ending) => existsSync(file + ending));
      moveAll([...old.map((ending) => [file + ending, kept + ending] as const), [incoming, file]]);
      return { ...contents, kept: old.includes('') ? kept : undefined };
    } catch (error) {
      throw new SetupFault(`Cannot restore ${backup}: ${messageOf(error)}. Nothing was changed.`);
    } finally {
      rmSync(incoming, { force: true });
    }
  });
}
