import { seal, type Ending, type MatchHeader, type MatchRecord, type Step } from '@facedown/engine';
import { sql } from 'kysely';
import type { Database } from './rows.ts';

/** The steps come as one JSON text: SQLite's driver pays for each row, and a long match has thousands. */
export async function loadSteps(database: Database, match: string): Promise<Step[]> {
  const step = sql`'{"by":"' || mover || '"' || coalesce(',"seat":' || seat || ',"move":' || move, '') || '}'`;
  const { steps } = await database.sql
    .selectFrom('steps')
    .select(sql<string | null>`string_agg(${step}, ',' order by number)`.as('steps'))
    .where('match_id', '=', match)
    .executeTakeFirstOrThrow();
  return JSON.parse(`[${steps ?? ''}]`) as Step[];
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
