import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SqliteDialect, type Dialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'facedown.db');
}

export function isBusy(error: unknown): boolean {
  return String((error as { code?: string }).code).startsWith('SQLITE_BUSY');
}

function connect(path: string): Sqlite.Database {
  const file = new Sqlite(path);
  // In WAL mode a commit is safe from a crash of the process without waiting for the disk.
  file.exec('pragma busy_timeout = 3000; pragma synchronous = normal; pragma foreign_keys = on');
  // 32 MiB holds the pages that thousands of live tables write to. It is taken only as it is needed.
  file.exec('pragma cache_size = -32768');
  return file;
}

/** A connection that prepares each statement once. */
class Connection implements SqliteDatabase {
  readonly #path: string;
  readonly #statements = new Map<string, SqliteStatement>();
  #file: Sqlite.Database | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  prepare(text: string): SqliteStatement {
    const known = this.#statements.get(text);
    if (known) return known;
    this.#file ??= connect(this.#path);
    // Every transaction here writes. One that began by reading would fail at once if another process were writing.
    const raw = this.#file.prepare(text === 'begin' ? 'begin immediate' : text) as unknown as SqliteStatement;
    const statement: SqliteStatement = {
      reader: raw.reader,
      all: (values) => this.#guarded(() => raw.all(values)),
      run: (values) => this.#guarded(() => raw.run(values)),
      iterate: (values) => raw.iterate(values),
    };
    this.#statements.set(text, statement);
    return statement;
  }

  /** libsql really closes only when the last statement is collected, so the log is folded into the file here. */
  close(): void {
    try {
      this.#file?.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
    } catch {
      // The log stays beside the file, and is read at the next start.
    }
    this.#abandon();
  }

  /**
   * libsql leaves a statement that found the file locked running, and has no way to reset it. Until it ends, every
   * write on its connection reports success and is not committed.
   */
  #guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (isBusy(error)) this.#abandon();
      throw error;
    }
  }

  #abandon(): void {
    this.#file?.close();
    this.#file = undefined;
    this.#statements.clear();
  }
}

export function sqlite(dataDir: string): Dialect {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  return new SqliteDialect({ database: new Connection(sqliteFile(dataDir)) });
}
