import { chunk, type Ending, type MatchHeader } from '@facedown/engine';
import type { EarlierMatch, MatchSummary } from '@facedown/table';
import { sql } from 'kysely';
import { nextSlice } from '../time-slices.ts';
import type { Database } from './rows.ts';

const ROWS_AT_ONCE = 100;

async function* inSlices<T>(items: readonly T[]): AsyncGenerator<T[]> {
  for (const some of chunk(items, ROWS_AT_ONCE)) {
    await nextSlice();
    yield some;
  }
}

export async function loadHistory(
  database: Database,
  code: string,
  before: number,
  count: number,
): Promise<MatchSummary[]> {
  const rows = await database.sql
    .selectFrom('matches')
    .select('summary')
    .where('code', '=', code)
    .where('number', '<', before)
    .orderBy('number', 'desc')
    .limit(count)
    .execute();
  return rows.map(({ summary }) => JSON.parse(String(summary)) as MatchSummary);
}

/** A damaged row is left out of the history, so that it cannot keep its table from waking. */
function finished({
  id,
  header,
  ending,
}: {
  id: string;
  header: string;
  ending: string | null;
}): EarlierMatch[] {
  if (!ending) return [];
  try {
    return [{ id, header: JSON.parse(header) as MatchHeader, ending: JSON.parse(ending) as Ending }];
  } catch {
    return [];
  }
}

/** Formats 1 and 2 numbered no match, so the order is the one in which the database wrote the rows. */
export async function earlierMatches(database: Database, code: string): Promise<EarlierMatch[]> {
  const listed = await database.sql
    .selectFrom('matches')
    .select('id')
    .where('code', '=', code)
    .orderBy(sql.raw(database.kind === 'sqlite' ? 'rowid' : 'number, age(xmin) desc, ctid'))
    .execute();
  const matches: EarlierMatch[] = [];
  for await (const ids of inSlices(listed.map(({ id }) => id))) {
    const rows = await database.sql
      .selectFrom('matches')
      .select(['id', 'header', 'ending'])
      .where('id', 'in', ids)
      .execute();
    matches.push(...rows.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).flatMap(finished));
  }
  return matches;
}

/** `write` runs its work in one transaction. */
export async function saveSummaries(
  summaries: readonly MatchSummary[],
  write: (work: (transaction: Database['sql']) => Promise<void>) => Promise<void>,
): Promise<void> {
  for await (const page of inSlices(summaries)) {
    await write(async (transaction) => {
      for (const summary of page) {
        const row = { number: summary.match, summary: JSON.stringify(summary) };
        await transaction.updateTable('matches').set(row).where('id', '=', summary.id).execute();
      }
    });
  }
}
