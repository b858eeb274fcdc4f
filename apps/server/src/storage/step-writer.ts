import type { Step } from '@facedown/engine';
import { CompiledQuery, type Kysely, type QueryResult } from 'kysely';
import { StorageOutage } from './errors.ts';
import { rowOf, type Database, type Lease, type Tables } from './rows.ts';
import type { SqliteDriver } from './sqlite.ts';

interface Entry {
  readonly lease: Lease;
  readonly values: readonly unknown[];
  resolve(written: boolean): void;
  reject(error: unknown): void;
}

/** Each size of batch is a prepared statement of its own, and a larger one saves no more. */
const MOST_AT_ONCE = 16;
/** After this long without a step, another is unlikely to come in time to share its commit. */
const QUIET_MS = 2;

/** `for share` makes a claim wait for the write. SQLite has one writer at a time anyway. */
function insertion(kind: Database['kind'], count: number): string {
  let place = 0;
  const mark = (): string => (kind === 'postgres' ? `$${++place}` : '?');
  const rows = Array.from({ length: count }, () => `(${Array.from({ length: 8 }, mark).join(', ')})`);
  return (
    'insert into steps (match_id, number, mover, seat, move, waiting) ' +
    'select column1, cast(column2 as integer), column3, cast(column4 as integer), column5, cast(column8 as integer) ' +
    `from (values ${rows.join(', ')}) as fresh ` +
    'join tables on code = column6 and epoch = cast(column7 as integer)' +
    (kind === 'postgres' ? ' for share of tables' : '')
  );
}

/**
 * Writes the steps of every table. Those that arrive within two turns of the event loop share a commit, so a busy server
 * spends less on each, and a quiet one waits for nothing.
 */
export class StepWriter {
  readonly #sql: Kysely<Tables>;
  readonly #sqlite: SqliteDriver | undefined;
  readonly #insertions: string[] = [];
  readonly #waiting: Entry[] = [];
  #lastAt = -Infinity;

  /** Given SQLite's driver, it writes straight to that. Without one, the database is PostgreSQL. */
  constructor(sql: Kysely<Tables>, sqlite: SqliteDriver | undefined) {
    this.#sql = sql;
    this.#sqlite = sqlite;
  }

  /** Resolves to true once the step is stored, or to false if the lease has been lost. */
  append(lease: Lease, match: string, number: number, step: Step, waiting: number): Promise<boolean> {
    const { mover, seat, move } = rowOf(step);
    const values = [match, number, mover, seat, move, lease.code, lease.epoch, waiting];
    const now = performance.now();
    const isQuiet = now - this.#lastAt > QUIET_MS;
    this.#lastAt = now;
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ lease, values, resolve, reject }) > 1) return;
      if (isQuiet) this.#flush();
      // `ws` hands over the frames of the next turn after the first of these has run.
      else setImmediate(() => setImmediate(() => this.#flush()));
    });
  }

  #flush(): void {
    while (this.#waiting.length > 0) void this.#write(this.#waiting.splice(0, MOST_AT_ONCE));
  }

  async #write(batch: readonly Entry[]): Promise<void> {
    try {
      const { numAffectedRows } = await this.#insert(batch);
      const isWhole = Number(numAffectedRows) === batch.length;
      for (const { lease, resolve, reject } of batch) {
        if (isWhole) resolve(true);
        // Some rows were skipped. A table whose lease still holds had its row written.
        else this.#holds(lease).then(resolve, reject);
      }
    } catch (error) {
      if (batch.length === 1 || error instanceof StorageOutage) for (const { reject } of batch) reject(error);
      // One table's bad step must not refuse the others'.
      else for (const entry of batch) void this.#write([entry]);
    }
  }

  #insert(batch: readonly Entry[]): Promise<QueryResult<unknown>> {
    const kind = this.#sqlite ? 'sqlite' : 'postgres';
    const text = (this.#insertions[batch.length] ??= insertion(kind, batch.length));
    const parameters: unknown[] = [];
    for (const { values } of batch) parameters.push(...values);
    return (
      this.#sqlite?.write(text, parameters) ?? this.#sql.executeQuery(CompiledQuery.raw(text, parameters))
    );
  }

  async #holds({ code, epoch }: Lease): Promise<boolean> {
    const query = this.#sql.selectFrom('tables').select('epoch').where('code', '=', code);
    return (await query.executeTakeFirst())?.epoch === epoch;
  }
}
