import type { GameListing } from '../shared/listing.ts';
import { withMessages } from '../shared/words/locale.ts';
import type { GameUi } from '../board/gameUi.ts';
import { listings as golf } from './golf/listing.tsx';
import { listings as routines } from './routines/listing.tsx';
import { listings as skru } from './skru/listing.tsx';
import { listings as thwart } from './thwart/listing.tsx';

/** Listings come with the home page. A UI and its messages are fetched when a table first needs them. */
interface GameModule {
  readonly listings: readonly GameListing[];
  load(): Promise<{ readonly uis: Readonly<Record<string, object>> }>;
}

/** Every game, in the order shown. This is the only place in the web app that names them. */
const GAME_MODULES: readonly GameModule[] = [
  // One line for each folder.
  { listings: golf, load: () => withMessages(['golf'], import('./golf/ui.tsx')) },
  { listings: skru, load: () => withMessages(['skru'], import('./skru/ui.tsx')) },
  { listings: thwart, load: () => withMessages(['thwart'], import('./thwart/ui.tsx')) },
  { listings: routines, load: () => withMessages(['routines'], import('./routines/ui.tsx')) },
];

export const listings: readonly GameListing[] = GAME_MODULES.flatMap((module) => module.listings);

export function listingOf(id: string): GameListing | undefined {
  return listings.find((listing) => listing.id === id);
}

/** Nothing for a game that this client does not have. */
export async function loadUi(id: string): Promise<GameUi | undefined> {
  const module = GAME_MODULES.find((each) => each.listings.some((listing) => listing.id === id));
  return (await module?.load())?.uis[id] as GameUi | undefined;
}
