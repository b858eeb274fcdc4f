import { createLog } from '../../apps/server/src/log.ts';
import { openDatabase } from '../../apps/server/src/storage/database.ts';
import { rowOf, type Database } from '../../apps/server/src/storage/rows.ts';
import { systemSecret } from '../../apps/server/src/system.ts';
import { endTurnAt } from '../../apps/server/src/testing/turn-limit.ts';
import { chunk, type MatchHeader, type Step } from '../../packages/engine/src/index.ts';
import { CODE_DIGITS } from '../../packages/protocol/src/index.ts';
import { addPerson, emptyTable, hashToken, type TableState } from '../../packages/table/src/index.ts';
import { dataFolder } from './facedown.ts';

/** A match that has been left in play. */
export interface Unfinished {
  readonly header: MatchHeader;
  readonly steps: readonly Step[];
  /** Makes it a relaxed match, whose turn runs out at this date. */
  readonly endsAt?: number;
  /** For each seat, where the tables are not to share their tokens. */
  readonly tokens?: readonly string[];
}

/** It holds the first seat of every stocked table. */
export const TOKEN = 'bench';
const ROWS_AT_ONCE = 500;

/** Spread over all the codes, as real ones are. */
export function codeOf(index: number): string {
  return String((index * 7_919_113) % 10 ** CODE_DIGITS).padStart(CODE_DIGITS, '0');
}

function stateOf({ game, names, shuffle }: MatchHeader, tokens: readonly string[] = []): TableState {
  return names.reduce(
    (state, name, seat) =>
      addPerson(state, name, hashToken(tokens[seat] ?? (seat === 0 ? TOKEN : `${TOKEN} ${seat}`))),
    emptyTable(game, { watchKey: '', seed: shuffle.serverSeed }),
  );
}

async function insert(
  sql: Database['sql'],
  codes: string[],
  { header, steps, endsAt, tokens }: Unfinished,
): Promise<void> {
  const live = stateOf(header, tokens);
  const base: TableState = endsAt
    ? {
        ...live,
        settings: { ...live.settings, pace: 'relaxed', turnHours: 24 },
        turnLimit: { endsAt, warnsAt: 0 },
      }
    : live;
  const columns = { epoch: 0, visited_at: Date.now(), lasting: endsAt ? 1 : 0, due_at: endsAt };
  const seats = base.members.map(({ id }) => id);
  const tables = codes.map((code) => ({ code, id: systemSecret('key'), watchKey: systemSecret('key') }));
  const tableRows = tables.map(({ code, id, watchKey }) => {
    const state: TableState = { ...base, watchKey, matches: 1, match: { id, seats, over: false } };
    return { code, watch_key: watchKey, ...columns, state: JSON.stringify(state) };
  });
  const matchRows = tables.map(({ code, id }) => ({ id, code, header: JSON.stringify(header) }));
  const stepRows = tables.flatMap(({ id }) =>
    steps.map((step, index) => ({ match_id: id, number: index + 1, ...rowOf(step) })),
  );
  await sql.insertInto('tables').values(tableRows).execute();
  await sql.insertInto('matches').values(matchRows).execute();
  for (const rows of chunk(stepRows, ROWS_AT_ONCE)) await sql.insertInto('steps').values(rows).execute();
}

/** A data folder with `count` sleeping tables, each in the same match. Playing them in would take hours. */
export async function stockedFolder(count: number, match: Unfinished): Promise<string> {
  const dataDir = dataFolder();
  const { sql } = await openDatabase({ dataDir, databaseUrl: undefined }, createLog('silent'));
  const codes = Array.from({ length: count }, (_, index) => codeOf(index));
  await sql.transaction().execute(async (transaction) => {
    for (const some of chunk(codes, ROWS_AT_ONCE)) await insert(transaction, some, match);
  });
  await sql.destroy();
  return dataDir;
}

/** Stores a sleeping table for each match in PostgreSQL, under the `codeOf` its index. */
export async function stockPostgres(databaseUrl: string, matches: readonly Unfinished[]): Promise<void> {
  const { sql } = await openDatabase({ dataDir: '', databaseUrl }, createLog('silent'));
  await sql.transaction().execute(async (transaction) => {
    for (const [index, match] of matches.entries()) await insert(transaction, [codeOf(index)], match);
  });
  await sql.destroy();
}

/** Brings the end of the turn forward at the first `count` relaxed tables. */
export async function setTurnEnds(
  dataDir: string,
  count: number,
  dateOf: (index: number) => number,
): Promise<void> {
  const { sql } = await openDatabase({ dataDir, databaseUrl: undefined }, createLog('silent'));
  for (let index = 0; index < count; index++) await endTurnAt(sql, codeOf(index), dateOf(index));
  await sql.destroy();
}

/** Adds the same steps to every stored match, each of which has `after` already. */
export async function addSteps(dataDir: string, steps: readonly Step[], after: number): Promise<void> {
  const { sql } = await openDatabase({ dataDir, databaseUrl: undefined }, createLog('silent'));
  for (const { id } of await sql.selectFrom('matches').select('id').execute()) {
    const rows = steps.map((step, index) => ({ match_id: id, number: after + index + 1, ...rowOf(step) }));
    await sql.insertInto('steps').values(rows).execute();
  }
  await sql.destroy();
}
