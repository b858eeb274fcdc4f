import type { Card } from '@facedown/engine';
import { allCards, HIGH_ACE, isWild, LONGEST_RUN, NONE, pips, rankAt, type Pips } from '../cards.ts';
import { needOf, runStart } from '../groups.ts';
import type { Group } from '../schema.ts';

const NATURALS: readonly Card[] = [...new Set(allCards())].filter((card) => !isWild(card));

function matches(card: Card, { rank, suit }: Pips): boolean {
  const its = pips(card);
  return !isWild(card) && (rank === NONE || its.rank === rank) && (suit === NONE || its.suit === suit);
}

/** The empty places beyond a run's ends that the hand's cards and wilds could lead up to. */
function beyondRun(cards: readonly Card[], suit: number, hand: readonly Card[]): Pips[] {
  const start = runStart(cards);
  const wilds = hand.filter(isWild).length;
  const ends = [
    [start - 1, -1],
    [start + cards.length, 1],
  ] as const;
  return ends.flatMap(([first, onward]) => {
    const gaps: Pips[] = [];
    for (let place = first; place >= 1 && place <= HIGH_ACE && gaps.length <= wilds; place += onward) {
      const wanted = { rank: rankAt(place), suit };
      if (!hand.some((card) => matches(card, wanted))) gaps.push(wanted);
    }
    return gaps;
  });
}

function openingsOf(group: Group, hand: readonly Card[]): Pips[] {
  const need = needOf(group);
  const natural = group.cards.find((card) => !isWild(card));
  if (!natural || need.kind === 'card') return [];
  const { rank, suit } = pips(natural);
  if (need.kind === 'set') return [{ rank, suit: NONE }];
  if (need.kind === 'suit') return [{ rank: NONE, suit }];
  if (group.cards.length === LONGEST_RUN) return [];
  return beyondRun(group.cards, need.suit === 'mixed' ? NONE : suit, hand);
}

/** The natural cards that the holder of a hand could add to these groups, if they drew one. */
export function fittingCards(groups: readonly Group[], hand: readonly Card[] = []): Card[] {
  const openings = groups.flatMap((group) => openingsOf(group, hand));
  return NATURALS.filter((card) => openings.some((opening) => matches(card, opening)));
}
