import { at, canonical, type SeatView } from '@facedown/engine';
import { legalMoves } from '../legal.ts';
import type { Move } from '../moves.ts';
import type { Skru } from '../state.ts';
import { normalMove } from './normal.ts';
import { cardCost, isMatch, knownCost } from './estimates.ts';
import { isOpponent, mayCall, type SimulatedRound } from './simulated-round.ts';
import { expected, UNSEEN, type Slot } from './slots.ts';

export const MOST_MOVES = 7;
/** A move that adds more points than this to the hand is not worth a search. */
const WORST_SAVING = -3;
const ALWAYS = 100;
const NEVER = -100;

/** Roughly the points that a move saves. It only decides which moves are searched. */
function roughSaving(round: SimulatedRound, move: Move): number {
  const { hands, active } = round;
  const cardAt = (seat: number, slot: number): Slot => at(hands, seat)[slot] ?? UNSEEN;
  switch (move.type) {
    case 'take':
      return cardCost(round, cardAt(active, move.slot)) - round.centre.points;
    case 'keep':
      return cardCost(round, cardAt(active, move.slot)) - knownCost(round, round.held);
    case 'replicate':
      return isMatch(round, cardAt(active, move.slot)) ? ALWAYS : NEVER;
    case 'shed':
    case 'give':
      return cardCost(round, cardAt(active, move.slot));
    case 'swap': {
      const mine = cardAt(active, move.slot);
      const theirs = expected(active, cardAt(move.otherSeat, move.otherSlot));
      if (isOpponent(round, move.otherSeat)) return cardCost(round, mine) - theirs;
      // A swap between partners changes their score only if one has called, whose hand may count twice.
      return move.otherSeat === round.caller ? theirs - expected(active, mine) : NEVER;
    }
    case 'look':
      return NEVER;
    case 'call':
      return mayCall(round) ? ALWAYS : NEVER;
    case 'decline':
    case 'endLook':
      return 0;
    default:
      return ALWAYS;
  }
}

export function isSameMove(one: Move, other: Move): boolean {
  return canonical(one) === canonical(other);
}

/** `normal`'s move, and then the others that are worth a thought. */
export function shortlist(view: SeatView<Skru>, round: SimulatedRound): Move[] {
  const usual = normalMove(round);
  // Looks are not searched: they differ by less than the luck of the deals.
  if (usual.type === 'look') return [usual];
  const others = legalMoves(view)
    .map((move) => ({ move, saving: roughSaving(round, move) }))
    .filter(({ move, saving }) => saving >= WORST_SAVING && !isSameMove(move, usual))
    .toSorted((a, b) => b.saving - a.saving);
  return [usual, ...others.map(({ move }) => move)].slice(0, MOST_MOVES);
}
