import { at, HIDDEN, JOKER, rankOf, RANKS, repeat, type Card } from '@facedown/engine';
import type { Face } from '../schema.ts';
import { columnsOf } from '../score.ts';

/** One card of each rank. Suits never matter, so the search knows a card only by its place here: its kind. */
export const SAMPLES: readonly Card[] = [...RANKS.map((rank): Card => `${rank}S`), JOKER];
export const KINDS = SAMPLES.length;
/** The kind of a face-down card. */
export const DOWN = KINDS;

const KIND_OF_RANK = new Map(SAMPLES.map((card, kind) => [rankOf(card), kind]));

export function kindOf(face: Face): number {
  return face === HIDDEN ? DOWN : (KIND_OF_RANK.get(rankOf(face)) ?? DOWN);
}

/** A card that can be taken out of a column, and the column that each kind of card would make in its place. */
export interface Opening {
  readonly out: number;
  readonly into: readonly Column[];
  /** The ids of `into`, for loops that need nothing else. */
  readonly ids: Uint16Array;
}

/** What a column holds, in no order. There is one object for each, so that tables can be indexed by `id`. */
export interface Column {
  readonly id: number;
  readonly kinds: readonly number[];
  /** How many of each kind it shows. */
  readonly copies: Table;
  readonly down: number;
  /** One for each different face-up card. */
  readonly faceUp: readonly Opening[];
  /** One if it has a face-down card, since they are all alike. */
  readonly faceDown: readonly Opening[];
}

export type Grid = readonly [Column, Column, Column];

export interface Catalogue {
  /** A column comes after all those that turning up one of its cards can make. */
  readonly all: readonly Column[];
  find(kinds: readonly number[]): Column;
}

function selections(size: number, highest: number): number[][] {
  if (size === 0) return [[]];
  return repeat(0, highest + 1).flatMap((_, kind) =>
    selections(size - 1, kind).map((rest) => [...rest, kind]),
  );
}

function build(rows: number): Catalogue {
  const all = selections(rows, DOWN).map((kinds, id) => ({
    id,
    kinds,
    copies: tally(kinds),
    down: kinds.filter((kind) => kind === DOWN).length,
    faceUp: [] as Opening[],
    faceDown: [] as Opening[],
  }));
  const keyOf = (kinds: readonly number[]): number => kinds.reduce((key, kind) => key + 4 ** kind, 0);
  const byKey = new Map(all.map(({ kinds, id }) => [keyOf(kinds), id]));
  const find = (kinds: readonly number[]): Column => at(all, byKey.get(keyOf(kinds)) ?? -1);
  for (const column of all) {
    for (const out of new Set(column.kinds)) {
      const into = SAMPLES.map((_, kind) => find(column.kinds.with(column.kinds.indexOf(out), kind)));
      const ids = Uint16Array.from(into, ({ id }) => id);
      column[out === DOWN ? 'faceDown' : 'faceUp'].push({ out, into, ids });
    }
  }
  return { all, find };
}

const catalogues: Catalogue[] = [];

/** Every column of a height: 120 of two cards, 680 of three. */
export function catalogueOf(rows: number): Catalogue {
  return (catalogues[rows] ??= build(rows));
}

export function gridOf(faces: readonly Face[]): Grid {
  const columns = columnsOf(faces.map(kindOf)).map((kinds) => catalogueOf(kinds.length).find(kinds));
  return [at(columns, 0), at(columns, 1), at(columns, 2)];
}

/** Numbers by kind or by column id. */
export type Table = Float64Array;

/** Reads a table without `at`'s check, which the search's inner loops cannot afford. */
export function read(table: Table, index: number): number {
  return table[index] as number;
}

/** How many face-up cards there are of each kind. */
export function tally(kinds: readonly number[]): Table {
  const counts = new Float64Array(KINDS);
  for (const kind of kinds) if (kind !== DOWN) counts[kind] = read(counts, kind) + 1;
  return counts;
}

export function total(table: Table, [a, b, c]: Grid): number {
  return read(table, a.id) + read(table, b.id) + read(table, c.id);
}
