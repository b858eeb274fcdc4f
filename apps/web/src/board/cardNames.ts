import { HIDDEN, rankOf, suitOf, type Card } from '@facedown/engine';
import { spoken, type Catalogue } from '../shared/words/locale.ts';

const en = {
  hidden: 'face down',
  ranks: { A: 'ace', J: 'jack', Q: 'queen', K: 'king', JK: 'joker' } as Readonly<Record<string, string>>,
  suits: { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' },
  card: (rank: string, suit: string) => `${rank} of ${suit}`,
};

const ar: typeof en = {
  hidden: 'مقلوبة',
  ranks: { A: 'آس', J: 'ولد', Q: 'بنت', K: 'شايب', JK: 'جوكر' },
  suits: { S: 'بستوني', H: 'كبة', D: 'ديناري', C: 'سباتي' },
  card: (rank, suit) => `${rank} ${suit}`,
};

export const CARD_WORDS: Catalogue<typeof en> = { en, ar };

/** A standard card in words: "queen of hearts". */
export function cardName(card: Card | typeof HIDDEN): string {
  const words = spoken(CARD_WORDS);
  if (card === HIDDEN) return words.hidden;
  const [rank, suit] = [words.ranks[rankOf(card)] ?? rankOf(card), suitOf(card)];
  return suit ? words.card(rank, words.suits[suit]) : rank;
}
