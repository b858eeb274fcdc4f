import type { CardSet } from './shapes.ts';

export const EMPTY = -1;

export function lowestOf(cards: CardSet): number {
  return 31 - Math.clz32(cards & -cards);
}

/** Cards given to places, one each, by augmenting paths. A place once filled stays filled, though its card may change. */
export class Matching {
  /** For each place, the index of its card. */
  readonly cardAt: number[];
  used: CardSet = 0;
  private readonly fitting: CardSet[];
  private tried: CardSet = 0;

  constructor(places: number) {
    this.cardAt = Array<number>(places).fill(EMPTY);
    this.fitting = Array<CardSet>(places).fill(0);
  }

  copy(other: Matching): void {
    for (let place = 0; place < this.cardAt.length; place++) {
      this.cardAt[place] = other.cardAt[place] ?? EMPTY;
      this.fitting[place] = other.fitting[place] ?? 0;
    }
    this.used = other.used;
  }

  /** Gives an empty place one of the cards that fit it, moving others along if that frees one. */
  fill(place: number, fitting: CardSet): boolean {
    this.fitting[place] = fitting;
    this.tried = 0;
    return this.augment(place);
  }

  private augment(place: number): boolean {
    const fitting = this.fitting[place] ?? 0;
    const free = fitting & ~this.used;
    if (free !== 0) {
      this.cardAt[place] = lowestOf(free);
      this.used |= free & -free;
      return true;
    }
    while ((fitting & ~this.tried) !== 0) {
      const card = lowestOf(fitting & ~this.tried);
      this.tried |= 1 << card;
      const holder = this.cardAt.indexOf(card);
      if (holder !== place && this.augment(holder)) {
        this.cardAt[place] = card;
        return true;
      }
    }
    return false;
  }
}
