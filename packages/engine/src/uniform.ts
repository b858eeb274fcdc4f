export interface Rng {
  /** A whole number from 0 up to, but not including, `bound`. Each is equally likely. */
  int(bound: number): number;
  /** A new list with the items in a random order. Each order is equally likely. */
  shuffle<T>(items: readonly T[]): T[];
}

export const WORD = 2 ** 32;

/** Chance from a source of uniform 32-bit words. */
export function rngFrom(nextWord: () => number): Rng {
  const int = (bound: number): number => {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD)
      throw new RangeError(`Cannot draw below ${bound}`);
    // Words past the last whole multiple of `bound` would favour small results, so they are drawn again.
    const limit = WORD - (WORD % bound);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return word % bound;
  };
  const shuffle = <T>(items: readonly T[]): T[] => {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = int(last + 1);
      const item = order[last] as T;
      order[last] = order[other] as T;
      order[other] = item;
    }
    return order;
  };
  return { int, shuffle };
}
