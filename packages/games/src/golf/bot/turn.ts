import { mayPass } from '../moves.ts';
import { DOWN, read, type Column, type Table } from './columns.ts';
import type { Grid, LineWorth } from './grid.ts';
import type { Outlook } from './outlook.ts';

const NO_GIFTS = new Float64Array(DOWN + 1);

/** What follows a turn. */
interface Sequel {
  /** The value of ending the turn with a grid. */
  ending(grid: Grid): number;
  /** The value of knocking with it, where that is allowed. */
  knocking?: ((grid: Grid) => number) | undefined;
  readonly gifts?: Table;
}

function countBits(bits: number): number {
  return bits === 0 ? 0 : 1 + countBits(bits & (bits - 1));
}

/** One of the seat's turns, played as well as it can be. Every value is in points, and lower is better. */
export class Turn {
  readonly #outlook: Outlook;
  /** A quick guide to lines, which picks the few moves that are worth valuing properly. */
  readonly #guide: LineWorth;
  readonly #gifts: Table;
  readonly ending: (grid: Grid) => number;
  readonly knocking: (grid: Grid) => number;

  constructor(outlook: Outlook, guide: LineWorth, { ending, knocking, gifts = NO_GIFTS }: Sequel) {
    this.#outlook = outlook;
    this.#guide = guide;
    this.#gifts = gifts;
    this.ending = ending;
    this.knocking = knocking ?? (() => Infinity);
  }

  /** The value of the whole turn, before it is known what the discard pile will offer. */
  starting(grid: Grid): number {
    const { offered, rules } = this.#outlook;
    const placing = this.#placing(grid);
    const otherwise = Math.min(
      this.#overUnseen(grid, (kind) => placing[kind] as number),
      this.knocking(grid),
      rules.flipAsTurn ? this.#bestFlip(grid) : Infinity,
    );
    return placing.reduce(
      (value, taking, kind) => value + read(offered, kind) * Math.min(otherwise, taking),
      0,
    );
  }

  drawing(grid: Grid): number {
    const placing = this.#placing(grid);
    return this.#overUnseen(grid, (kind) => placing[kind] as number);
  }

  /** Covering a face-down card brings the end nearer, which the guide cannot see, so both sorts of swap are tried. */
  swapping(grid: Grid, kind: number): number {
    return Math.min(this.#likeliestSwap(grid, kind, 'faceUp'), this.#likeliestSwap(grid, kind, 'faceDown'));
  }

  /** The value of swapping a card of this kind into a slot. */
  swappingAt(grid: Grid, slot: number, kind: number): number {
    const { grids, rules } = this.#outlook;
    const next = grids.swapped(grid, slot, kind);
    const rivalsPlayOn = rules.lastLap || next.faceDown !== 0;
    return this.ending(next) + (rivalsPlayOn ? read(this.#gifts, grid.kinds[slot] as number) : 0);
  }

  discarding(grid: Grid, kind: number): number {
    return this.#afterDiscard(grid) + read(this.#gifts, kind);
  }

  flipping(grid: Grid, slot: number): number {
    const outcome = (kind: number): number => this.ending(this.#outlook.grids.flipped(grid, slot, kind));
    const known = grid.kinds[slot] as number;
    return known === DOWN ? this.#overUnseen(grid, outcome) : outcome(known);
  }

  /** By kind, the value of holding that card. */
  #placing(grid: Grid): number[] {
    const discarded = this.#afterDiscard(grid);
    const values: number[] = [];
    for (let kind = 0; kind < this.#outlook.kinds; kind++) {
      values.push(Math.min(discarded + read(this.#gifts, kind), this.swapping(grid, kind)));
    }
    return values;
  }

  #afterDiscard(grid: Grid): number {
    const { rules } = this.#outlook;
    if (rules.flipOnDiscard === 'never') return this.ending(grid);
    const flipped = this.#bestFlip(grid);
    return mayPass(rules, countBits(grid.faceDown)) ? Math.min(flipped, this.ending(grid)) : flipped;
  }

  /** Where only columns count, the unknown cards of one are alike, and only its first is tried. */
  #bestFlip(grid: Grid): number {
    const { grids, rules } = this.#outlook;
    let least = Infinity;
    for (const slots of grids.columns) {
      for (const slot of slots) {
        if ((grid.faceDown & (1 << slot)) === 0) continue;
        least = Math.min(least, this.flipping(grid, slot));
        if (!grids.hasCrossings && !rules.staysDown) break;
      }
    }
    return least;
  }

  #likeliestSwap(grid: Grid, kind: number, sort: 'faceUp' | 'faceDown'): number {
    const { grids } = this.#outlook;
    let least = Infinity;
    let best = -1;
    for (let column = 0; column < grids.columns.length; column++) {
      for (const { out } of (grid.lines[column] as Column)[sort]) {
        for (const slot of grids.columns[column] as number[]) {
          if (grid.kinds[slot] !== out || !grids.mayReplace(grid, slot)) continue;
          const cost = grids.change(this.#guide, grid, slot, kind) + read(this.#gifts, out);
          if (cost >= least) continue;
          least = cost;
          best = slot;
        }
      }
    }
    return best < 0 ? Infinity : this.swappingAt(grid, best, kind);
  }

  /** The mean of `outcome` over the unseen cards, less any that the search has already put into the grid. */
  #overUnseen(grid: Grid, outcome: (kind: number) => number): number {
    const { unseen, owned, grids, kinds } = this.#outlook;
    let all = 0;
    let weighted = 0;
    for (let kind = 0; kind < kinds; kind++) {
      let held = 0;
      for (let column = 0; column < grids.columns.length; column++)
        held += read((grid.lines[column] as Column).copies, kind);
      const left = read(unseen, kind) - Math.max(0, held - read(owned, kind));
      if (left <= 0) continue;
      all += left;
      weighted += left * outcome(kind);
    }
    return weighted / Math.max(1, all);
  }
}
