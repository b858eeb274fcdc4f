import { HIDDEN, rankOf, suitOf, type Card } from '@facedown/engine';
import { spoken } from '../shared/words/locale.ts';

/** A standard card in words: "queen of hearts". */
export function cardName(card: Card | typeof HIDDEN): string {
  const words = spoken('cards');
  if (card === HIDDEN) return words.hidden;
  const ranks: Readonly<Record<string, string>> = words.ranks;
  const [rank, suit] = [ranks[rankOf(card)] ?? rankOf(card), suitOf(card)];
  return suit ? words.card({ rank, suit: words.suits[suit] }) : rank;
}
