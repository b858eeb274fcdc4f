import {
  RecordFault,
  Refusal,
  type MatchHeader,
  type MoveStep,
  type Seat,
  type Step,
} from '@facedown/engine';
import {
  isLasting,
  watchIdOf,
  type Alert,
  type ChatLine,
  type EarlierMatch,
  type MatchEntry,
} from '@facedown/table';
import type { MatchSummary, Snapshot, Store, TableState } from '@facedown/table';
import type { Kysely, Updateable } from 'kysely';
import { loadChat, saveChat } from './chat.ts';
import { earlierMatches, loadHistory, saveSummaries } from './history.ts';
import { queueAlerts, withdrawAlerts } from './outbox.ts';
import { loadSteps } from './records.ts';
import { bitsOf, rowOf, type Database, type Lease, type Tables } from './rows.ts';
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

  get code(): string {
    return this.#lease.code;
  }

  async append(match: string, number: number, step: Step, waiting: readonly Seat[]): Promise<void> {
    const { stepWriter } = this.#database;
    if (!(await stepWriter.append(this.#lease, match, number, step, bitsOf(waiting)))) this.#lost();
  }

  save(state: TableState, match?: MatchEntry, alerts: readonly Alert[] = []): Promise<void> {
    const row = {
      state: JSON.stringify(state),
      watch_key: watchIdOf(state.watchKey),
      lasting: Number(isLasting(state)),
      due_at: match?.dueAt ?? null,
    };
    return this.#write(row, async (transaction) => {
      if (match) await this.#saveMatch(transaction, match);
      if (alerts.length > 0) await queueAlerts(transaction, this.#lease.code, alerts);
    });
  }

  withdrawAlerts(tokenHash: string): Promise<void> {
    return withdrawAlerts(this.#database, this.#lease.code, tokenHash);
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

  history(before: number, count: number): Promise<MatchSummary[]> {
    return loadHistory(this.#database, this.#lease.code, before, count);
  }

  earlierMatches(): Promise<EarlierMatch[]> {
    return earlierMatches(this.#database, this.#lease.code);
  }

  saveSummaries(summaries: readonly MatchSummary[]): Promise<void> {
    return saveSummaries(summaries, (work) => this.#write({}, work));
  }

  saveChat(line: ChatLine, keepFrom: number): Promise<void> {
    return this.#write({}, (transaction) => saveChat(transaction, this.#lease.code, line, keepFrom));
  }

  loadChat(count: number): Promise<ChatLine[]> {
    return loadChat(this.#database, this.#lease.code, count);
  }

  /** One transaction. It begins with the table's own row, whose update proves the lease and holds off a claim. */
  #write(
    row: Updateable<Tables['tables']>,
    work: (transaction: Kysely<Tables>) => Promise<void>,
  ): Promise<void> {
    const { code, epoch } = this.#lease;
    return this.#database.sql.transaction().execute(async (transaction) => {
      const { numUpdatedRows } = await transaction
        .updateTable('tables')
        .set({ ...row, epoch })
        .where('code', '=', code)
        .where('epoch', '=', epoch)
        .executeTakeFirstOrThrow();
      if (!numUpdatedRows) this.#lost();
      await work(transaction);
    });
  }

  async #saveMatch(sql: Kysely<Tables>, entry: MatchEntry): Promise<void> {
    const { id, header, length, step, ending, summary } = entry;
    const waiting = bitsOf(entry.waiting);
    const change = {
      ending: ending ? JSON.stringify(ending) : null,
      number: summary?.match ?? null,
      summary: summary ? JSON.stringify(summary) : null,
      waiting,
    };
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
        .values({ match_id: id, number: length, waiting, ...rowOf(step) })
        .execute();
  }

  #lost(): never {
    this.#onLost();
    throw new Refusal('unavailable');
  }
}
