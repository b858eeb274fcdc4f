import { at, type Card, type SeatView } from '@facedown/engine';
import { without } from './cards.ts';
import { needsOf, writeNeed } from './contract.ts';
import { accepts, endsFor, extended, groupFault } from './groups.ts';
import type { Group, Own } from './schema.ts';
import { solve } from './solver/solve.ts';
import type { Addition, Code, Play, Thwart } from './state.ts';

/** The hand and the table as a play would leave them. The play's cards are the groups' new ones. */
export interface PlayPreview {
  readonly hand: readonly Card[];
  readonly groups: readonly Group[];
}

export interface PlayFault {
  readonly code: Code;
  /** The index of the play's group or addition that is at fault, if it is one of them. */
  readonly group?: number;
  readonly addition?: number;
}

export const NO_PLAY: Play = { type: 'play', groups: [], additions: [] };

type Holder = Pick<Own, 'seat' | 'hand' | 'contract'>;

function layDown(table: readonly Group[], holder: Holder, laid: Play['groups']): PlayPreview | PlayFault {
  if (holder.contract === '') return { code: 'already-down' };
  const needs = needsOf(holder.contract);
  if (laid.length !== needs.length) return { code: 'whole-contract' };
  const hand = without(holder.hand, laid.flat());
  if (!hand) return { code: 'not-in-hand' };
  const groups = [...table];
  for (const [group, cards] of laid.entries()) {
    const need = at(needs, group);
    const code = groupFault(need, cards);
    if (code) return { code, group };
    groups.push({ seat: holder.seat, need: writeNeed(need), cards, newLow: 0, newHigh: cards.length });
  }
  return { hand, groups };
}

function add(preview: PlayPreview, { group, card, end }: Addition): PlayPreview | Code {
  const target = preview.groups[group];
  const hand = without(preview.hand, [card]);
  if (!target) return 'no-such-group';
  if (!hand) return 'not-in-hand';
  if (!accepts(target, card, end)) return 'does-not-fit';
  return { hand, groups: preview.groups.with(group, extended(target, card, end)) };
}

export function unmarked(groups: readonly Group[]): Group[] {
  return groups.map((group) => ({ ...group, newLow: 0, newHigh: 0 }));
}

export function tryPlay(table: readonly Group[], holder: Holder, play: Play): PlayPreview | PlayFault {
  const groups = unmarked(table);
  let preview = play.groups.length > 0 ? layDown(groups, holder, play.groups) : { hand: holder.hand, groups };
  if ('code' in preview) return preview;
  if (holder.contract !== '' && play.groups.length === 0 && play.additions.length > 0) {
    return { code: 'lay-down-first' };
  }
  for (const [index, addition] of play.additions.entries()) {
    const next = add(preview, addition);
    if (typeof next === 'string') return { code: next, addition: index };
    preview = next;
  }
  return preview;
}

/** What a play, finished or not, would leave, or its first fault. It does not ask whose turn it is. */
export function previewPlay({ shared, own }: SeatView<Thwart>, play: Play): PlayPreview | PlayFault {
  return tryPlay(shared.groups, own, play);
}

/** A play that lays the contract down and no more, if the hand meets it. */
export function proposeLayDown({ own }: SeatView<Thwart>): Play | undefined {
  const groups = own.contract === '' ? undefined : solve(own.hand, own.contract);
  return groups && { ...NO_PLAY, groups };
}

/** Everywhere that a card could be added next, once `play` has been made. */
export function placesFor(view: SeatView<Thwart>, card: Card, play: Play = NO_PLAY): Addition[] {
  if (view.own.contract !== '' && play.groups.length === 0) return [];
  const preview = previewPlay(view, play);
  if ('code' in preview || !preview.hand.includes(card)) return [];
  return preview.groups.flatMap((target, group) =>
    endsFor(target, card).map((end) => ({ group, card, end })),
  );
}

export function withAddition(play: Play, addition: Addition): Play {
  return { ...play, additions: [...play.additions, addition] };
}

/** Takes a staged addition back, and with it any later ones that rested on it. */
export function withoutAddition(view: SeatView<Thwart>, play: Play, index: number): Play {
  const { group, end } = at(play.additions, index);
  const isRun = (preview: PlayPreview | PlayFault): boolean =>
    'groups' in preview && at(preview.groups, group).need.startsWith('run');
  const chained = isRun(previewPlay(view, play));
  // A wild further along the run would still fit, but would silently stand for another card.
  const rests = (other: Addition): boolean => chained && other.group === group && other.end === end;
  return {
    ...play,
    additions: play.additions.filter((other, place) => place < index || (place > index && !rests(other))),
  };
}
