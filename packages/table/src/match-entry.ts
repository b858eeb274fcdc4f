import type { Ending, Step } from '@facedown/engine';
import type { MatchSummary } from './history.ts';
import type { LiveMatch, Stand } from './live-match.ts';
import type { MatchEntry } from './ports.ts';
import { dueAt } from './relaxed.ts';
import { isRelaxed, type TableState } from './state.ts';

/** A match as a write leaves it. */
export interface MatchChange {
  readonly match: LiveMatch;
  readonly stand: Stand;
  /** The step that leads there, if it is new. */
  readonly step?: Step;
  readonly ending?: Ending;
}

export function entryOf(
  state: TableState,
  { match: { id, header }, stand, step, ending }: MatchChange,
  summary: MatchSummary | undefined,
): MatchEntry {
  const { position, between } = stand;
  const waiting = ending || (between && isRelaxed(state)) ? [] : position.waiting;
  return { id, header, length: position.step, step, ending, summary, waiting, dueAt: dueAt(state, stand) };
}
