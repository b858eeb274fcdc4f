import type { TableState } from '@facedown/table';
import { sql } from 'kysely';
import { nextSlice } from '../time-slices.ts';
import { hasHeartbeat } from './heartbeat.ts';
import { PURGING, type Database, type Lease } from './rows.ts';

/** Where a table is: asleep, or awake in some process. */
export interface Listing extends Lease {
  /** New for each waking. */
  readonly wakeId: string | null;
  readonly owner: string | null;
}

const ROWS_AT_ONCE = 100;
const COUNTED_AT_ONCE = 5000;
const NOW = sql<number>`(select running_ms from service)`;

/** The list of all tables, and who owns each. The database decides that, and nothing else does. */
export class Registry {
  readonly #sql: Database['sql'];

  constructor(database: Database) {
    this.#sql = database.sql;
  }

  /** Returns false if the code is taken. */
  async add(code: string, state: TableState): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.#sql
      .insertInto('tables')
      .values({ code, watch_key: state.watchKey, epoch: 0, state: JSON.stringify(state), visited_at: NOW })
      .onConflict((conflict) => conflict.column('code').doNothing())
      .executeTakeFirstOrThrow();
    return Boolean(numInsertedOrUpdatedRows);
  }

  find(column: 'code' | 'watch_key', value: string): Promise<Listing | undefined> {
    return this.#sql
      .selectFrom('tables')
      .select(['code', 'epoch', 'room_id as wakeId', 'owner'])
      .where(column, '=', value)
      .where('visited_at', '<>', PURGING)
      .executeTakeFirst();
  }

  /** Compare and set: returns the stored state, or nothing if someone has claimed the table since it was found. */
  async claim({ code, epoch }: Lease, owner: string, wakeId: string): Promise<string | undefined> {
    const row = await this.#sql
      .updateTable('tables')
      .set({ epoch: epoch + 1, owner, room_id: wakeId, visited_at: NOW })
      .where('code', '=', code)
      .where('epoch', '=', epoch)
      .returning('state')
      .executeTakeFirst();
    return row?.state;
  }

  async release({ code, epoch }: Lease): Promise<void> {
    await this.#sql
      .updateTable('tables')
      .set({ owner: null, room_id: null, visited_at: NOW })
      .where('code', '=', code)
      .where('epoch', '=', epoch)
      .execute();
  }

  /** The codes of the tables that should have been woken by this date, longest due first. It reads an index of those that have one. */
  async due(date: number, count: number): Promise<string[]> {
    const rows = await this.#sql
      .selectFrom('tables')
      .select('code')
      .where('due_at', '<=', date)
      .orderBy('due_at')
      .limit(count)
      .execute();
    return rows.map(({ code }) => code);
  }

  /** For a table that is due and cannot be woken. */
  async postpone(code: string, until: number): Promise<void> {
    await this.#sql.updateTable('tables').set({ due_at: until }).where('code', '=', code).execute();
  }

  /** A process's leases, by wake id. */
  async leasesOf(owner: string): Promise<Map<string, Lease>> {
    const leases = new Map<string, Lease>();
    for await (const page of this.#pagesOf(owner))
      for (const { room_id, ...lease } of page) leases.set(String(room_id), lease);
    return leases;
  }

  /** Whether a process of a cluster is running and can reach the database. */
  isAlive(owner: string): Promise<boolean> {
    return hasHeartbeat(this.#sql, owner);
  }

  /** Marks a process's tables as in use, so that no sweep takes one that has been awake for long. */
  async touch(owner: string): Promise<void> {
    for await (const page of this.#pagesOf(owner)) {
      await this.#sql
        .updateTable('tables')
        .set({ visited_at: NOW })
        .where('owner', '=', owner)
        .where('room_id', '>=', String(page[0]?.room_id))
        .where('room_id', '<=', String(page.at(-1)?.room_id))
        .execute();
    }
  }

  /** All the tables, counted in slices of an index. */
  async count(): Promise<number> {
    let total = 0;
    for (let after = ''; ;) {
      await nextSlice();
      const codes = this.#sql
        .selectFrom('tables')
        .select('code')
        .where('code', '>', after)
        .orderBy('code')
        .limit(COUNTED_AT_ONCE);
      const { found, last } = await this.#sql
        .selectFrom(codes.as('codes'))
        .select(({ fn }) => [fn.countAll().as('found'), fn.max('code').as('last')])
        .executeTakeFirstOrThrow();
      total += Number(found);
      if (Number(found) < COUNTED_AT_ONCE) return total;
      after = last;
    }
  }

  /** This reads only an index, and no more entries than a process has tables awake. */
  async countOwned(owner: string): Promise<number> {
    const { total } = await this.#sql
      .selectFrom('tables')
      .select(({ fn }) => fn.countAll().as('total'))
      .where('owner', '=', owner)
      .executeTakeFirstOrThrow();
    return Number(total);
  }

  async *#pagesOf(owner: string): AsyncGenerator<(Lease & { room_id: string | null })[]> {
    for (let after = ''; ;) {
      await nextSlice();
      const page = await this.#sql
        .selectFrom('tables')
        .select(['room_id', 'code', 'epoch'])
        .where('owner', '=', owner)
        .where('room_id', '>', after)
        .orderBy('room_id')
        .limit(ROWS_AT_ONCE)
        .execute();
      if (page.length > 0) yield page;
      if (page.length < ROWS_AT_ONCE) return;
      after = String(page.at(-1)?.room_id);
    }
  }
}
