import type { ComponentType } from 'preact';

/** What the home page shows of a game. It imports neither Pixi, nor the rules, nor the game's UI. */
export interface GameListing {
  readonly id: string;
  /** Dark enough to carry white text. */
  readonly accent: string;
  words(): { readonly name: string; readonly sentence: string };
  /** An inline SVG on a grid of 120 by 80, with no background, hidden from screen readers. */
  readonly Picture: ComponentType;
}

/** One tile of the home page: a game and its variants. */
export interface GameFamily extends Pick<GameListing, 'words'> {
  /** The first is the one that the tile's buttons start. */
  readonly listings: readonly [GameListing, ...GameListing[]];
  /** What the first one's rules estimate for the usual game, so that the home page need not fetch them. */
  readonly minutes: number;
}
