import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { pick, type Ending, type MatchHeader, type Step } from '@facedown/engine';
import { games } from '@facedown/games';
import { isUnreadable } from '../../../apps/server/src/storage/errors.ts';
import { systemSecret } from '../../../apps/server/src/system.ts';
import { MemoryStore, readTable, solve, Table, tableViewOf } from '../../../packages/table/src/index.ts';
import { ManualClock } from '../../../packages/table/src/testing/manual-clock.ts';
import { readStored, type Query } from '../stored.ts';
import { attempt, mutateJson } from './mutate.ts';
import { FIXTURE_FOLDERS } from './readers.ts';
import type { Target } from './target.ts';

/** Enough of a match to wake into the middle of it. */
const MOST_STEPS = 12;
const AWAY_SECONDS = 90;

interface StoredTable {
  readonly state: object;
  readonly matches: readonly { id: string; header: MatchHeader; steps: Step[]; ending: Ending | undefined }[];
}

function tablesIn(query: Query): StoredTable[] {
  const parse = <T>(json: string | null): T => (json ? JSON.parse(json) : undefined) as T;
  const stepsOf = (id: string): Step[] =>
    query<{ by: Step['by']; seat: number; move: string | null }>(
      `select mover as by, seat, move from steps where match_id = ? order by number limit ${MOST_STEPS}`,
      id,
    ).map(({ by, seat, move }) => (by === 'host' ? { by } : { by, seat, move: parse(move) }));
  return query<{ code: string; state: string }>('select code, state from tables').map(({ code, state }) => ({
    state: parse(state),
    matches: query<{ id: string; header: string; ending: string | null }>(
      'select id, header, ending from matches where code = ?',
      code,
    ).map(({ id, header, ending }) => ({
      id,
      header: parse(header),
      ending: parse(ending),
      steps: stepsOf(id),
    })),
  }));
}

/**
 * A damaged row of any format takes down only its own table: waking it fails as the server expects, or else gives a
 * table that can be read again. Either way no timer throws, since that would end the process. `query` reads a database
 * of the present format.
 */
export function storedTableTarget(query: Query): Target {
  const sound = [...FIXTURE_FOLDERS.map((folder) => readStored(folder, tablesIn)), tablesIn(query)];

  async function wake(state: unknown, { matches }: StoredTable): Promise<string> {
    const clock = new ManualClock();
    const store = new MemoryStore({});
    for (const { id, ...match } of matches) store.matches.set(id, { ...match, steps: [...match.steps] });
    const deps = {
      games,
      clock,
      timing: { awayMs: AWAY_SECONDS * 1000, botPaceMs: 800 },
      secret: systemSecret,
      nextSlice: () => undefined,
      think: (request) => solve(games, { ...request, mode: { ...request.mode, level: 'easy' } }),
      report: () => {},
    } satisfies Parameters<typeof Table.wake>[0];
    const table = await Table.wake(deps, store, state).catch((error: unknown) => {
      if (!isUnreadable(error)) throw error;
    });
    const view = table && attempt(() => tableViewOf(table));
    const visitor = table?.state.members.find(({ bot }) => !bot);
    if (table && visitor) attempt(() => table.count(visitor.tokenHash, 1));
    for (const seconds of [1, AWAY_SECONDS]) {
      await setImmediate();
      clock.pass(seconds);
    }
    if (!table) return 'broken';
    await table.close();
    assert.doesNotThrow(() => readTable(JSON.parse(JSON.stringify(table.state)), clock.now()));
    return view ? 'woken' : 'cannot be shown';
  }

  return (rng) => {
    const table = pick(pick(sound, rng), rng);
    const state = mutateJson(table.state, rng);
    return wake(state, table).catch((cause: unknown) => {
      throw new Error(`The input was ${JSON.stringify(state)}`, { cause });
    });
  };
}
