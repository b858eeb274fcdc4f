import { JOKER, rankOf, RANKS, standardDecks, suitOf, SUITS, type Card } from '@facedown/engine';

export const DECKS = 3;
export const DEALT = 13;
/** A hand is at its largest just after the draw. */
export const FULL_HAND = DEALT + 1;

/** Places in a run count from the low ace, 1, to the high ace. */
export const HIGH_ACE = 14;
export const LONGEST_RUN = 13;

/** A card in numbers: its rank from 1 for an ace, and its suit's index. A wild has neither. */
export interface Pips {
  readonly rank: number;
  readonly suit: number;
}

export const NONE = -1;

export function allCards(): Card[] {
  return standardDecks(DECKS, { jokers: true });
}

export function isWild(card: Card): boolean {
  return card === JOKER || card[0] === '2';
}

const PIPS = Object.fromEntries(
  allCards().map((card): [Card, Pips] => [
    card,
    isWild(card)
      ? { rank: NONE, suit: NONE }
      : {
          rank: RANKS.findIndex((rank) => rank === rankOf(card)) + 1,
          suit: SUITS.findIndex((suit) => suit === suitOf(card)),
        },
  ]),
) as Readonly<Record<Card, Pips>>;

export function pips(card: Card): Pips {
  return PIPS[card];
}

export function rankAt(place: number): number {
  return place === HIGH_ACE ? 1 : place;
}

/** The hand less one copy of each of `cards`, if it holds them all. */
export function without(hand: readonly Card[], cards: readonly Card[]): Card[] | undefined {
  const rest = [...hand];
  for (const card of cards) {
    const index = rest.lastIndexOf(card);
    if (index < 0) return undefined;
    rest.splice(index, 1);
  }
  return rest;
}

/** The same, where the rules guarantee that it holds them. */
export function spend(hand: readonly Card[], cards: readonly Card[]): Card[] {
  const rest = without(hand, cards);
  if (!rest) throw new RangeError(`${hand.join(' ')} does not hold ${cards.join(' ')}`);
  return rest;
}

/** Grouped by suit or by rank, with aces low and the wilds last. */
export function sortHand(hand: readonly Card[], by: 'suit' | 'rank'): Card[] {
  const order = (card: Card): number => {
    if (isWild(card)) return 1000;
    const { rank, suit } = pips(card);
    return by === 'suit' ? suit * HIGH_ACE + rank : rank * SUITS.length + suit;
  };
  return hand.toSorted().toSorted((a, b) => order(a) - order(b));
}
