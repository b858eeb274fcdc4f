import { colourOf, FACES, numberOf, type Card, type Colour } from './cards.ts';

export const ROUTINES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export type Routine = (typeof ROUTINES)[number];

export const SIDE = 3;
/** The cells of the grid, row by row. */
export const CELLS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const MIDDLE = 4;

export type Demand =
  | { readonly kind: 'colour'; readonly colours: readonly [Colour, Colour] }
  | { readonly kind: 'parity'; readonly same: boolean }
  | { readonly kind: 'place'; readonly around: boolean };

/** What each routine asks of a play. */
export const DEMANDS: Readonly<Record<Routine, Demand>> = {
  1: { kind: 'colour', colours: ['Y', 'R'] },
  2: { kind: 'colour', colours: ['Y', 'B'] },
  3: { kind: 'colour', colours: ['Y', 'G'] },
  4: { kind: 'colour', colours: ['R', 'G'] },
  5: { kind: 'colour', colours: ['R', 'B'] },
  6: { kind: 'colour', colours: ['G', 'B'] },
  7: { kind: 'parity', same: true },
  8: { kind: 'parity', same: false },
  9: { kind: 'place', around: true },
  10: { kind: 'place', around: false },
};

/** The top card of each cell, and the cell that was last played on. */
export interface Board {
  readonly grid: readonly Card[];
  readonly lastCell: number;
}

/** One card laid on another: all that a routine can care about. */
export interface Lay {
  readonly card: Card;
  readonly under: Card;
  readonly cell: number;
  readonly lastCell: number;
}

export interface Placing extends Board {
  readonly card: Card;
  readonly cell: number;
  readonly routine: Routine;
}

/** Next to it, diagonals included. A cell is not around itself. */
export function isAround(cell: number, other: number): boolean {
  const rows = Math.abs(Math.floor(cell / SIDE) - Math.floor(other / SIDE));
  const columns = Math.abs((cell % SIDE) - (other % SIDE));
  return Math.max(rows, columns) === 1;
}

/** The rule that binds everybody, whatever their routine. */
export function covers(card: Card, under: Card): boolean {
  return colourOf(card) === colourOf(under) || numberOf(card) >= numberOf(under);
}

export function allows(routine: Routine, { card, under, cell, lastCell }: Lay): boolean {
  const demand = DEMANDS[routine];
  switch (demand.kind) {
    case 'colour':
      return demand.colours.includes(colourOf(under));
    case 'parity':
      return (numberOf(card) % 2 === numberOf(under) % 2) === demand.same;
    case 'place':
      return isAround(cell, lastCell) === demand.around;
  }
}

export function fits({ card, grid, cell, routine, lastCell }: Placing): boolean {
  const under = grid[cell];
  return under !== undefined && covers(card, under) && allows(routine, { card, under, cell, lastCell });
}

/** Whether a card may go on a cell. This is `fits` for outside programs, whose arguments need checking. */
export function canPlace(placing: Placing): boolean {
  const { card, grid, routine, lastCell } = placing;
  if (grid.length !== CELLS.length) throw new RangeError('A grid is one list of nine cards, row by row.');
  const strays = [card, ...grid].filter((each) => !FACES.includes(each));
  if (strays.length > 0) throw new RangeError(`${JSON.stringify(strays[0])} is not a card such as "R7".`);
  if (!ROUTINES.includes(routine)) throw new RangeError('A routine is a number from 1 to 10.');
  if (DEMANDS[routine].kind === 'place' && !CELLS.includes(lastCell))
    throw new RangeError(`Routine ${routine} needs lastCell, a number from 0 to 8.`);
  return fits(placing);
}

/** Where one card may go. */
export function cellsFor(card: Card, routine: Routine, { grid, lastCell }: Board): number[] {
  return CELLS.filter((cell) => fits({ card, grid, cell, routine, lastCell }));
}

/** Where at least one of the cards may go. Given `FACES`, these are the cells that the routine itself leaves open. */
export function openCells(cards: readonly Card[], routine: Routine, { grid, lastCell }: Board): number[] {
  return CELLS.filter((cell) => cards.some((card) => fits({ card, grid, cell, routine, lastCell })));
}
