import { at, HIDDEN, JOKER, rankOf, RANKS, repeat, type Card } from '@facedown/engine';
import type { Face, Rules } from '../schema.ts';
import { isMatched } from '../score.ts';
import { isOneEyed } from '../values.ts';

/** One card of each rank, and then a one-eyed jack. The search knows a card only by its place here: its kind. */
export const SAMPLES: readonly Card[] = [...RANKS.map((rank): Card => `${rank}C`), JOKER, 'JS'];
export const KINDS = SAMPLES.length;
const ONE_EYED = KINDS - 1;
/** The kind of a card that is not known. */
export const DOWN = KINDS;

const KIND_OF_RANK = new Map(SAMPLES.slice(0, ONE_EYED).map((card, kind) => [rankOf(card), kind]));

type Jacks = Pick<Rules, 'oneEyedJacks'>;

export function kindOf(face: Face, { oneEyedJacks }: Jacks): number {
  if (face === HIDDEN) return DOWN;
  return oneEyedJacks && isOneEyed(face) ? ONE_EYED : (KIND_OF_RANK.get(rankOf(face)) ?? DOWN);
}

/** How many kinds the rules tell apart. */
export function kindsIn({ oneEyedJacks }: Jacks): number {
  return oneEyedJacks ? KINDS : ONE_EYED;
}

/** A card that can be taken out of a column, and the column that each kind of card would make in its place. */
export interface Opening {
  readonly out: number;
  readonly into: readonly Column[];
  /** The ids of `into`, for loops that need nothing else. */
  readonly ids: Uint16Array;
}

/** What a column or another line holds, in no order. There is one object for each, so that tables can be indexed by `id`. */
export interface Column {
  readonly id: number;
  readonly kinds: readonly number[];
  /** How many of each kind it shows. */
  readonly copies: Table;
  readonly down: number;
  readonly isMatched: boolean;
  /** By the kind that is taken out. */
  readonly openings: readonly Opening[];
  /** One for each different face-up card. */
  readonly faceUp: readonly Opening[];
  /** One if it has a face-down card, since they are all alike. */
  readonly faceDown: readonly Opening[];
}

export interface Catalogue {
  /** A column comes after all those that turning up one of its cards can make. */
  readonly all: readonly Column[];
  /** Those with no one-eyed jack. */
  readonly usual: readonly Column[];
  readonly find: (kinds: readonly number[]) => Column;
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
    isMatched: isMatched(kinds.map((kind) => SAMPLES[kind] ?? HIDDEN)),
    openings: [] as Opening[],
    faceUp: [] as Opening[],
    faceDown: [] as Opening[],
  }));
  // One digit in base 4 for each kind, since a line has at most three cards of it.
  const keyOf = (kinds: readonly number[]): number => kinds.reduce((key, kind) => key + 4 ** kind, 0);
  const byKey = new Map(all.map(({ kinds, id }) => [keyOf(kinds), id]));
  const find = (kinds: readonly number[]): Column => at(all, byKey.get(keyOf(kinds)) ?? -1);
  for (const column of all) {
    for (const out of new Set(column.kinds)) {
      const into = SAMPLES.map((_, kind) => find(column.kinds.with(column.kinds.indexOf(out), kind)));
      const ids = Uint16Array.from(into, ({ id }) => id);
      const opening = { out, into, ids };
      column.openings[out] = opening;
      column[out === DOWN ? 'faceDown' : 'faceUp'].push(opening);
    }
  }
  return { all, usual: all.filter(({ kinds }) => !kinds.includes(ONE_EYED)), find };
}

const catalogues: Catalogue[] = [];

/** Every column of a height: 136 of two cards, 816 of three. */
export function catalogueOf(rows: number): Catalogue {
  return (catalogues[rows] ??= build(rows));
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
