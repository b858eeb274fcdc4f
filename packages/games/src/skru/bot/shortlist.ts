import { at, canonical, type SeatView } from '@facedown/engine';
import { legalMoves } from '../legal.ts';
import type { Move } from '../moves.ts';
import type { Skru } from '../state.ts';
import { byHabit } from './habits.ts';
import { burden, isMatch } from './judgement.ts';
import { mayCall, type SimulatedRound } from './sketch.ts';
import { expected, UNSEEN, type Slot } from './slots.ts';

const MOST_MOVES = 7;
/** A move that adds more points than this to the hand is not worth a search. */
const WORST_SAVING = -3;
const ALWAYS = 100;
const NEVER = -100;

/** Roughly the points that a move saves. It only decides which moves are searched. */
function promise(sketch: SimulatedRound, move: Move): number {
  const { hands, active } = sketch;
  const cardAt = (seat: number, slot: number): Slot => at(hands, seat)[slot] ?? UNSEEN;
  switch (move.type) {
    case 'take':
      return burden(sketch, cardAt(active, move.slot)) - sketch.centre.points;
    case 'keep':
      return burden(sketch, cardAt(active, move.slot)) - sketch.held.points;
    case 'replicate':
      return isMatch(sketch, cardAt(active, move.slot)) ? ALWAYS : NEVER;
    case 'shed':
      return burden(sketch, cardAt(active, move.slot));
    case 'swap':
      return (
        burden(sketch, cardAt(active, move.slot)) - expected(active, cardAt(move.otherSeat, move.otherSlot))
      );
    case 'look':
      return NEVER;
    case 'call':
      return mayCall(sketch) ? ALWAYS : NEVER;
    case 'decline':
      return 0;
    default:
      return ALWAYS;
  }
}

export function isSameMove(one: Move, other: Move): boolean {
  return canonical(one) === canonical(other);
}

/** The move made by habit, and then the others that are worth a thought. */
export function shortlist(view: SeatView<Skru>, sketch: SimulatedRound): Move[] {
  const habit = byHabit(sketch);
  // Looks are not searched: they differ by less than the luck of the deals.
  if (habit.type === 'look') return [habit];
  const others = legalMoves(view)
    .map((move) => ({ move, saving: promise(sketch, move) }))
    .filter(({ move, saving }) => saving >= WORST_SAVING && !isSameMove(move, habit))
    .toSorted((a, b) => b.saving - a.saving);
  return [habit, ...others.map(({ move }) => move)].slice(0, MOST_MOVES);
}
