import { seal, type Ending, type MatchHeader, type MatchRecord, type Step } from '@facedown/engine';
import { stepOf, type Database } from './rows.ts';

export async function loadSteps({ sql }: Database, match: string): Promise<Step[]> {
  const rows = await sql
    .selectFrom('steps')
    .select(['mover', 'seat', 'move'])
    .where('match_id', '=', match)
    .orderBy('number')
    .execute();
  return rows.map(stepOf);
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
