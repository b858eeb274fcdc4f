import { memoized, seal, type Ending, type MatchHeader, type MatchRecord, type Step } from '@facedown/engine';
import { sql } from 'kysely';
import type { Database } from './rows.ts';

/**
 * The steps come as one text, a line for each: SQLite's driver pays for each row, and a long match has thousands.
 * Most lines repeat, and equal ones give the same object.
 */
export async function loadSteps(database: Database, match: string): Promise<Step[]> {
  const step = sql`'{"by":"' || mover || '"' || coalesce(',"seat":' || seat || ',"move":' || move, '') || '}'`;
  // SQLite would sort again for an aggregate's own `order by`, but promises to keep a subquery's.
  const order = sql.raw(database.kind === 'postgres' ? 'order by number' : '');
  const rows = database.sql.selectFrom('steps').selectAll().where('match_id', '=', match).orderBy('number');
  const { lines } = await database.sql
    .selectFrom(rows.as('rows'))
    .select(sql<string | null>`string_agg(${step}, '\n' ${order})`.as('lines'))
    .executeTakeFirstOrThrow();
  return lines?.split('\n').map(memoized((line) => JSON.parse(line) as Step)) ?? [];
}

/** A match's record, if it is over. Until then nothing of it leaves the database this way. */
export async function finishedRecord(database: Database, id: string): Promise<MatchRecord | undefined> {
  const row = await database.sql
    .selectFrom('matches')
    .select(['header', 'ending'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row?.ending) return undefined;
  return seal({
    ...(JSON.parse(row.header) as MatchHeader),
    steps: await loadSteps(database, id),
    ending: JSON.parse(row.ending) as Ending,
  });
}
