import type { Game } from './game.ts';

/** A version of a game's rules, or with none named, the latest. A game brings its earlier versions with it. */
export function gameIn(games: readonly Game[], id: string, rulesVersion?: number): Game | undefined {
  const versions = withEarlier(games).filter((game) => game.id === id);
  if (rulesVersion !== undefined) return versions.find((game) => game.rulesVersion === rulesVersion);
  return versions.toSorted((a, b) => b.rulesVersion - a.rulesVersion)[0];
}

export function withEarlier(games: readonly Game[]): Game[] {
  return games.flatMap((game) => [game, ...(game.earlier ?? [])]);
}

/** What is known of a game before its rules are loaded. */
export interface CatalogueEntry extends Pick<Game, 'id' | 'seats'> {
  load(): Promise<Game>;
  /** The same game in less code, for a page at a server's table. It reads options only in their stored form. */
  loadAtTable?(): Promise<Game>;
}

/** The games that there are. Each is loaded when it is first wanted. */
export class Catalogue {
  readonly entries: readonly CatalogueEntry[];
  readonly #loaded = new Map<CatalogueEntry, Game>();

  constructor(entries: readonly CatalogueEntry[]) {
    this.entries = entries;
  }

  /** For `gameIn`. */
  get loaded(): Game[] {
    return [...this.#loaded.values()];
  }

  /** Whether there is such a game, and it has yet to be loaded. */
  needsLoading(id: string): boolean {
    return this.entries.some((entry) => entry.id === id && !this.#loaded.has(entry));
  }

  /** Nothing if there is no such game or version. */
  async load(id: string, rulesVersion?: number): Promise<Game | undefined> {
    return gameIn(await this.#load(this.entries.filter((entry) => entry.id === id)), id, rulesVersion);
  }

  loadAll(): Promise<Game[]> {
    return this.#load(this.entries);
  }

  #load(entries: readonly CatalogueEntry[]): Promise<Game[]> {
    return Promise.all(
      entries.map(async (entry) => {
        const game = this.#loaded.get(entry) ?? (await entry.load());
        this.#loaded.set(entry, game);
        return game;
      }),
    );
  }
}
