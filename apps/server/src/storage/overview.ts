import { isLasting, phaseOf, type Phase, type Settings, type TableState } from '@facedown/table';
import { sql } from 'kysely';
import { messageOf } from '../fault.ts';
import { formatOf } from './database.ts';
import { isCorruption } from './errors.ts';
import { PURGING, type Database } from './rows.ts';

/** What whoever runs the server is shown of a table. It has no card, token or key. */
export interface TableOverview {
  readonly code: string;
  readonly phase: Phase | 'damaged';
  readonly title: string;
  readonly game: string | null;
  readonly pace: Settings['pace'] | null;
  readonly host: string | null;
  /** The host comes first. */
  readonly people: readonly string[];
  readonly bots: number;
  /** How many have been started. */
  readonly matches: number;
  /** Running time since its last visit. */
  readonly idleMs: number | null;
  readonly isLasting: boolean;
  /** A server has it in memory, if any server is running. */
  readonly isAwake: boolean;
}

const ROWS_AT_ONCE = 500;
/** A server marks its tables as visited every hour, so an older claim was left by one that died. */
const CLAIM_LASTS_MS = 3_900_000;

function damaged(code: string): TableOverview {
  const unknown = { game: null, pace: null, host: null, idleMs: null, isAwake: false };
  return { code, phase: 'damaged', title: '', people: [], bots: 0, matches: 0, isLasting: false, ...unknown };
}

/** Checking every field, as waking does, would take most of a listing's time. Those read here are in every format. */
function outlineOf(stored: string): TableState | undefined {
  try {
    const state = JSON.parse(stored) as TableState;
    const { title = '', pace = 'live' } = state.settings;
    const isListable =
      typeof state.game === 'string' && state.members.every(({ name }) => typeof name === 'string');
    return isListable ? { ...state, settings: { ...state.settings, title, pace } } : undefined;
  } catch {
    return undefined;
  }
}

function describe(code: string, stored: string, idleMs: number, owner: string | null): TableOverview {
  const state = outlineOf(stored);
  if (!state) return { ...damaged(code), idleMs };
  const members = state.members.filter(({ gone }) => !gone);
  const host = members.find(({ id }) => id === state.host);
  const guests = members.filter((member) => !member.bot && member !== host);
  return {
    code,
    phase: phaseOf(state),
    title: state.settings.title,
    game: state.game,
    pace: state.settings.pace,
    host: host?.name ?? null,
    people: (host ? [host, ...guests] : guests).map(({ name }) => name),
    bots: members.filter(({ bot }) => bot).length,
    matches: state.matches,
    idleMs,
    isLasting: isLasting(state),
    isAwake: owner !== null && idleMs < CLAIM_LASTS_MS,
  };
}

/** The present on the clock of `visited_at`, which in format 1 is the date. */
async function runningTime(database: Database): Promise<number> {
  if ((await formatOf(database)) === 1) return Date.now();
  return (await database.sql.selectFrom('service').select('running_ms').executeTakeFirstOrThrow()).running_ms;
}

async function overviewsOf(
  database: Database,
  codes: readonly string[],
  now: number,
): Promise<TableOverview[]> {
  try {
    const rows = await database.sql
      .selectFrom('tables')
      .select(['code', 'state', 'visited_at', 'owner'])
      .where('code', 'in', codes)
      .where('visited_at', '<>', PURGING)
      .execute();
    return rows.map(({ code, state, visited_at, owner }) =>
      describe(code, state, Math.max(0, now - visited_at), owner),
    );
  } catch (error) {
    if (!isCorruption(error)) throw error;
    if (codes.length === 1) return codes.map(damaged);
    return (await Promise.all(codes.map((code) => overviewsOf(database, [code], now)))).flat();
  }
}

export async function overviewOf(database: Database, code: string): Promise<TableOverview | undefined> {
  return (await overviewsOf(database, [code], await runningTime(database)))[0];
}

/** Every table, in a database of any format. None is woken. */
export async function* overviews(database: Database): AsyncGenerator<TableOverview> {
  const now = await runningTime(database);
  for (let after = ''; ;) {
    const page = await database.sql
      .selectFrom('tables')
      .select('code')
      .where('code', '>', after)
      .orderBy('code')
      .limit(ROWS_AT_ONCE)
      .execute();
    const codes = page.map(({ code }) => code);
    if (codes.length === 0) return;
    yield* await overviewsOf(database, codes, now);
    after = codes.at(-1) ?? '';
  }
}

export interface Totals {
  total: number;
  playing: number;
  damaged: number;
  people: number;
}

/** Nothing if any table is damaged, since then each must be looked at. */
async function totalsInSqlite(database: Database): Promise<Totals | undefined> {
  try {
    const { rows } = await sql<Totals>`
      select count(*) as total,
        count(*) filter (where not state ->> '$.match.over') as playing,
        count(*) filter (where json_type(state, '$.members') is not 'array') as damaged,
        total((select count(*) from json_each(state, '$.members')
          where value ->> 'bot' = '' and not value ->> 'gone')) as people
      from tables where visited_at <> ${PURGING}`.execute(database.sql);
    return rows[0]?.damaged === 0 ? rows[0] : undefined;
  } catch (error) {
    if (isCorruption(error) || /malformed JSON/.test(messageOf(error))) return undefined;
    throw error;
  }
}

export async function totalsOf(database: Database): Promise<Totals> {
  const quick = database.file && (await totalsInSqlite(database));
  if (quick) return quick;
  const totals = { total: 0, playing: 0, damaged: 0, people: 0 };
  for await (const { phase, people } of overviews(database)) {
    totals.total++;
    if (phase === 'playing' || phase === 'damaged') totals[phase]++;
    totals.people += people.length;
  }
  return totals;
}
