import type { Game, GameTypes } from '../game.ts';
import type { Rng } from '../rng.ts';
import type { Seat } from '../seats.ts';

/** What is about to happen to a state: a move, an automatic advance, or nothing yet. */
export type Upcoming<K extends GameTypes> =
  | { readonly seat: Seat; readonly move: K['move'] }
  | 'automatic'
  | 'nothing';

/** What a game supplies to the test kit. None of it ships. */
export interface TestSpec<K extends GameTypes = GameTypes> {
  readonly game: Game<K>;
  /** Options that make a match short, yet pass through a score screen. */
  readonly quick: Partial<K['options']>;
  /** Settings to try that cannot be listed from the option specs, such as text. */
  readonly moreOptions?: readonly Partial<K['options']>[];
  /** Every card, wherever it is. The kit checks that this is the same collection at every step. */
  cards(state: K['state']): readonly string[];
  /**
   * The secrecy contract, written apart from the views: changes everything that `viewer` (a seat, or with none
   * a spectator) may not see. It leaves alone what `next` rightly shows them, and keeps that move allowed.
   */
  redeal(state: K['state'], viewer: Seat | undefined, rng: Rng, next: Upcoming<K>): K['state'];
  /** The whole state, secrets included, in a few readable lines. */
  describe(state: K['state']): string;
}

/** Deals out `items` again in a random order, one for each call. */
export function redealer<T>(items: readonly T[], rng: Rng): () => T {
  const pile = rng.shuffle(items);
  return () => {
    if (pile.length === 0) throw new RangeError('A redeal asked for more than it gathered');
    return pile.pop() as T;
  };
}
