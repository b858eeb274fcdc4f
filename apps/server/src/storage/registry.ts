import type { TableState } from '@facedown/table';
import { hasPulse } from './pulse.ts';
import type { Database, Lease } from './rows.ts';

/** Where a table is: asleep, or in some process's room. */
export interface Listing extends Lease {
  readonly roomId: string | null;
  readonly owner: string | null;
}

const SWEEP_BATCH = 20;

/** The list of all tables, and who owns each. The database decides that, and nothing else does. */
export class Registry {
  readonly #sql: Database['sql'];

  constructor({ sql }: Database) {
    this.#sql = sql;
  }

  /** Returns false if the code is taken. */
  async add(code: string, state: TableState, now = Date.now()): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.#sql
      .insertInto('tables')
      .values({ code, watch_key: state.watchKey, epoch: 0, state: JSON.stringify(state), visited_at: now })
      .onConflict((conflict) => conflict.column('code').doNothing())
      .executeTakeFirstOrThrow();
    return Boolean(numInsertedOrUpdatedRows);
  }

  find(column: 'code' | 'watch_key', value: string): Promise<Listing | undefined> {
    return this.#sql
      .selectFrom('tables')
      .select(['code', 'epoch', 'room_id as roomId', 'owner'])
      .where(column, '=', value)
      .executeTakeFirst();
  }

  /** Compare and set: returns the stored state, or nothing if someone has claimed the table since it was found. */
  async claim(
    { code, epoch }: Lease,
    owner: string,
    roomId: string,
    now: number,
  ): Promise<string | undefined> {
    const row = await this.#sql
      .updateTable('tables')
      .set({ epoch: epoch + 1, owner, room_id: roomId, visited_at: now })
      .where('code', '=', code)
      .where('epoch', '=', epoch)
      .returning('state')
      .executeTakeFirst();
    return row?.state;
  }

  async release({ code, epoch }: Lease, now: number): Promise<void> {
    await this.#sql
      .updateTable('tables')
      .set({ owner: null, room_id: null, visited_at: now })
      .where('code', '=', code)
      .where('epoch', '=', epoch)
      .execute();
  }

  /** A process's leases, by room. */
  async roomsOf(owner: string): Promise<Map<string, Lease>> {
    const rows = await this.#sql
      .selectFrom('tables')
      .select(['room_id', 'code', 'epoch'])
      .where('owner', '=', owner)
      .execute();
    return new Map(rows.map(({ room_id, ...lease }) => [String(room_id), lease]));
  }

  /** Whether a process of a cluster is running and can reach the database. */
  isAlive(owner: string): Promise<boolean> {
    return hasPulse(this.#sql, owner);
  }

  /** Marks a process's tables as in use, so that no sweep takes one that has been awake for long. */
  async touch(owner: string, now: number): Promise<void> {
    await this.#sql.updateTable('tables').set({ visited_at: now }).where('owner', '=', owner).execute();
  }

  /** Deletes a few of the tables last visited before a time, with their matches. Returns how many. */
  async deleteSome(before: number): Promise<number> {
    const idle = this.#sql
      .selectFrom('tables')
      .select('code')
      .where('visited_at', '<', before)
      .limit(SWEEP_BATCH);
    const { numDeletedRows } = await this.#sql
      .deleteFrom('tables')
      .where('code', 'in', idle)
      .where('visited_at', '<', before)
      .executeTakeFirstOrThrow();
    return Number(numDeletedRows);
  }

  /** All the tables, or those that one process owns. This reads only an index. */
  async count(owner?: string): Promise<number> {
    const all = this.#sql.selectFrom('tables').select(({ fn }) => fn.countAll().as('total'));
    const { total } = await (
      owner === undefined ? all : all.where('owner', '=', owner)
    ).executeTakeFirstOrThrow();
    return Number(total);
  }

  async isReachable(): Promise<boolean> {
    return this.#sql
      .selectFrom('format')
      .select('version')
      .execute()
      .then(
        () => true,
        () => false,
      );
  }
}
