import type { Rng } from '../rng.ts';

/** Chance that leaves every list as it is and always draws 0, for tests that arrange the cards themselves. */
export const noChance: Rng = { int: () => 0, shuffle: (items) => [...items] };

export function deepFreeze<T>(data: T): T {
  if (typeof data === 'object' && data !== null && !Object.isFrozen(data)) {
    Object.values(Object.freeze(data)).forEach(deepFreeze);
  }
  return data;
}
