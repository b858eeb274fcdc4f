import { expect, test } from 'vitest';
import { FACES, type Card } from './cards.ts';
import { canPlace, CELLS, cellsFor, openCells, type Routine } from './placing.ts';
import { cards } from './testing/arrange.ts';

function goesOn(card: Card, under: Card, routine: Routine = 10): boolean {
  return canPlace({ card, grid: CELLS.map(() => under), cell: 0, routine, lastCell: 0 });
}

const zeros = (lastCell: number) => ({ grid: CELLS.map((): Card => 'R0'), lastCell });

test('a card goes on its own colour, or on a number no higher than its own', () => {
  expect(cards('R9 B3 B2 B4').map((under) => goesOn('R3', under))).toEqual([true, true, true, false]);
});

test.each([
  [1, 'R2 Y2'],
  [2, 'Y2 B2'],
  [3, 'Y2 G2'],
  [4, 'R2 G2'],
  [5, 'R2 B2'],
  [6, 'G2 B2'],
] as const)('routine %i covers only the colours of %s, whatever the colour laid', (routine, allowed) => {
  for (const card of cards('R9 Y9 G9 B9')) {
    expect(cards('R2 Y2 G2 B2').filter((under) => goesOn(card, under, routine))).toEqual(cards(allowed));
  }
});

test('routine 7 matches odd and even, routine 8 crosses them, and zero is even', () => {
  const unders = cards('R0 R1 R2 R3');
  expect(unders.filter((under) => goesOn('R0', under, 7))).toEqual(['R0', 'R2']);
  expect(unders.filter((under) => goesOn('R5', under, 7))).toEqual(['R1', 'R3']);
  expect(unders.filter((under) => goesOn('R0', under, 8))).toEqual(['R1', 'R3']);
  expect(unders.filter((under) => goesOn('R5', under, 8))).toEqual(['R0', 'R2']);
});

test('routine 9 opens eight cells from the middle, five from an edge and three from a corner', () => {
  expect(cellsFor('R1', 9, zeros(4))).toEqual([0, 1, 2, 3, 5, 6, 7, 8]);
  expect(cellsFor('R1', 9, zeros(5))).toEqual([1, 2, 4, 7, 8]);
  expect(cellsFor('R1', 9, zeros(0))).toEqual([1, 3, 4]);
});

test('routine 10 opens every other cell, the marked one included', () => {
  expect(cellsFor('R1', 10, zeros(4))).toEqual([4]);
  expect(cellsFor('R1', 10, zeros(0))).toEqual([0, 2, 5, 6, 7, 8]);
});

test('a routine never excuses a number that is too low', () => {
  expect(goesOn('B1', 'R2', 4)).toBe(false);
});

test('nothing goes on a cell outside the grid', () => {
  for (const cell of [-1, 9, 0.5])
    expect(canPlace({ ...zeros(0), card: 'R9', cell, routine: 10 })).toBe(false);
});

test('a cell is open when any of the cards may go there', () => {
  const board = { grid: cards('R2 Y5 G7 / B2 R9 Y8 / G4 B6 B9'), lastCell: 4 };
  expect(openCells(cards('B3 Y4'), 4, board)).toEqual([0, 6]);
  expect(openCells(FACES, 4, board)).toEqual([0, 2, 4, 6]);
});

test.each([
  [{ grid: [['R0', 'R0', 'R0']] }, 'one list of nine'],
  [{ card: 'r7' }, '"r7" is not a card'],
  [{ routine: 0 }, 'from 1 to 10'],
  [{ lastCell: undefined }, 'needs lastCell'],
])('an outside program that passes %o is told what is wrong', (wrong, message) => {
  expect(() => canPlace({ ...zeros(0), card: 'R7', cell: 1, routine: 9, ...wrong })).toThrow(message);
});
