// What must hold between a table's row and its matches, whenever the server dies.
import assert from 'node:assert/strict';
import { at } from '@facedown/engine';
import type { MatchSummary, TableState } from '../../packages/table/src/index.ts';
import type { Query } from './stored.ts';

export interface StoredTable extends TableState {
  readonly code: string;
  readonly dueAt: number | null;
}

export function storedTable(query: Query, code: string): StoredTable {
  const rows = query<{ state: string; due_at: number | null }>(
    'select state, due_at from tables where code = ?',
    code,
  );
  const { state, due_at: dueAt } = at(rows, 0);
  return { ...(JSON.parse(state) as TableState), code, dueAt };
}

/** Each finished match is in the history once, as it ended, and the season's standings count just those. */
export function auditHistory(
  query: Query,
  { code, matches, match, members, season }: StoredTable,
): MatchSummary[] {
  const rows = query<{ ending: string; summary: string | null }>(
    'select ending, summary from matches where code = ? and (ending is not null or summary is not null) order by number',
    code,
  );
  assert.equal(rows.length, matches - Number(match?.over === false), 'The history has the wrong length.');
  const history = rows.map(({ ending, summary }, index) => {
    const entry = JSON.parse(summary ?? 'null') as MatchSummary | null;
    assert.ok(entry?.match === index + 1, `Match ${index + 1} is not in the history.`);
    const { result } = JSON.parse(ending) as { result?: { scores: number[] } };
    assert.deepEqual(entry.stopped ? undefined : entry.players.map(({ score }) => score), result?.scores);
    return entry;
  });
  const counted = history.filter((entry) => entry.season === season && !entry.stopped);
  for (const { id, played, wins } of members) {
    const own = counted.flatMap(({ players }) => players.filter(({ person }) => person === id));
    const expected = [own.length, own.filter(({ won }) => won).length];
    assert.deepEqual([played, wins], expected, 'The standings and the history differ.');
  }
  return history;
}

/** A relaxed match has a date at which it is woken, and each turn has its limit. A live one has neither. */
export function auditDates(
  { settings, match, turnLimit, dueAt }: StoredTable,
  isBetweenRounds: boolean,
): void {
  const isRunning = settings.pace === 'relaxed' && match?.over === false;
  assert.equal(dueAt !== null, isRunning, 'The date for waking does not suit the match.');
  assert.equal(
    turnLimit !== null,
    isRunning && !isBetweenRounds,
    "The turn's limit does not suit the match.",
  );
}
