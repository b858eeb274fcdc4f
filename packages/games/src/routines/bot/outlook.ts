import { sum } from '@facedown/engine';
import { numberOf, type Card } from '../cards.ts';
import { CELLS, type Board, type Routine } from '../placing.ts';
import { faceOf, fits, only, sizeOf, type RoutineSet } from './sets.ts';

/** A routine that is plain to see loses a guess: one card more here, and one fewer there. */
const FOUND_OUT = 2;
/** The cost of having no play next turn. */
const STUCK = 1.5;
/** The next turn counts for less than this one, since the grid will have changed. */
const NEXT_TURN = 0.6;
/** High cards fit in more places, so they are better kept for last. */
const PER_PIP = 0.03;

/** A seat's own side of the game. */
export interface Holding {
  readonly hand: readonly Card[];
  readonly routine: Routine;
  /** The routines that the others think it may be. */
  readonly suspects: RoutineSet;
}

/** Falls faster than the chance of a lucky guess, since people seldom guess at long odds. */
function hidingAmong(count: number): number {
  return FOUND_OUT / count ** 1.5;
}

/** What it costs, in cards, to have only these routines to hide among. */
export function exposure(suspects: RoutineSet, routine: Routine): number {
  return hidingAmong(sizeOf(suspects | only(routine)));
}

/** The cost of the best play that the next turn will offer, if the last play before it lands on `mark`. */
function nextTurnCost(
  { routine, suspects }: Holding,
  faces: readonly number[],
  unders: readonly number[],
  mark: number,
): number {
  let widest = 0;
  for (const face of faces) {
    for (let cell = 0; cell < unders.length; cell++) {
      // The card on the mark will be a new one, so it cannot be counted on.
      const set = cell === mark ? 0 : fits(face, unders[cell] ?? 0, cell, mark);
      if (set & only(routine)) widest = Math.max(widest, sizeOf((set & suspects) | only(routine)));
    }
  }
  if (widest === 0) return STUCK;
  return faces.length === 1 ? 0 : NEXT_TURN * hidingAmong(widest);
}

/** How good a holding is for the turns to come, in cards: it should have a play, and one that shows little. */
export function outlook(holding: Holding, { grid }: Board): number {
  const faces = holding.hand.map(faceOf);
  const unders = grid.map(faceOf);
  const next = sum(CELLS.map((mark) => nextTurnCost(holding, faces, unders, mark))) / CELLS.length;
  return PER_PIP * sum(holding.hand.map(numberOf)) - next;
}
