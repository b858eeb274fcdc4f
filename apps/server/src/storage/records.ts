import { createHash } from 'node:crypto';
import { canonical, memoized, RecordFault, type Ending, type MatchHeader, type Step } from '@facedown/engine';
import { sql } from 'kysely';
import { nextSlice } from '../time-slices.ts';
import { PURGING, type Database } from './rows.ts';

const STEPS_AT_ONCE = 1000;

/**
 * A match's steps as JSON, one page in each time slice. A page comes as one text with a line for each step, because
 * SQLite's driver pays for each row.
 */
async function* stepPages(database: Database, match: string, after = 0): AsyncGenerator<string[]> {
  const step = sql`'{"by":"' || mover || '"' || coalesce(',"seat":' || seat || ',"move":' || move, '') || '}'`;
  // SQLite would sort again for an aggregate's own `order by`, but promises to keep a subquery's.
  const order = sql.raw(database.kind === 'postgres' ? 'order by number' : '');
  for (let loaded = after; ; loaded += STEPS_AT_ONCE) {
    await nextSlice();
    const rows = database.sql
      .selectFrom('steps')
      .selectAll()
      .where('match_id', '=', match)
      .where('number', '>', loaded)
      .orderBy('number')
      .limit(STEPS_AT_ONCE);
    const { lines, last } = await database.sql
      .selectFrom(rows.as('rows'))
      .select(sql<string | null>`string_agg(${step}, '\n' ${order})`.as('lines'))
      .select(({ fn }) => fn.max('number').as('last'))
      .executeTakeFirstOrThrow();
    if (lines === null) return;
    const page = lines.split('\n');
    if (last !== loaded + page.length) throw new RecordFault('A step is missing from the database.');
    yield page;
    if (page.length < STEPS_AT_ONCE) return;
  }
}

/** Most steps repeat, and equal ones give the same object. */
export async function loadSteps(database: Database, match: string, after = 0): Promise<Step[]> {
  const parse = memoized((line: string) => JSON.parse(line) as Step);
  const steps: Step[] = [];
  for await (const page of stepPages(database, match, after)) steps.push(...page.map(parse));
  return steps;
}

function finishedMatch(
  database: Database,
  id: string,
): Promise<{ header: string; ending: string | null } | undefined> {
  return database.sql
    .selectFrom('matches')
    .innerJoin('tables', 'tables.code', 'matches.code')
    .select(['header', 'ending'])
    .where('id', '=', id)
    .where('visited_at', '<>', PURGING)
    .executeTakeFirst();
}

/** A record's JSON before and after its steps. No string can hold the separator, whose quotes are not escaped. */
function aroundSteps(json: string): [string, string] {
  const end = json.lastIndexOf('"steps":[]') + '"steps":['.length;
  return [json.slice(0, end), json.slice(end)];
}

export interface RecordFile {
  readonly json: Buffer;
  readonly checksum: string;
}

/**
 * A match's record, if it is over. Until then nothing of it leaves the database this way. The bytes are those of
 * `JSON.stringify(seal(record))`, written and hashed a page of steps at a time.
 */
export async function finishedRecord(database: Database, id: string): Promise<RecordFile | undefined> {
  const row = await finishedMatch(database, id);
  if (!row?.ending) return undefined;
  const outline = {
    ...(JSON.parse(row.header) as MatchHeader),
    steps: [],
    ending: JSON.parse(row.ending) as Ending,
  };
  const [hashedBefore, hashedAfter] = aroundSteps(canonical(outline));
  const hash = createHash('sha256').update(hashedBefore);
  const canonicalOf = memoized((line: string) => canonical(JSON.parse(line)));
  const pages: Buffer[] = [];
  for await (const page of stepPages(database, id)) {
    const comma = pages.length > 0 ? ',' : '';
    hash.update(comma + page.map(canonicalOf).join(','));
    pages.push(Buffer.from(comma + page.join(',')));
  }
  // A purge may have begun since the first page.
  if (!(await finishedMatch(database, id))?.ending) return undefined;
  const checksum = hash.update(hashedAfter).digest('hex');
  const [before, after] = aroundSteps(JSON.stringify({ ...outline, checksum }));
  return { json: Buffer.concat([Buffer.from(before), ...pages, Buffer.from(after)]), checksum };
}
