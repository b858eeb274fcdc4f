import { repeat } from '@facedown/engine';

/** Each kind of card: its points, and how many of it one deck holds. */
const DECK = {
  '1': { points: 1, copies: 4 },
  '2': { points: 2, copies: 4 },
  '3': { points: 3, copies: 4 },
  '4': { points: 4, copies: 4 },
  '5': { points: 5, copies: 4 },
  '6': { points: 6, copies: 4 },
  '7': { points: 7, copies: 4 },
  '8': { points: 8, copies: 4 },
  '9': { points: 9, copies: 4 },
  '10': { points: 10, copies: 4 },
  swap: { points: 10, copies: 4 },
  replica: { points: 10, copies: 2 },
  eye: { points: 10, copies: 2 },
  '+20': { points: 20, copies: 4 },
  red: { points: 25, copies: 2 },
  green: { points: 0, copies: 2 },
  '-1': { points: -1, copies: 1 },
} as const;

export type Card = keyof typeof DECK;
export const CARDS = Object.keys(DECK) as readonly Card[];

/** `peek` looks at a card of your own, and `spy` at an opponent's. */
export type Power = 'peek' | 'spy' | 'eye' | 'swap' | 'replica';

const POWERS: Partial<Record<string, Power>> = {
  '7': 'peek',
  '8': 'peek',
  '9': 'spy',
  '10': 'spy',
  eye: 'eye',
  swap: 'swap',
  replica: 'replica',
};

export function isCard(text: unknown): text is Card {
  return CARDS.includes(text as Card);
}

export function cardValue(card: Card): number {
  return DECK[card].points;
}

export function powerOf(card: Card): Power | undefined {
  return POWERS[card];
}

/** Whether `card` may be thrown on `centre`. Equal points are not enough. */
export function replicates(card: Card, centre: Card): boolean {
  return card === centre || (card === 'red' && centre === 'green');
}

/** Every card that this many players use. */
export function deckFor(seatCount: number): Card[] {
  const decks = seatCount >= 7 ? 2 : 1;
  return CARDS.flatMap((card) => repeat(card, DECK[card].copies * decks));
}
