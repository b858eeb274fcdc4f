import type { Move } from '../state.ts';
import type { Reason } from './reasons.ts';

/** What `hard` makes of a position. Only the coach asks for the reason and the costs. */
export interface Decision {
  readonly move: Move;
  reason(): Reason;
  /** The Thwart cards, against the average rival, that another legal move should lose in this hand. */
  costOf(played: Move): number;
}

/** A move that has no alternative. */
export function forced(move: Move, reason: Reason): Decision {
  return { move, reason: () => reason, costOf: () => 0 };
}
