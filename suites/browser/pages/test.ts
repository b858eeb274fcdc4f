import { createTable, joinTable, watchTable, type RemoteTable } from '@facedown/client';
import { READY, seededRng, type Game, type Options } from '@facedown/engine';
import { expect, test as base } from '../rig/test.ts';
import type { Visitor } from '../rig/visitor.ts';

/** The other people at a table: headless clients, which cost far less than a page. */
export class ApiPlayers {
  /** Set it to use another server than the `server` fixture. */
  url: string;
  readonly #clients: RemoteTable[] = [];

  constructor(url: string) {
    this.url = url;
  }

  create(game: string, options: Options = {}, name = 'Zed'): Promise<RemoteTable> {
    return this.#keep(createTable(this.url, { game, name, options }));
  }

  join(code: string, name: string): Promise<RemoteTable> {
    return this.#keep(joinTable(this.url, code, { name }));
  }

  /** Another connection to a seat, also after its client has closed. */
  rejoin({ code, token }: RemoteTable): Promise<RemoteTable> {
    return this.#keep(joinTable(this.url, code, { token }));
  }

  watch({ watchKey }: RemoteTable): Promise<RemoteTable> {
    return this.#keep(watchTable(this.url, watchKey));
  }

  /** A page and a headless client on one seat, so that either can act for it. With `guests` beside it. */
  async host(visitor: Visitor, game: string, options: Options = {}, guests = ['Bo']): Promise<RemoteTable[]> {
    const host = await this.create(game, options, visitor.name);
    const players = [host];
    for (const name of guests) players.push(await this.join(host.code, name));
    await openSeat(visitor, host);
    return players;
  }

  /** A headless client on the seat that a page has taken for itself. */
  async share({ page }: Visitor): Promise<RemoteTable> {
    const [{ code, token }] = JSON.parse(await page.evaluate(() => localStorage['facedown.places']));
    return this.#keep(joinTable(this.url, code, { token }));
  }

  async close(): Promise<void> {
    await Promise.all(this.#clients.map((client) => client.close()));
  }

  async #keep(opening: Promise<RemoteTable>): Promise<RemoteTable> {
    const client = await opening;
    this.#clients.push(client);
    return client;
  }
}

/** Opens a headless client's seat in a page. */
export async function openSeat(visitor: Visitor, { code, token }: RemoteTable): Promise<void> {
  await visitor.page.goto(`t/${code}#seat=${token}`);
  await visitor.page.locator('html:not([data-opening]) [data-testid="menu"]').waitFor();
}

function nextChange(players: readonly RemoteTable[]): Promise<void> {
  return new Promise((resolve) => {
    const stops = players.map((each) => each.onChange(changed));
    function changed(): void {
      for (const stop of stops) stop();
      resolve();
    }
  });
}

/** A game's short preset names the option that counts its rounds. */
export function oneRoundOf({ short }: Game): Options {
  return Object.fromEntries(Object.keys(short).map((name) => [name, 1]));
}

export const isOver = ({ phase }: RemoteTable): boolean => phase === 'over';
export const isBetween = ({ game, view }: RemoteTable): boolean =>
  !!view && game.progress(view.shared).between;
export const hasTurn = (player: RemoteTable): boolean => player.legalMoves().length > 0;

/** Makes random moves for these players until the first of them sees what is wanted. */
export async function playUntil(
  players: readonly RemoteTable[],
  isReached: (first: RemoteTable) => boolean,
): Promise<void> {
  const [first] = players;
  const rng = seededRng('careless');
  while (first && !isReached(first)) {
    const mover = players.find(hasTurn);
    // Moving from a later step than the first has seen could pass the wanted moment by.
    if (!mover || mover.step !== first.step) await nextChange(players);
    else {
      const moves = mover.legalMoves();
      await mover.move(moves[rng.int(moves.length)] ?? READY);
    }
  }
}

/** Thwart for two, with contracts that need every card of a hand. With the usual ones, a bot may go out at once. */
export const SLOW_THWART = { contracts: 'set7:K + set7:Q\nset7:J + set7:A', freeCards: 0 };

/** Opens the menu and taps these in turn. */
export async function fromMenu(visitor: Visitor, ...ids: string[]): Promise<void> {
  for (const id of ['menu', ...ids]) await visitor.id(id).click();
}

export async function closeSheet({ page }: Visitor): Promise<void> {
  await page.locator('dialog[open] [data-action="close"]').click();
}

/** Opens a member's sheet from any list of members that is showing. */
export async function openMember(visitor: Visitor, name: string): Promise<void> {
  await visitor.id('member').filter({ hasText: name }).getByRole('button').click();
}

/** Matches this text, with or without the Unicode isolation marks that the page puts round names. */
export function textPattern(text: string): RegExp {
  return new RegExp(
    Array.from(text, (letter) => letter.replace(/[.?*+()[\]]/, '\\$&')).join('[\u2066-\u2069]*'),
  );
}

/** Runs in the page. A toast lasts a few seconds, which a busy machine could miss. */
function keepToasts(): void {
  const toasts = new Set();
  window.toasts = toasts;
  const note = () =>
    document.querySelectorAll('.toast').forEach(({ textContent }) => toasts.add(textContent));
  new MutationObserver(note).observe(document, { childList: true, subtree: true });
}

export async function expectToast({ page }: Visitor, text: string): Promise<void> {
  await expect.poll(() => page.evaluate(() => [...window.toasts].join('\n'))).toMatch(textPattern(text));
}

export const test = base.extend<{ api: ApiPlayers }>({
  async visit({ visit }, use) {
    await use(async (traits) => {
      const visitor = await visit(traits);
      await visitor.page.addInitScript(keepToasts);
      return visitor;
    });
  },

  async api({ server }, use) {
    const api = new ApiPlayers(server.url);
    await use(api);
    await api.close();
  },
});

export { expect };
