import { Catalogue } from '@facedown/engine';
import { catalogue } from '@facedown/games/catalogue';
import { loadPart } from './browser/upgrade.ts';

/** The games, each fetched as any other part of the page is. */
export const games = new Catalogue(
  catalogue.entries.map((entry) => ({ ...entry, load: () => loadPart(entry.load) })),
);
