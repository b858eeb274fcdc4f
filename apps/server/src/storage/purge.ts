import { sql, type Expression } from 'kysely';
import { nextSlice } from '../time-slices.ts';
import { isCorruption } from './errors.ts';
import { PURGING, type Database } from './rows.ts';

const ROWS_AT_ONCE = 100;
const STEPS_AT_ONCE = 1000;

export interface Purged {
  deleted: number;
  /** Tables whose rows lie on a damaged page. They are passed over, and tried again by the next purge. */
  damaged: number;
}

/**
 * Deletes the tables, lasting or not, that were last visited before a running time, in small writes. The first write closes a table for good,
 * so one that is partly deleted can never be opened, and the next purge finishes it.
 */
export async function purge(
  database: Database,
  before: number,
  signal?: AbortSignal,
  lasting: 0 | 1 = 0,
): Promise<Purged> {
  const purged = { deleted: 0, damaged: 0 };
  const cutoff = Math.max(before, PURGING + 1);
  // SQLite's index holds the rowid, so listing reads no table's row, which may be damaged.
  const rowKey = sql.ref<string | number>(database.kind === 'sqlite' ? 'rowid' : 'code');
  const isIdle = sql<boolean>`lasting = ${lasting} and visited_at < ${cutoff}`;
  for (;;) {
    await nextSlice();
    if (signal?.aborted) return purged;
    const idle = await database.sql
      .selectFrom('tables')
      .select(rowKey.as('key'))
      .where(isIdle)
      .orderBy('visited_at')
      .limit(ROWS_AT_ONCE)
      .offset(purged.damaged)
      .execute();
    if (idle.length === 0) return purged;
    for (const { key } of idle) {
      await nextSlice();
      if (signal?.aborted) return purged;
      try {
        const closed = await closeTable(database.sql, sql`${rowKey} = ${key} and ${isIdle}`);
        if (closed && (await deleteTable(database.sql, closed.code, signal))) purged.deleted++;
      } catch (error) {
        if (!isCorruption(error)) throw error;
        purged.damaged++;
      }
    }
  }
}

/** From this write on the table cannot be found, and whoever has it awake cannot write to it. */
export function closeTable(
  db: Database['sql'],
  which: Expression<boolean>,
): Promise<{ code: string } | undefined> {
  return db
    .updateTable('tables')
    .set({ visited_at: PURGING, epoch: sql`epoch + 1`, owner: null, room_id: null, due_at: null })
    .where(which)
    .returning('code')
    .executeTakeFirst();
}

/** Deletes the rows of a closed table. */
export async function deleteTable(db: Database['sql'], code: string, signal?: AbortSignal): Promise<boolean> {
  for (;;) {
    // Another server may have finished this table, and its code may belong to a new one.
    const matches = await db
      .selectFrom('matches')
      .innerJoin('tables', 'tables.code', 'matches.code')
      .select('id')
      .where('tables.code', '=', code)
      .where('visited_at', '=', PURGING)
      .limit(ROWS_AT_ONCE)
      .execute();
    for (const { id } of matches) {
      do {
        await nextSlice();
        if (signal?.aborted) return false;
      } while (await deleteLastSteps(db, id));
      await db.deleteFrom('matches').where('id', '=', id).execute();
    }
    if (matches.length < ROWS_AT_ONCE) break;
  }
  const { numDeletedRows } = await db
    .deleteFrom('tables')
    .where('code', '=', code)
    .where('visited_at', '=', PURGING)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

/** Returns whether more steps may remain. */
async function deleteLastSteps(db: Database['sql'], match: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('steps')
    .where('match_id', '=', match)
    .where(
      'number',
      '>',
      sql<number>`(select max(number) from steps where match_id = ${match}) - ${STEPS_AT_ONCE}`,
    )
    .executeTakeFirstOrThrow();
  return numDeletedRows >= STEPS_AT_ONCE;
}
