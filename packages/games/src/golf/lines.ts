// The groups of slots in which cards of one rank cancel. Slots are numbered row by row.
import { allSeats, memoized } from '@facedown/engine';
import type { Lines, Rules } from './schema.ts';

export type LineKind = 'column' | 'row' | 'diagonal' | 'pair';

export interface Line {
  readonly kind: LineKind;
  readonly slots: readonly number[];
}

/** The kinds of line that count, for each value of the `lines` option. */
export const LINE_KINDS: Readonly<Record<Lines, readonly LineKind[]>> = {
  none: [],
  columns: ['column'],
  rows: ['column', 'row'],
  all: ['column', 'row', 'diagonal'],
  anyPair: ['pair'],
};

const upTo = allSeats;

const SLOTS: Readonly<Record<LineKind, (rows: number, columns: number) => number[][]>> = {
  column: (rows, columns) => upTo(columns).map((column) => upTo(rows).map((row) => row * columns + column)),
  row: (rows, columns) => upTo(rows).map((row) => upTo(columns).map((column) => row * columns + column)),
  diagonal: (rows, columns) =>
    rows === columns
      ? [upTo(rows).map((row) => row * columns + row), upTo(rows).map((row) => (row + 1) * (columns - 1))]
      : [],
  pair: (rows, columns) => upTo(rows * columns).flatMap((last) => upTo(last).map((first) => [first, last])),
};

const linesOfShape = memoized((lines: Lines) =>
  memoized((rows: number) =>
    memoized((columns: number): readonly Line[] =>
      LINE_KINDS[lines]
        .flatMap((kind) => SLOTS[kind](rows, columns).map((slots) => ({ kind, slots })))
        .filter(({ slots }) => slots.length > 1),
    ),
  ),
);

/** Every line that counts in a grid of this shape. Columns come first. */
export function linesOf({
  lines,
  rows,
  columns,
}: Pick<Rules, 'lines' | 'rows' | 'columns'>): readonly Line[] {
  return linesOfShape(lines)(rows)(columns);
}
