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
