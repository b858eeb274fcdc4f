import { DOWN, KINDS, read, type Column, type Grid, type Opening, type Table } from './columns.ts';
import type { Outlook } from './outlook.ts';

const PLACES = [0, 1, 2] as const;
type Place = (typeof PLACES)[number];

const NO_GIFTS = new Float64Array(DOWN + 1);

/** The grid after a card of one kind goes into an opening of the column at `place`. */
function filled([a, b, c]: Grid, place: Place, opening: Opening, kind: number): Grid {
  const column = opening.into[kind] as Column;
  return place === 0 ? [column, b, c] : place === 1 ? [a, column, c] : [a, b, column];
}

export function downIn([a, b, c]: Grid): number {
  return a.down + b.down + c.down;
}

/** One of the seat's turns, played as well as it can be. Every value is in points, and lower is better. */
export class Turn {
  readonly #outlook: Outlook;
  /** A quick guide to columns, which picks the few moves that are worth valuing properly. */
  readonly #guide: Table;
  readonly #gifts: Table;
  /** The value of ending the turn with a grid. */
  readonly ending: (grid: Grid) => number;

  constructor(outlook: Outlook, guide: Table, ending: (grid: Grid) => number, gifts: Table = NO_GIFTS) {
    this.#outlook = outlook;
    this.#guide = guide;
    this.#gifts = gifts;
    this.ending = ending;
  }

  /** The value of the whole turn, before it is known what the discard pile will offer. */
  starting(grid: Grid): number {
    const placing = this.#placing(grid);
    const drawing = this.#overUnseen(grid, (kind) => placing[kind] as number);
    return placing.reduce(
      (value, taking, kind) => value + read(this.#outlook.offered, kind) * Math.min(drawing, taking),
      0,
    );
  }

  drawing(grid: Grid): number {
    const placing = this.#placing(grid);
    return this.#overUnseen(grid, (kind) => placing[kind] as number);
  }

  /** Covering a face-down card brings the end nearer, which the guide cannot see, so both sorts of swap are tried. */
  swapping(grid: Grid, kind: number): number {
    const faceUp = this.#outlook.rules.swapFaceUp ? this.#likeliestSwap(grid, kind, 'faceUp') : Infinity;
    return Math.min(faceUp, this.#likeliestSwap(grid, kind, 'faceDown'));
  }

  /** The value of a swap that makes `grid` and throws out a card of the kind `out`. */
  swapped(grid: Grid, out: number): number {
    const rivalsPlayOn = this.#outlook.rules.lastLap || downIn(grid) > 0;
    return this.ending(grid) + (rivalsPlayOn ? read(this.#gifts, out) : 0);
  }

  discarding(grid: Grid, kind: number): number {
    return this.#afterDiscard(grid) + read(this.#gifts, kind);
  }

  flipping(grid: Grid, column: number): number {
    const place = PLACES[column] ?? 0;
    const [opening] = grid[place].faceDown;
    if (!opening) return Infinity;
    return this.#overUnseen(grid, (kind) => this.ending(filled(grid, place, opening, kind)));
  }

  /** By kind, the value of holding that card. */
  #placing(grid: Grid): number[] {
    const discarded = this.#afterDiscard(grid);
    const values: number[] = [];
    for (let kind = 0; kind < KINDS; kind++) {
      values.push(Math.min(discarded + read(this.#gifts, kind), this.swapping(grid, kind)));
    }
    return values;
  }

  #afterDiscard(grid: Grid): number {
    const { flipOnDiscard } = this.#outlook.rules;
    if (flipOnDiscard === 'never') return this.ending(grid);
    const flipped = Math.min(...PLACES.map((place) => this.flipping(grid, place)));
    return flipOnDiscard === 'must' ? flipped : Math.min(flipped, this.ending(grid));
  }

  #likeliestSwap(grid: Grid, kind: number, sort: 'faceUp' | 'faceDown'): number {
    let least = Infinity;
    let bestPlace: Place = 0;
    let best: Opening | undefined;
    for (const place of PLACES) {
      const column = grid[place];
      for (const opening of column[sort]) {
        const change = read(this.#guide, (opening.into[kind] as Column).id) - read(this.#guide, column.id);
        const cost = change + read(this.#gifts, opening.out);
        if (cost >= least) continue;
        least = cost;
        bestPlace = place;
        best = opening;
      }
    }
    return best ? this.swapped(filled(grid, bestPlace, best, kind), best.out) : Infinity;
  }

  /** The mean of `outcome` over the unseen cards, less any that the search has already put into the grid. */
  #overUnseen(grid: Grid, outcome: (kind: number) => number): number {
    const { unseen, owned } = this.#outlook;
    let all = 0;
    let weighted = 0;
    for (let kind = 0; kind < KINDS; kind++) {
      const held = read(grid[0].copies, kind) + read(grid[1].copies, kind) + read(grid[2].copies, kind);
      const left = read(unseen, kind) - Math.max(0, held - read(owned, kind));
      if (left <= 0) continue;
      all += left;
      weighted += left * outcome(kind);
    }
    return weighted / Math.max(1, all);
  }
}
