import { existsSync, writeFileSync } from 'node:fs';
import type { QueryResult } from 'kysely';
import Sqlite from 'libsql';
import { BE_ALONE, DataFolder, makeDataFolder, readOnly, sqliteFile } from './data-folder.ts';
import { codeOf, isBusy, StorageOutage } from './errors.ts';

const OUTAGE = /^SQLITE_(BUSY|FULL|IOERR|CANTOPEN|READONLY|NOTADB|NOMEM|PROTOCOL)/;

/** A server's use is `exclusive`. A `reading` one is safe beside it. */
export type Use = 'exclusive' | 'shared' | 'reading';

const INCREMENTAL_VACUUM = 2;

function connect(path: string, use: Use): Sqlite.Database {
  let connection: Sqlite.Database | undefined;
  try {
    const isNew = use !== 'reading' && !existsSync(path);
    // The data folder may be one that others can read. SQLite gives its other files the same mode.
    if (isNew) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
    connection = new Sqlite(use === 'reading' ? readOnly(path) : path);
    if (isNew) connection.exec(`pragma auto_vacuum = ${INCREMENTAL_VACUUM}`);
    // In WAL mode a commit is safe from a crash of the process without waiting for the disk.
    connection.exec('pragma busy_timeout = 0; pragma synchronous = normal; pragma foreign_keys = on');
    // 32 MiB holds the pages that thousands of live tables write to. It is taken only as it is needed.
    connection.exec('pragma cache_size = -32768');
    // A statement's undo log would otherwise need a descriptor, and the process may have none to spare.
    connection.exec('pragma temp_store = memory');
    // The WAL grows for as long as a backup reads, and is cut back to 16 MiB afterwards.
    connection.exec('pragma journal_size_limit = 16777216');
    return connection;
  } catch (error) {
    connection?.close();
    throw new StorageOutage(error);
  }
}

/** The one connection to the database file. It prepares each statement once, and never waits for a lock. */
export class SqliteFile {
  readonly #path: string;
  readonly #purpose: Use;
  readonly #folder: DataFolder | undefined;
  readonly #statements = new Map<string, { statement: Sqlite.Statement; hasRows: boolean }>();
  #connection: Sqlite.Database | undefined;
  #hasChanged = false;

  constructor(dataDir: string, use: Use) {
    if (use !== 'reading') makeDataFolder(dataDir);
    this.#purpose = use;
    this.#path = sqliteFile(dataDir);
    this.#folder = use === 'exclusive' ? new DataFolder(dataDir) : undefined;
  }

  /** Called once the format is known to be this version's, since a newer database must be left untouched. */
  startWal(): void {
    this.#use((connection) => {
      connection.exec('pragma journal_mode = wal');
      this.#folder?.watch(connection);
    });
  }

  /** Whether another program has the file open. The server of version 0.1.0 does not take the folder's lock. */
  isOpenElsewhere(): boolean {
    return this.#use((connection) => {
      try {
        connection.exec(BE_ALONE);
        return false;
      } catch (error) {
        if (!isBusy(error)) throw error;
        return true;
      } finally {
        // The lock is given up at the next read.
        connection.exec(
          'pragma locking_mode = normal; select count(*) from sqlite_schema; pragma busy_timeout = 0',
        );
      }
    });
  }

  /** Whether the file can give pages back. One from version 0.1.0 cannot until it is rebuilt. */
  get canShrink(): boolean {
    return (
      this.run<{ auto_vacuum: number }>('pragma auto_vacuum', []).rows[0]?.auto_vacuum === INCREMENTAL_VACUUM
    );
  }

  /** Call in a transaction. As a prepared statement this would be left running, and no commit could follow. */
  dropFreePages(most: number): void {
    this.#use((connection) => connection.exec(`pragma incremental_vacuum(${most})`));
  }

  /** Rewrites the whole file in one transaction, so it is for before a server listens. */
  rebuild(): void {
    this.#use((connection) => {
      try {
        // The copy that this works in is as large as the database.
        connection.exec(`pragma temp_store = file; pragma auto_vacuum = ${INCREMENTAL_VACUUM}; vacuum`);
      } finally {
        connection.exec('pragma temp_store = memory');
        this.#checkpoint();
      }
    });
  }

  /** Takes the write lock. Unlike a prepared statement, `exec` leaves nothing running if the lock is held. */
  begin(): void {
    if (this.#hasChanged) this.checkFiles();
    this.#use((connection) => connection.exec('begin immediate'));
  }

  /** Returns only if a restart would find what was written. */
  commit(): void {
    this.#use((connection) => connection.exec('commit'));
    this.checkFiles();
  }

  get inTransaction(): boolean {
    return this.#connection?.inTransaction ?? false;
  }

  /** After some errors, such as a full disk, SQLite has rolled back already. */
  rollback(): void {
    if (this.inTransaction) this.#use((connection) => connection.exec('rollback'));
  }

  run<Row>(text: string, parameters: readonly unknown[]): QueryResult<Row> {
    try {
      return this.#use((connection) => {
        let prepared = this.#statements.get(text);
        if (!prepared) {
          const statement = connection.prepare(text);
          prepared = { statement, hasRows: statement.reader };
          this.#statements.set(text, prepared);
        }
        if (prepared.hasRows) return { rows: prepared.statement.all(parameters) as Row[] };
        return { rows: [], numAffectedRows: BigInt(prepared.statement.run(parameters).changes) };
      });
    } catch (error) {
      // libsql leaves a statement that found the file locked running, and has no way to reset it.
      if (isBusy(error)) this.#disconnect();
      throw error;
    }
  }

  /** libsql really closes only when the last statement is collected, so the WAL is folded into the file here. */
  close(): void {
    if (this.#purpose !== 'reading' && this.#folder?.change() !== 'overwritten') this.#checkpoint();
    this.#disconnect();
    this.#folder?.release();
  }

  /** Throws if the paths no longer lead to the database that is open. */
  checkFiles(): void {
    const change = this.#folder?.change();
    // This saves the contents of a deleted WAL, and keeps the WAL from being applied to a replacement database.
    if (change && change !== 'overwritten' && !this.#hasChanged) this.#checkpoint();
    this.#hasChanged = change !== undefined;
    if (change)
      throw new StorageOutage(`${this.#path} was ${change}. Stop the server, and restore a backup.`);
  }

  #use<T>(work: (connection: Sqlite.Database) => T): T {
    if (!this.#connection) {
      // Connecting would make an empty database in place of a deleted one.
      this.checkFiles();
      this.#connection = connect(this.#path, this.#purpose);
    }
    try {
      return work(this.#connection);
    } catch (error) {
      throw OUTAGE.test(codeOf(error)) ? new StorageOutage(error) : error;
    }
  }

  #checkpoint(): void {
    try {
      this.#connection?.exec('pragma wal_checkpoint(truncate)');
    } catch {
      // The WAL stays beside the file, and is read at the next start.
    }
  }

  #disconnect(): void {
    this.rollback();
    this.#connection?.close();
    this.#connection = undefined;
    this.#statements.clear();
  }
}
