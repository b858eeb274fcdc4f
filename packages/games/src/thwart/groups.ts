import { at, rankOf, suitOf, type Card } from '@facedown/engine';
import { HIGH_ACE, isWild, LONGEST_RUN, pips, rankAt } from './cards.ts';
import { needsOf, type Need } from './contract.ts';
import type { Group } from './schema.ts';

/** A run grows at either end. In any other group the end only says where the card is drawn. */
export type End = 'low' | 'high';

export type GroupFault =
  | 'group-too-short'
  | 'needs-natural'
  | 'not-the-card'
  | 'wrong-rank'
  | 'wrong-suit'
  | 'not-in-sequence';

export function needOf(group: Pick<Group, 'need'>): Need {
  return at(needsOf(group.need), 0);
}

/**
 * The place of a run's first card, from 1 for a low ace. Its first natural card fixes it, and with it every wild:
 * an ace is low if it leads the run, and high otherwise.
 */
export function runStart(cards: readonly Card[]): number {
  const index = cards.findIndex((card) => !isWild(card));
  const { rank } = pips(at(cards, index));
  return (rank === 1 && index > 0 ? HIGH_ACE : rank) - index;
}

function inSequence(cards: readonly Card[]): boolean {
  const start = runStart(cards);
  if (start < 1 || start + cards.length - 1 > HIGH_ACE || cards.length > LONGEST_RUN) return false;
  return cards.every((card, index) => isWild(card) || pips(card).rank === rankAt(start + index));
}

/** Why these cards are not the group that is needed. A run is given from low to high. A group may be oversized. */
export function groupFault(need: Need, cards: readonly Card[]): GroupFault | undefined {
  if (need.kind === 'card') return cards.length === 1 && cards[0] === need.card ? undefined : 'not-the-card';
  if (cards.length < need.size) return 'group-too-short';
  const naturals = cards.filter((card) => !isWild(card));
  const [first] = naturals;
  if (!first) return 'needs-natural';
  if (need.kind === 'set') {
    const rank = need.rank ?? rankOf(first);
    return naturals.every((card) => rankOf(card) === rank) ? undefined : 'wrong-rank';
  }
  const suit = need.suit ?? suitOf(first);
  if (suit !== 'mixed' && naturals.some((card) => suitOf(card) !== suit)) return 'wrong-suit';
  return need.kind === 'suit' || inSequence(cards) ? undefined : 'not-in-sequence';
}

export function extended(group: Group, card: Card, end: End): Group {
  return end === 'low'
    ? { ...group, cards: [card, ...group.cards], newLow: group.newLow + 1 }
    : { ...group, cards: [...group.cards, card], newHigh: group.newHigh + 1 };
}

export function accepts(group: Group, card: Card, end: End): boolean {
  return groupFault(needOf(group), extended(group, card, end).cards) === undefined;
}

/** Where a card can join a group. Only a run offers a choice, and only to a wild or an ace. */
export function endsFor(group: Group, card: Card): End[] {
  const ends: End[] = needOf(group).kind === 'run' ? ['low', 'high'] : ['high'];
  return ends.filter((end) => accepts(group, card, end));
}
