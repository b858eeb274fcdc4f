import { repeat } from '@facedown/engine';

/** Each kind of card: its points, and how many of it one deck holds. Those with none come with an option. */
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
  thief: { points: 10, copies: 0 },
  give: { points: 10, copies: 0 },
  seeSwap: { points: 10, copies: 0 },
  ping: { points: 10, copies: 0 },
  pong: { points: 10, copies: 0 },
  any: { points: 10, copies: 0 },
} as const;

export type Card = keyof typeof DECK;
export const CARDS = Object.keys(DECK) as readonly Card[];

/** The options that change the deck. */
export interface DeckRules {
  readonly thief?: boolean;
  readonly teams?: boolean;
  readonly replicas?: number;
}

/** There is one of each of these, however many decks. */
const THIEF_CARDS: readonly Card[] = ['thief', 'give', 'seeSwap'];
const TEAM_CARDS: readonly Card[] = ['ping', 'pong', 'any'];

/** `peek` looks at a card of your own, and `spy` at an opponent's. */
export type Power = 'peek' | 'spy' | 'eye' | 'swap' | 'replica' | 'give' | 'seeSwap' | 'ping' | 'any';

const POWERS: Partial<Record<string, Power>> = {
  '7': 'peek',
  '8': 'peek',
  '9': 'spy',
  '10': 'spy',
  eye: 'eye',
  swap: 'swap',
  replica: 'replica',
  give: 'give',
  seeSwap: 'seeSwap',
  ping: 'ping',
  any: 'any',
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

/** The powers that a power may be used as. Only `any` has a choice. */
export function usesOf(power: Power, { thief }: DeckRules): readonly Power[] {
  if (power !== 'any') return [power];
  return thief ? ['swap', 'replica', 'give', 'seeSwap'] : ['swap', 'replica'];
}

/** Whether `card` may be thrown on `centre`. Equal points are not enough. */
export function replicates(card: Card, centre: Card, rules?: { readonly greenOnRed?: boolean }): boolean {
  if (card === centre) return true;
  if (card === 'red') return centre === 'green';
  if (card === 'green') return centre === 'red' && rules?.greenOnRed === true;
  return card === 'pong' && centre === 'ping';
}

/** Every card that this many players use. */
export function deckFor(seatCount: number, { thief, teams, replicas }: DeckRules = {}): Card[] {
  const decks = seatCount >= 7 ? 2 : 1;
  const copiesOf = (card: Card): number => (card === 'replica' && replicas ? replicas : DECK[card].copies);
  return [
    ...CARDS.flatMap((card) => repeat(card, copiesOf(card) * decks)),
    ...(thief ? THIEF_CARDS : []),
    ...(teams ? TEAM_CARDS : []),
  ];
}
