import type { GameFamily, GameListing } from '../shared/listing.ts';
import { spoken, withMessages, type Bundle, type Messages } from '../shared/words/locale.ts';
import type { GameUi } from '../board/gameUi.ts';
import { listings as golf } from './golf/listing.tsx';
import { listings as routines } from './routines/listing.tsx';
import { listings as skru } from './skru/listing.tsx';
import { listings as thwart } from './thwart/listing.tsx';

/** Listings come with the home page. A UI and its messages are fetched when a table first needs them. */
interface GameModule extends GameFamily {
  load(): Promise<{ readonly uis: Readonly<Record<string, object>> }>;
}

/** The home page gives its times and rules for so many players. */
export const USUAL_PLAYERS = 4;

function family(
  name: Bundle & keyof Messages['games'],
  [first, ...others]: readonly GameListing[],
  minutes: number,
  load: GameModule['load'],
): GameModule {
  if (!first) throw new Error(`The family "${name}" has no game.`);
  return {
    listings: [first, ...others],
    minutes,
    words: () => spoken('games')[name],
    load: () => withMessages([name], load()),
  };
}

/** Every game, in the order shown. This is the only place in the web app that names them. */
export const families: readonly GameModule[] = [
  // One line for each folder.
  family('golf', golf, 33, () => import('./golf/ui.tsx')),
  family('skru', skru, 20, () => import('./skru/ui.tsx')),
  family('thwart', thwart, 51, () => import('./thwart/ui.tsx')),
  family('routines', routines, 8, () => import('./routines/ui.tsx')),
];

export const listings: readonly GameListing[] = families.flatMap((module) => module.listings);

export function listingOf(id: string): GameListing | undefined {
  return listings.find((listing) => listing.id === id);
}

/** In the language on show. A game that this client does not have goes by its id. */
export function gameName(id: string): string {
  return listingOf(id)?.words().name ?? id;
}

/** Nothing for a game that this client does not have. */
export async function loadUi(id: string): Promise<GameUi | undefined> {
  const module = families.find((each) => each.listings.some((listing) => listing.id === id));
  return (await module?.load())?.uis[id] as GameUi | undefined;
}
