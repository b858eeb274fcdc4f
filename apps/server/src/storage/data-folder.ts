import { randomInt } from 'node:crypto';
import { closeSync, existsSync, mkdirSync, openSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { SetupFault } from '../fault.ts';
import { isBusy } from './errors.ts';

/** Time for a server that was just killed to be gone. */
const LOCK_WAIT_MS = 500;
/** Where `pragma user_version` is in the file's header, and where its journal mode is. */
const [MARK_AT, MODE_AT, HEADER_BYTES] = [60, 18, 64];
const WAL_MODE = 2;

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'facedown.db');
}

export function makeDataFolder(dataDir: string): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
}

function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev} ${ino}`;
  } catch {
    return undefined;
  }
}

/** SQLite would apply the WAL of an earlier database to a restored backup, and corrupt it. */
function checkWalBelongs(file: string): void {
  if (!existsSync(file) || !statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) return;
  const header = Buffer.alloc(HEADER_BYTES);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, header, 0, HEADER_BYTES, 0);
  } finally {
    closeSync(descriptor);
  }
  if (header[MODE_AT] === WAL_MODE) return;
  throw new SetupFault(
    `${file} was replaced, and ${file}-wal is left from the database before it. To restore a backup, empty the data folder first.`,
  );
}

/**
 * A server's exclusive use of its data folder. The lock is SQLite's own, on an empty file. It works on every platform
 * and between containers, and the system frees it however the process ends.
 */
export class DataFolder {
  readonly #file: string;
  readonly #lock: Sqlite.Database;
  readonly #identities = new Map<string, string | undefined>();
  readonly #header = Buffer.alloc(HEADER_BYTES);
  #marks: number[] = [];
  /** Stays open, since closing any descriptor of a file drops the POSIX locks that SQLite holds on it. */
  #descriptor: number | undefined;

  constructor(dataDir: string) {
    makeDataFolder(dataDir);
    this.#file = sqliteFile(dataDir);
    this.#lock = new Sqlite(join(dataDir, 'facedown.lock'));
    try {
      this.#lock.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}; pragma journal_mode = memory; begin exclusive`);
      checkWalBelongs(this.#file);
    } catch (error) {
      this.#lock.close();
      if (!isBusy(error)) throw error;
      throw new SetupFault(
        `Another Facedown is using the data folder ${dataDir}. Stop it, or set another DATA_DIR.`,
      );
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
    for (const [path, identity] of this.#identities)
      if (identityOf(path) !== identity) return 'deleted, moved or replaced';
    return undefined;
  }

  release(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
    if (this.#lock.open) this.#lock.close();
  }
}
