import { HIDDEN, isCard, JOKER, rankOf, RANKS, sum, type Card } from '@facedown/engine';
import type { Face, Rules } from './schema.ts';

export const COLUMNS = 3;

export type Values = Partial<Pick<Rules, 'twoValue' | 'jokerValue'>>;

export function cardValue(card: Card, { twoValue = 2, jokerValue = -2 }: Values = {}): number {
  const rank = rankOf(card);
  if (rank === JOKER) return jokerValue;
  if (rank === '2') return twoValue;
  if (rank === 'K') return 0;
  return Math.min(10, RANKS.indexOf(rank) + 1);
}

/** The columns of a grid that is given row by row. */
export function columnsOf<T>(grid: readonly T[]): T[][] {
  return Array.from({ length: COLUMNS }, (_, column) => columnAt(grid, column));
}

/** The column that a slot is in. */
export function columnAt<T>(grid: readonly T[], slot: number): T[] {
  return grid.filter((_, each) => each % COLUMNS === slot % COLUMNS);
}

/** A column that is all face up and all of one rank scores nothing. Jokers are not wild. */
export function isMatched(column: readonly Face[]): boolean {
  const ranks = column.map((face) => (face === HIDDEN ? undefined : rankOf(face)));
  return ranks.length > 1 && ranks.every((rank) => rank !== undefined && rank === ranks[0]);
}

/** What a column shows so far: a face-down card counts nothing. */
export function columnScore(column: readonly Face[], values?: Values): number {
  return isMatched(column) ? 0 : sum(column.map((face) => (face === HIDDEN ? 0 : cardValue(face, values))));
}

/** The score of a grid, given as rows of cards. A face-down card, `?`, counts nothing. */
export function scoreGrid(rows: readonly (readonly Face[])[], options?: Values): number {
  if (!rows.every(Array.isArray)) throw new RangeError('A grid is a list of rows, each a list of cards.');
  const { twoValue = 0, jokerValue = 0 } = options ?? {};
  if (![twoValue, jokerValue].every(Number.isInteger))
    throw new RangeError('twoValue and jokerValue must be whole numbers.');
  const width = rows[0]?.length ?? 0;
  if (rows.some((row) => row.length !== width))
    throw new RangeError('The rows of a grid must be of one length.');
  const strays = rows.flat().filter((face) => face !== HIDDEN && !isCard(face));
  if (strays.length > 0)
    throw new RangeError(`${JSON.stringify(strays[0])} is not a card such as "10D" or "JK".`);
  const columns = Array.from({ length: width }, (_, column) => rows.flatMap((row) => row[column] ?? []));
  return sum(columns.map((column) => columnScore(column, options)));
}

/** The score of a grid as a view gives it, in one list. */
export function visibleScore(grid: readonly Face[], values?: Values): number {
  return sum(columnsOf(grid).map((column) => columnScore(column, values)));
}
