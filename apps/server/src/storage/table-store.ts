import {
  RecordFault,
  Refusal,
  type MatchHeader,
  type MoveStep,
  type Seat,
  type Step,
} from '@facedown/engine';
import { watchIdOf, type MatchEntry, type Snapshot, type Store, type TableState } from '@facedown/table';
import type { Kysely } from 'kysely';
import { loadSteps } from './records.ts';
import { rowOf, type Database, type Lease, type Tables } from './rows.ts';
import { loadSnapshot, saveSnapshot } from './snapshots.ts';

/** One table's store. Each write checks the lease in the same transaction, and reports its loss. */
export class TableStore implements Store {
  readonly #database: Database;
  readonly #lease: Lease;
  readonly #onLost: () => void;

  constructor(database: Database, lease: Lease, onLost: () => void) {
    this.#database = database;
    this.#lease = lease;
    this.#onLost = onLost;
  }

  async append(match: string, number: number, step: Step): Promise<void> {
    if (!(await this.#database.stepWriter.append(this.#lease, match, number, step))) this.#lost();
  }

  async save(state: TableState, match?: MatchEntry): Promise<void> {
    await this.#database.sql.transaction().execute(async (transaction) => {
      const { numUpdatedRows } = await transaction
        .updateTable('tables')
        .set({ state: JSON.stringify(state), watch_key: watchIdOf(state.watchKey) })
        .where('code', '=', this.#lease.code)
        .where('epoch', '=', this.#lease.epoch)
        .executeTakeFirstOrThrow();
      if (!numUpdatedRows) this.#lost();
      if (match) await this.#saveMatch(transaction, match);
    });
  }

  async load(match: string, after = 0): Promise<{ header: MatchHeader; steps: Step[] }> {
    const { sql } = this.#database;
    const row = await sql.selectFrom('matches').select('header').where('id', '=', match).executeTakeFirst();
    if (!row) throw new RecordFault("The table's match is not in the database.");
    // One more is loaded, to see that the match has come that far.
    const steps = await loadSteps(this.#database, match, Math.max(after - 1, 0));
    if (after > 0 && !steps.shift()) throw new RecordFault('A step is missing from the database.');
    return { header: JSON.parse(row.header) as MatchHeader, steps };
  }

  saveSnapshot(match: string, snapshot: Snapshot): Promise<void> {
    return saveSnapshot(this.#database, this.#lease.code, match, snapshot);
  }

  loadSnapshot(match: string): Promise<Snapshot | undefined> {
    return loadSnapshot(this.#database, this.#lease.code, match);
  }

  async moveAfter(match: string, seat: Seat, step: number): Promise<MoveStep | undefined> {
    const row = await this.#database.sql
      .selectFrom('steps')
      .select(['mover', 'move'])
      .where('match_id', '=', match)
      .where('number', '>', step)
      .where('seat', '=', seat)
      .orderBy('number')
      .limit(1)
      .executeTakeFirst();
    return row && ({ by: row.mover, seat, move: JSON.parse(String(row.move)) } as MoveStep);
  }

  async #saveMatch(sql: Kysely<Tables>, { id, header, length, step, ending }: MatchEntry): Promise<void> {
    const change = { ending: ending ? JSON.stringify(ending) : null };
    await sql
      .insertInto('matches')
      .values({ id, code: this.#lease.code, header: JSON.stringify(header), ...change })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(change))
      .execute();
    const kept = step ? length - 1 : length;
    await sql.deleteFrom('steps').where('match_id', '=', id).where('number', '>', kept).execute();
    if (step)
      await sql
        .insertInto('steps')
        .values({ match_id: id, number: length, ...rowOf(step) })
        .execute();
  }

  #lost(): never {
    this.#onLost();
    throw new Refusal('unavailable');
  }
}
