import { setTimeout as pause } from 'node:timers/promises';
import {
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import { isBusy, StorageOutage } from './errors.ts';
import type { SqliteFile } from './sqlite-file.ts';

const LOCK_WAIT_MS = 1000;
/** Once a lock has outlasted one write, those queued behind that write do not each wait in full. */
const REPEATED_WAIT_MS = 100;
const RETRY_MS = 20;
const READ = /^\s*(select|with|pragma|explain)\b/i;

/**
 * Shares one connection among Kysely's callers. Every write is in an explicit transaction. While another program has
 * the lock, a write waits on a timer, so reads and the rest of the server go on.
 */
export class SqliteDriver implements Driver {
  readonly #file: SqliteFile;
  #transaction:
    | { readonly caller: DatabaseConnection; readonly ended: Promise<void>; end(): void }
    | undefined;
  #gaveUpAt = -Infinity;
  #isClosed = false;

  constructor(file: SqliteFile) {
    this.#file = file;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const caller: DatabaseConnection = {
      executeQuery: (query) => this.#execute(caller, query),
      streamQuery() {
        throw new Error('Streaming is not supported.');
      },
    };
    return caller;
  }

  beginTransaction(caller: DatabaseConnection): Promise<void> {
    return this.#whenFree(() => {
      this.#begin();
      let end!: () => void;
      const ended = new Promise<void>((resolve) => (end = resolve));
      this.#transaction = { caller, ended, end };
    });
  }

  async commitTransaction(): Promise<void> {
    this.#file.commit();
  }

  async rollbackTransaction(caller: DatabaseConnection): Promise<void> {
    if (this.#transaction?.caller === caller) this.#file.rollback();
  }

  async releaseConnection(caller: DatabaseConnection): Promise<void> {
    if (this.#transaction?.caller !== caller) return;
    const { end } = this.#transaction;
    this.#transaction = undefined;
    end();
    this.#file.rollback();
  }

  async destroy(): Promise<void> {
    while (this.#transaction) await this.#transaction.ended;
    this.#isClosed = true;
    this.#file.close();
  }

  /** One statement as a transaction of its own. */
  write<Row>(text: string, parameters: readonly unknown[]): Promise<QueryResult<Row>> {
    return this.#whenFree(() => {
      this.#begin();
      try {
        const result = this.#file.run<Row>(text, parameters);
        this.#file.commit();
        return result;
      } catch (error) {
        this.#file.rollback();
        throw error;
      }
    });
  }

  async #execute<Row>(
    caller: DatabaseConnection,
    { sql, parameters }: CompiledQuery,
  ): Promise<QueryResult<Row>> {
    if (this.#transaction?.caller === caller) {
      if (!this.#file.inTransaction) throw new StorageOutage('The transaction was rolled back.');
      return this.#file.run(sql, parameters);
    }
    if (!READ.test(sql)) return this.write(sql, parameters);
    return this.#whenFree(() => this.#file.run(sql, parameters));
  }

  #begin(): void {
    this.#file.begin();
    this.#gaveUpAt = -Infinity;
  }

  /** Runs `work` outside any other caller's transaction, and again for a while if it finds the file locked. */
  async #whenFree<T>(work: () => T): Promise<T> {
    let deadline: number | undefined;
    for (;;) {
      while (this.#transaction) await this.#transaction.ended;
      if (this.#isClosed) throw new StorageOutage('The database is closed.');
      try {
        return work();
      } catch (error) {
        if (!isBusy(error)) throw error;
        const now = performance.now();
        deadline ??= now + (now - this.#gaveUpAt < LOCK_WAIT_MS ? REPEATED_WAIT_MS : LOCK_WAIT_MS);
        if (now >= deadline) {
          this.#gaveUpAt = now;
          throw error;
        }
      }
      await pause(RETRY_MS);
    }
  }
}

export function sqlite(driver: SqliteDriver): Dialect {
  return {
    createDriver: () => driver,
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
}
