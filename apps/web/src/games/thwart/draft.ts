import type { Seat } from '@facedown/engine';
import { endsFor, previewPlay, type Addition, type Group, type Play } from '@facedown/games/thwart';
import { spoken } from '../../board/kit.ts';
import {
  cardOf,
  drafted,
  NO_DRAFT,
  picker,
  type Draft,
  type Held,
  type TapEffect,
  type Local,
  type BoardContext,
} from './local.ts';

export function playOf({ groups, additions }: Draft): Play {
  return {
    type: 'play',
    groups: groups.map((group) => group.map(cardOf)),
    additions: additions.map(({ held, group, end }) => ({ group, card: cardOf(held), end })),
  };
}

/** Sets a whole play up, as the solver or the coach gives it. */
export function withPlay(local: Local, { groups, additions }: Play): Local {
  const pick = picker([...new Set([...drafted(local.draft), ...local.order])]);
  const draft: Draft = {
    groups: groups.map((cards) => cards.flatMap((card) => pick(card) ?? [])),
    additions: additions.flatMap(({ card, group, end }) => {
      const held = pick(card);
      return held ? [{ held, group, end }] : [];
    }),
  };
  return withDraft(local, draft);
}

export function withDraft(local: Local, draft: Draft): Local {
  return { ...local, draft, selected: undefined, open: undefined };
}

export function withAdded(local: Local, held: Held, { group, end }: Addition): Local {
  return withDraft(local, { ...local.draft, additions: [...local.draft.additions, { held, group, end }] });
}

/** Takes back the latest addition, or else the lay-down. */
export function undone(local: Local): Local {
  const { groups, additions } = local.draft;
  return withDraft(local, additions.length > 0 ? { groups, additions: additions.slice(0, -1) } : NO_DRAFT);
}

/** Takes back the selection, or else the latest part of the play. */
export function cancelled(local: Local): Local {
  return local.selected ? { ...local, selected: undefined } : undone(local);
}

/** Two cards of the hand or the lay-down change places. Additions may have rested on either, so they come back. */
export function swapped(local: Local, one: Held, other: Held): Local {
  const groups = local.draft.groups.map((group) =>
    group.map((held) => (held === one ? other : held === other ? one : held)),
  );
  return { ...local, selected: undefined, draft: { groups, additions: [] } };
}

export function inHand({ order, draft }: Local): Held[] {
  const out = drafted(draft);
  return order.filter((held) => !out.includes(held));
}

export function isDrafting({ draft }: Local): boolean {
  return drafted(draft).length > 0;
}

export function mayPlay({ acting, view }: BoardContext): boolean {
  return acting && view.shared.phase === 'play';
}

export function mayDiscard(table: BoardContext): boolean {
  return mayPlay(table) || (table.acting && table.view.shared.phase === 'discard');
}

/** The groups on the table as the draft would leave them. */
export function groupsShown({ view: { shared, own }, local }: BoardContext): readonly Group[] {
  const preview = own && isDrafting(local) ? previewPlay({ shared, own }, playOf(local.draft)) : shared;
  return 'groups' in preview ? preview.groups : shared.groups;
}

/** The drafted cards of one group, from low to high. */
export function draftedIn({ view, local: { draft } }: BoardContext, group: number): Held[] {
  const added = (end: Addition['end']) =>
    draft.additions.flatMap((each) => (each.group === group && each.end === end ? [each.held] : []));
  return [
    ...added('low').toReversed(),
    ...(draft.groups[group - view.shared.groups.length] ?? []),
    ...added('high'),
  ];
}

export interface Place extends Addition {
  readonly seat: Seat;
}

const knownPlaces = new WeakMap<BoardContext, Map<Held, Place[]>>();

/** Where a card would fit, on any turn, once its holder is down. A scene asks for each card many times. */
export function placesOf(table: BoardContext, held: Held): readonly Place[] {
  let known = knownPlaces.get(table);
  if (!known) {
    const down = table.view.own?.contract === '' || table.local.draft.groups.length > 0;
    const groups = down ? groupsShown(table) : [];
    const find = (card: Addition['card']) =>
      groups.flatMap((each, group) =>
        endsFor(each, card).map((end) => ({ seat: each.seat, group, card, end })),
      );
    known = new Map(inHand(table.local).map((each) => [each, find(cardOf(each))]));
    knownPlaces.set(table, known);
  }
  return known.get(held) ?? [];
}

/** Adds a card to a seat's groups, or to anybody's, and asks where if it could go in several places. */
export function adding(table: BoardContext, held: Held, seat?: Seat): TapEffect | undefined {
  const places = placesOf(table, held).filter((place) => seat === undefined || place.seat === seat);
  const [first] = places;
  if (!first || !mayPlay(table)) return undefined;
  if (places.length === 1) return { local: withAdded(table.local, held, first) };
  return { local: { ...table.local, selected: held, open: { kind: 'places', seat } } };
}

export function discarding({ local }: BoardContext, held: Held): TapEffect {
  if (isDrafting(local)) return { say: spoken('thwart').says.playOrUndo };
  const chosen = local.selected === held ? local : { ...local, selected: held };
  return { move: { type: 'discard', card: cardOf(held) }, local: chosen };
}
