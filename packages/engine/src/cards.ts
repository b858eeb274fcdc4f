import { repeat } from './lists.ts';
import type { Rng } from './rng.ts';

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
export const SUITS = ['S', 'H', 'D', 'C'] as const;
export const JOKER = 'JK';

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** A standard card: rank then suit, as in `10D`, or the joker. */
export type Card = `${Rank}${Suit}` | typeof JOKER;

/** In a view: a card that is there, face down. Every such card looks alike. */
export const HIDDEN = '?';
/** In a view: a place with no card in it. */
export const NO_CARD = '';

const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export function standardDecks(count: number, { jokers }: { jokers: boolean }): Card[] {
  return repeat<readonly Card[]>(jokers ? [...DECK, JOKER, JOKER] : DECK, count).flat();
}

export function isCard(text: unknown): text is Card {
  return text === JOKER || DECK.includes(text as Card);
}

export function rankOf(card: Card): Rank | typeof JOKER {
  return card === JOKER ? JOKER : (card.slice(0, -1) as Rank);
}

export function suitOf(card: Card): Suit | undefined {
  return card === JOKER ? undefined : (card.slice(-1) as Suit);
}

/** A stock and a discard pile. The top of each is its last card. */
export interface Piles<C> {
  readonly stock: readonly C[];
  readonly discards: readonly C[];
}

/** Shuffles the discards under the top one into a new stock. */
export function restock<C>({ stock, discards }: Piles<C>, rng: Rng): Piles<C> {
  return { stock: [...rng.shuffle(discards.slice(0, -1)), ...stock], discards: discards.slice(-1) };
}
