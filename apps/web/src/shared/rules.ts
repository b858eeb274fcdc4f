import { Catalogue, type Game } from '@facedown/engine';
import { catalogue } from '@facedown/games/catalogue';
import { loadPart } from './browser/upgrade.ts';

/** The games, each fetched as any other part of the page is. */
export const games = new Catalogue(
  catalogue.entries.map((entry) => ({ ...entry, load: () => loadPart(entry.load) })),
);

/** The same, for a table whose server has read its options. */
export const gamesAtTable = new Catalogue(
  catalogue.entries.map((entry) => ({ ...entry, load: () => loadPart(entry.loadAtTable ?? entry.load) })),
);

export function seatsOf(id: string): Game['seats'] {
  const entry = catalogue.entries.find((each) => each.id === id);
  if (!entry) throw new Error(`There is no game called "${id}".`);
  return entry.seats;
}
