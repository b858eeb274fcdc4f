import { randomInt } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lchownSync,
  mkdirSync,
  openSync,
  readSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Sqlite from 'libsql';
import { SetupFault } from '../fault.ts';
import { codeOf, isBusy } from './errors.ts';

/** Time for a server that was just killed to be gone. */
const LOCK_WAIT_MS = 500;
/** Where `pragma user_version` is in the file's header, and where its journal mode is. */
const MARK_AT = 60;
const MODE_AT = 18;
const HEADER_BYTES = 64;
const WAL_MODE = 2;
/** Fails as busy while any other connection has a database in WAL mode open. */
export const BE_ALONE = `pragma busy_timeout = ${LOCK_WAIT_MS}; pragma locking_mode = exclusive; begin exclusive; commit`;

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'facedown.db');
}

function lockFile(dataDir: string): string {
  return join(dataDir, 'facedown.lock');
}

/** The name under which SQLite opens a file without making it, writing to it or checkpointing its WAL. */
export function readOnly(path: string): string {
  // SQLite takes no host, so a Windows share goes in the path.
  const { host, pathname } = pathToFileURL(path);
  return `file://${host && `//${host}`}${pathname}?mode=ro`;
}

/** What a command makes under `sudo` must still open for the server's own user. */
export function giveToFolderOwner(path: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(dirname(path));
  try {
    if (uid !== 0) lchownSync(path, uid, gid);
  } catch {
    // The file system has no owners, or this root may not change them.
  }
}

/** For commands, which must not make a database in a mistaken place, nor read one through another's WAL. */
export function checkDatabaseFile(dataDir: string): void {
  const file = sqliteFile(dataDir);
  try {
    accessSync(file, constants.R_OK);
  } catch (error) {
    if (codeOf(error) === 'ENOENT')
      throw new SetupFault(
        `There is no database at ${file}. The first start makes one. If a server has run, set DATA_DIR as for it.`,
      );
    throw new SetupFault(
      `Cannot read ${file} (${codeOf(error)}). Run this as the user that runs the server.`,
    );
  }
  checkWalBelongs(file);
}

export function makeDataFolder(dataDir: string): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
}

/** Its device and inode, or nothing if it is not there. */
function identityOf(path: string): readonly (number | bigint)[] {
  try {
    // Every commit asks, and big integers cost more, so they are read only where a number would lose digits.
    const usual = statSync(path);
    const isExact = Number.isSafeInteger(usual.dev) && Number.isSafeInteger(usual.ino);
    const { dev, ino } = isExact ? usual : statSync(path, { bigint: true });
    return [dev, ino];
  } catch {
    return [];
  }
}

/** SQLite would apply the WAL of an earlier database to a restored backup, and corrupt it. */
function hasStrayWal(file: string): boolean {
  if (!existsSync(file) || !statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) return false;
  const header = Buffer.alloc(HEADER_BYTES);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, header, 0, HEADER_BYTES, 0);
  } finally {
    closeSync(descriptor);
  }
  return header[MODE_AT] !== WAL_MODE;
}

function checkWalBelongs(file: string): void {
  if (hasStrayWal(file)) {
    throw new SetupFault(
      `${file} was replaced, and ${file}-wal is left from the database before it. Use facedown restore FILE.`,
    );
  }
}

export class FolderInUse extends SetupFault {}

/** Holds the folder until the connection that it returns is closed. */
export function lockFolder(dataDir: string): Sqlite.Database {
  makeDataFolder(dataDir);
  const lock = new Sqlite(lockFile(dataDir));
  try {
    lock.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}; pragma journal_mode = memory; begin exclusive`);
  } catch (error) {
    lock.close();
    if (!isBusy(error)) throw error;
    throw new FolderInUse(
      `Another Facedown is using the data folder ${dataDir}. Stop it, or set another DATA_DIR.`,
    );
  }
  giveToFolderOwner(lockFile(dataDir));
  return lock;
}

function meetsLock(name: string, statements: string): boolean {
  const connection = new Sqlite(name);
  try {
    connection.exec(statements);
    return false;
  } catch (error) {
    return isBusy(error);
  } finally {
    connection.close();
  }
}

/** Whether a server, or a command that changes data, holds the folder. */
export function isInUse(dataDir: string): boolean {
  const lock = lockFile(dataDir);
  return existsSync(lock) && meetsLock(readOnly(lock), 'select * from sqlite_schema');
}

/** Call with the folder held. It finds what does not take that lock: a reader, or the server of version 0.1.0. */
export function isOpenElsewhere(dataDir: string): boolean {
  const file = sqliteFile(dataDir);
  return existsSync(file) && !hasStrayWal(file) && meetsLock(file, BE_ALONE);
}

/**
 * A server's exclusive use of its data folder. The lock is SQLite's own, on an empty file. It works on every platform
 * and between containers, and the system frees it however the process ends.
 */
export class DataFolder {
  readonly #file: string;
  readonly #lock: Sqlite.Database;
  readonly #identities = new Map<string, ReturnType<typeof identityOf>>();
  readonly #header = Buffer.alloc(HEADER_BYTES);
  #marks: number[] = [];
  /** Stays open, since closing any descriptor of a file drops the POSIX locks that SQLite holds on it. */
  #descriptor: number | undefined;

  constructor(dataDir: string) {
    const file = sqliteFile(dataDir);
    this.#file = file;
    this.#lock = lockFolder(dataDir);
    try {
      checkWalBelongs(file);
    } catch (error) {
      this.#lock.close();
      throw error;
    }
  }

  /** Notes which files the connection has open, and marks the database so that an earlier copy differs from it. */
  watch(connection: Sqlite.Database): void {
    const mark = randomInt(1, 2 ** 31);
    connection.exec(`pragma user_version = ${mark}; pragma wal_checkpoint(passive)`);
    for (const path of [this.#file, `${this.#file}-wal`]) this.#identities.set(path, identityOf(path));
    this.#descriptor ??= openSync(this.#file, 'r');
    readSync(this.#descriptor, this.#header, 0, HEADER_BYTES, 0);
    // While another program reads, the new mark waits in the WAL and the file keeps its old one.
    this.#marks = [mark, this.#header.readInt32BE(MARK_AT)];
  }

  /** What has become of the open files, if a restart would not find them. */
  change(): 'overwritten' | 'deleted, moved or replaced' | undefined {
    if (this.#descriptor === undefined) return undefined;
    const header = this.#header;
    const isWhole = readSync(this.#descriptor, header, 0, HEADER_BYTES, 0) === HEADER_BYTES;
    // A backup from this run has the mark, but is not in WAL mode.
    if (!isWhole || header[MODE_AT] !== WAL_MODE || !this.#marks.includes(header.readInt32BE(MARK_AT)))
      return 'overwritten';
    for (const [path, [dev, ino]] of this.#identities) {
      const now = identityOf(path);
      if (now[0] !== dev || now[1] !== ino) return 'deleted, moved or replaced';
    }
    return undefined;
  }

  release(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
    if (this.#lock.open) this.#lock.close();
  }
}
