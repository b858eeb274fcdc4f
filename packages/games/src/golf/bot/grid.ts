// A grid as the search holds it: the kind of card in each slot, and each line as an entry of the catalogue.
import { at, HIDDEN, sum } from '@facedown/engine';
import { linesOf } from '../lines.ts';
import type { Face, Rules } from '../schema.ts';
import { columnScore, inColumns, facesAt, visibleScore } from '../score.ts';
import {
  catalogueOf,
  DOWN,
  kindOf,
  read,
  SAMPLES,
  type Column,
  type Opening,
  type Table,
} from './columns.ts';

export interface Grid {
  /** By slot. A card that the seat does not know is `DOWN`. */
  readonly kinds: readonly number[];
  /** One bit for each slot that lies face down, known or not. */
  readonly faceDown: number;
  /** The columns, and then the lines that cross them. */
  readonly lines: readonly Column[];
}

/** What each line adds to a grid's score, by its id. */
export interface LineWorth {
  readonly column: Table;
  /** For a row, a diagonal or a pair across columns: only what matching in it saves. */
  readonly crossing: Table;
}

/** Makes, changes and values the grids of one set of rules. */
export class Grids {
  /** The slots of each column. */
  readonly columns: readonly (readonly number[])[];
  readonly hasCrossings: boolean;
  readonly #rules: Rules;
  readonly #lines: readonly (readonly number[])[];
  /** By slot, the indexes of the crossing lines that it is in. */
  readonly #crossings: readonly (readonly number[])[];
  readonly #corrections = new Map<number, number>();

  constructor(rules: Rules) {
    const { rows, columns } = rules;
    const slots = Array.from({ length: rows * columns }, (_, slot) => slot);
    const crossing = linesOf(rules)
      .map((line) => line.slots)
      .filter((line) => line.some((slot) => slot % columns !== at(line, 0) % columns));
    this.#rules = rules;
    this.columns = inColumns(slots, columns);
    this.hasCrossings = crossing.length > 0;
    this.#lines = [...this.columns, ...crossing];
    this.#crossings = slots.map((slot) =>
      crossing.flatMap((line, index) => (line.includes(slot) ? [columns + index] : [])),
    );
  }

  /** `showing` is the grid as it lies, where the seat knows more of it than that. */
  of(known: readonly Face[], showing = known): Grid {
    const kinds = known.map((face) => kindOf(face, this.#rules));
    const { find } = catalogueOf(this.#rules.rows);
    return {
      kinds,
      faceDown: sum(showing.map((face, slot) => (face === HIDDEN ? 1 << slot : 0))),
      lines: this.#lines.map((slots) => find(slots.map((slot) => at(kinds, slot)))),
    };
  }

  /** The grid after a slot's card is turned up, and is of this kind. */
  flipped({ kinds, faceDown, lines }: Grid, slot: number, kind: number): Grid {
    return this.#filled(kinds, lines, slot, kind, faceDown & ~(1 << slot));
  }

  swapped({ kinds, faceDown, lines }: Grid, slot: number, kind: number): Grid {
    const bit = 1 << slot;
    return this.#filled(kinds, lines, slot, kind, this.#rules.staysDown ? faceDown | bit : faceDown & ~bit);
  }

  mayReplace({ faceDown }: Grid, slot: number): boolean {
    return this.#rules.swapFaceUp || (faceDown & (1 << slot)) !== 0;
  }

  /** What a swap would add to a grid's worth, taking each line alone. */
  change({ column, crossing }: LineWorth, grid: Grid, slot: number, kind: number): number {
    const out = grid.kinds[slot] as number;
    let change = changeIn(column, grid.lines[slot % this.columns.length] as Column, out, kind);
    for (const index of this.#crossings[slot] as number[])
      change += changeIn(crossing, grid.lines[index] as Column, out, kind);
    return change;
  }

  total({ column, crossing }: LineWorth, grid: Grid): number {
    let total = 0;
    let matches = 0;
    for (let index = 0; index < grid.lines.length; index++) {
      const { id, isMatched } = grid.lines[index] as Column;
      total += read(index < this.columns.length ? column : crossing, id);
      if (isMatched) matches++;
    }
    const interact = matches > 1 && (this.hasCrossings || this.#rules.blockBonus !== 0);
    return interact ? total + this.#correction(grid) : total;
  }

  /** The same for grids that play alike. Where only columns count, their order does not matter. */
  keyOf({ kinds, faceDown, lines }: Grid): number {
    if (this.hasCrossings || this.#rules.staysDown)
      return kinds.reduce((key, kind) => key * (DOWN + 1) + kind, faceDown);
    const ids = lines.map(({ id }) => id).sort((a, b) => a - b);
    const idCount = catalogueOf(this.#rules.rows).all.length;
    return ids.reduce((key, id) => key * idCount + id, 0);
  }

  #filled(kinds: Grid['kinds'], lines: Grid['lines'], slot: number, kind: number, faceDown: number): Grid {
    const out = kinds[slot] as number;
    const column = slot % this.columns.length;
    const grid = { kinds: kinds.slice(), faceDown, lines: lines.slice() };
    grid.kinds[slot] = kind;
    grid.lines[column] = replaced(lines[column] as Column, out, kind);
    for (const index of this.#crossings[slot] as number[])
      grid.lines[index] = replaced(lines[index] as Column, out, kind);
    return grid;
  }

  /** What taking each line alone misses: a block bonus, and that a card in two matches cancels only once. */
  #correction({ kinds, lines }: Grid): number {
    const key = lines.reduce(
      (sofar, line) => sofar * (DOWN + 1) + (line.isMatched ? at(line.kinds, 0) : DOWN),
      0,
    );
    const known = this.#corrections.get(key);
    if (known !== undefined) return known;
    const rules = this.#rules;
    const unmatched = { ...rules, lines: 'none' } as const;
    const faces = kinds.map((kind): Face => SAMPLES[kind] ?? HIDDEN);
    const savings = this.#lines.map((slots) => {
      const line = facesAt(faces, slots);
      return columnScore(line, unmatched) - columnScore(line, rules);
    });
    const correction = visibleScore(faces, rules) - (visibleScore(faces, unmatched) - sum(savings));
    this.#corrections.set(key, correction);
    return correction;
  }
}

function replaced(line: Column, out: number, kind: number): Column {
  return (line.openings[out] as Opening).into[kind] as Column;
}

function changeIn(table: Table, line: Column, out: number, kind: number): number {
  return read(table, (line.openings[out] as Opening).ids[kind] as number) - read(table, line.id);
}
