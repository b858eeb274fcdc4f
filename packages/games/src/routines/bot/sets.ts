import { at } from '@facedown/engine';
import { FACES, type Card } from '../cards.ts';
import {
  allows,
  CELLS,
  covers,
  isAround,
  MIDDLE,
  ROUTINES,
  type Board,
  type Lay,
  type Routine,
} from '../placing.ts';

/** Some routines, one bit for each, so that a play is tried against all ten at once. */
export type RoutineSet = number;

export const EVERY_ROUTINE: RoutineSet = 2 ** ROUTINES.length - 1;

export function only(routine: Routine): RoutineSet {
  return 1 << (routine - 1);
}

export function setOf(routines: readonly Routine[]): RoutineSet {
  return routines.reduce((set: RoutineSet, routine) => set | only(routine), 0);
}

export function membersOf(set: RoutineSet): Routine[] {
  return ROUTINES.filter((routine) => set & only(routine));
}

const SIZES = Uint8Array.from({ length: EVERY_ROUTINE + 1 }, (_, set) => membersOf(set).length);

export function sizeOf(set: RoutineSet): number {
  return at(SIZES, set);
}

const INDEX = new Map(FACES.map((card, index) => [card, index]));

/** A card as its place in `FACES`. */
export function faceOf(card: Card): number {
  return INDEX.get(card) ?? -1;
}

/** The rules, worked out once for every card on every card: away from the mark, then around it. */
const FITS = Uint16Array.from(
  FACES.flatMap((card) =>
    FACES.flatMap((under) =>
      [MIDDLE, 0].map((cell) =>
        covers(card, under)
          ? setOf(ROUTINES.filter((routine) => allows(routine, { card, under, cell, lastCell: MIDDLE })))
          : 0,
      ),
    ),
  ),
);
const AROUND = Uint8Array.from(CELLS.flatMap((cell) => CELLS.map((mark) => Number(isAround(cell, mark)))));

/** The routines under which one face may be laid on another. */
export function fits(face: number, under: number, cell: number, mark: number): RoutineSet {
  return FITS[(face * FACES.length + under) * 2 + (AROUND[cell * CELLS.length + mark] ?? 0)] ?? 0;
}

export function allowing({ card, under, cell, lastCell }: Lay): RoutineSet {
  return fits(faceOf(card), faceOf(under), cell, lastCell);
}

/** For each routine in order, the share of all cards that could be laid somewhere. */
export function playableShares({ grid, lastCell }: Board): number[] {
  const unders = grid.map(faceOf);
  const counts = ROUTINES.map(() => 0);
  for (let face = 0; face < FACES.length; face++) {
    let set = 0;
    for (let cell = 0; cell < unders.length; cell++) set |= fits(face, unders[cell] ?? 0, cell, lastCell);
    for (let bit = 0; bit < counts.length; bit++) counts[bit] = (counts[bit] ?? 0) + ((set >> bit) & 1);
  }
  return counts.map((count) => count / FACES.length);
}
