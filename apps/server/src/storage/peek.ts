import { readTable, type TableState } from '@facedown/table';
import { PURGING, type Database } from './rows.ts';

export interface Peek {
  readonly state: TableState;
  /** The members whom the match waits for. None while it is paused, or until a table from format 2 has been woken. */
  readonly waiting: readonly number[];
}

async function waitingBits({ sql }: Database, match: string): Promise<number> {
  const row = await sql
    .selectFrom('matches')
    .select(({ selectFrom }) => [
      'waiting',
      selectFrom('steps')
        .select('steps.waiting')
        .where('match_id', '=', match)
        .orderBy('steps.number', 'desc')
        .limit(1)
        .as('afterLastStep'),
    ])
    .where('id', '=', match)
    .executeTakeFirst();
  return row?.afterLastStep ?? row?.waiting ?? 0;
}

/** Reads a table without waking it or counting as a visit. Throws if what is stored is not a table. */
export async function peek(database: Database, code: string): Promise<Peek | undefined> {
  const row = await database.sql
    .selectFrom('tables')
    .select('state')
    .where('code', '=', code)
    .where('visited_at', '<>', PURGING)
    .executeTakeFirst();
  if (!row) return undefined;
  const { state } = readTable(JSON.parse(row.state), Date.now());
  const { match, paused } = state;
  if (!match || match.over || paused) return { state, waiting: [] };
  const bits = await waitingBits(database, match.id);
  return { state, waiting: match.seats.filter((_, seat) => bits & (1 << seat)) };
}
