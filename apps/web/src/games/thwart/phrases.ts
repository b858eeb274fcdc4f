import { at } from '@facedown/engine';
import { isWild, needOf, needsOf, type Group, type Need } from '@facedown/games/thwart';
import { cardName, spoken } from '../../board/kit.ts';
import { ranksOf } from './art/cards.ts';
import { kindOf } from './art/groups.ts';
import { groupsShown, type Place } from './draft.ts';
import type { BoardContext } from './local.ts';
import { WORDS } from './words/index.ts';

export function needLine(need: Need, times = 1): string {
  const { needs } = spoken(WORDS);
  switch (need.kind) {
    case 'card':
      return needs.times(needs.card(cardName(need.card)), times);
    case 'set':
      return need.rank ? needs.times(needs.rank(need.size, need.rank), times) : needs.set(need.size, times);
    case 'run':
      return needs.run(need.size, need.suit, times);
    case 'suit':
      return needs.times(needs.suit(need.size, need.suit), times);
  }
}

/** "2 sets of 3 + a run of 5 in clubs". */
export function contractLine(contract: string): string {
  const parts = contract.split(' + ');
  const needs = needsOf(contract);
  return [...new Set(parts)]
    .map((part) => needLine(at(needs, parts.indexOf(part)), parts.filter((other) => other === part).length))
    .join(' + ');
}

export function ownerOf({ seat, name }: BoardContext, owner: number): string {
  return owner === seat ? spoken(WORDS).you : name(owner);
}

export function groupLine(table: BoardContext, group: Group): string {
  const { labels, list } = spoken(WORDS);
  const need = needOf(group);
  const ranks = ranksOf(need, group.cards);
  const cards = group.cards.map((card, place) => {
    const rank = isWild(card) ? ranks[place] : undefined;
    return rank ? labels.standsFor(cardName(card), rank) : cardName(card);
  });
  return `${list([ownerOf(table, group.seat), labels.kinds[need.kind]])}: ${list(cards)}`;
}

/** A group with one more card. */
export function grown(table: BoardContext, { group, card, end }: Place): Group {
  const target = at(groupsShown(table), group);
  return { ...target, cards: end === 'low' ? [card, ...target.cards] : [...target.cards, card] };
}

/** "run in hearts", "set of kings". */
export function groupName(group: Group): string {
  const need = needOf(group);
  const { rank = '', suit } = kindOf(need, group.cards);
  const { groups } = spoken(WORDS);
  return need.kind === 'run' ? groups.run(suit) : suit ? groups.suit(suit) : groups.set(rank);
}

/** "Bo: run in hearts, as 4". */
export function placeLine(table: BoardContext, place: Place): string {
  const { places } = spoken(WORDS);
  const group = grown(table, place);
  const need = needOf(group);
  const rank = ranksOf(need, group.cards).at(place.end === 'low' ? 0 : -1);
  const fixed = kindOf(need, group.cards);
  const where = rank
    ? places.run(rank, fixed.suit)
    : fixed.suit
      ? places.suit(fixed.suit)
      : places.set(fixed.rank ?? '');
  return `${ownerOf(table, group.seat)}: ${where}`;
}
