import { at } from '@facedown/engine';

/** The item with the highest score; on a tie, the first. */
export function bestOf<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return at(items, scores.indexOf(Math.max(...scores)));
}
