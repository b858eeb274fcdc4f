import type { Options } from '@facedown/engine';

export interface DailyGame {
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: Options;
}

/**
 * The games that take turns as the day's deal. Each lasts one round: chance goes by a step's number, so a second deal
 * would depend on how the first was played. A change here parts devices that have upgraded from those that have not.
 */
export const DAILY_GAMES: readonly DailyGame[] = [
  { game: 'skru', rulesVersion: 1, options: { rounds: 1 } },
  { game: 'thwart', rulesVersion: 1, options: { hands: 1 } },
  { game: 'golf6', rulesVersion: 1, options: { holes: 1 } },
];
