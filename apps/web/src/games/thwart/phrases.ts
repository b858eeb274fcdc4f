import { at } from '@facedown/engine';
import { isWild, needOf, needsOf, type Group, type Need } from '@facedown/games/thwart';
import { cardName, commas, labelled, spoken } from '../../board/kit.ts';
import { ranksOf } from './art/cards.ts';
import { kindOf } from './art/groups.ts';
import { groupsShown, type Place } from './draft.ts';
import type { BoardContext } from './local.ts';

/** A rank in the plural: "kings". */
function ranksName(rank: string): string {
  const ranks: Readonly<Record<string, string>> = spoken('thwart').ranks;
  return ranks[rank] ?? rank;
}

export function needLine(need: Need, times = 1): string {
  const { needs } = spoken('thwart');
  switch (need.kind) {
    case 'card':
      return needs.times({ text: needs.card({ name: cardName(need.card) }), times });
    case 'set':
      return need.rank
        ? needs.times({ text: needs.rank({ size: need.size, ranks: ranksName(need.rank) }), times })
        : needs.set({ size: need.size, times });
    case 'run':
      return needs.run({ size: need.size, suit: need.suit, times });
    case 'suit':
      return needs.times({ text: needs.suit({ size: need.size, suit: need.suit }), times });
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
  return owner === seat ? spoken('thwart').you : name(owner);
}

export function groupLine(table: BoardContext, group: Group): string {
  const { labels } = spoken('thwart');
  const need = needOf(group);
  const ranks = ranksOf(need, group.cards);
  const cards = group.cards.map((card, place) => {
    const rank = isWild(card) ? ranks[place] : undefined;
    return rank ? labels.standsFor({ card: cardName(card), rank }) : cardName(card);
  });
  return labelled(commas([ownerOf(table, group.seat), labels.kinds[need.kind]]), commas(cards));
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
  const { groups } = spoken('thwart');
  if (need.kind === 'run') return groups.run({ suit });
  return suit ? groups.suit({ suit: spoken('cards').suits[suit] }) : groups.set({ ranks: ranksName(rank) });
}

/** "Bo: run in hearts, as 4". */
export function placeLine(table: BoardContext, place: Place): string {
  const { places } = spoken('thwart');
  const group = grown(table, place);
  const need = needOf(group);
  const rank = ranksOf(need, group.cards).at(place.end === 'low' ? 0 : -1);
  const fixed = kindOf(need, group.cards);
  const kind = fixed.suit ? spoken('cards').suits[fixed.suit] : ranksName(fixed.rank ?? '');
  const where = rank ? places.run({ rank, suit: fixed.suit }) : kind;
  return labelled(ownerOf(table, group.seat), where);
}
