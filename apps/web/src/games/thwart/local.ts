import type { Card, Seat } from '@facedown/engine';
import { needsOf, sortHand, type End, type Own, type Thwart } from '@facedown/games/thwart';
import type * as Board from '../../board/kit.ts';

/** A card in the hand, and the id of its piece. Three decks hold twins, so each has a number too. */
export type Held = `hand-${Card}-${number}`;

/** A play that is being put together. Nobody else sees it. */
export interface Draft {
  readonly groups: readonly (readonly Held[])[];
  readonly additions: readonly { readonly held: Held; readonly group: number; readonly end: End }[];
}

export type Open =
  | { readonly kind: 'contract' }
  | { readonly kind: 'editor' }
  /** Where the selected card should go: among one seat's groups, or everybody's. */
  | { readonly kind: 'places'; readonly seat?: Seat };

export interface Local {
  /** The hand of the match that `order` belongs to. */
  readonly round: number;
  readonly order: readonly Held[];
  readonly sort: 'suit' | 'rank' | 'own';
  readonly selected?: Held;
  readonly draft: Draft;
  readonly open?: Open;
  /** What left the hand in the latest step, so that the right twin is seen to move. */
  readonly gone: readonly Held[];
  readonly newest?: Held;
}

export type BoardContext = Board.BoardContext<Thwart, Local>;
export type InteractivePiece = Board.InteractivePiece<Thwart, Local>;
export type TapEffect = Board.TapEffect<Thwart, Local>;
export type Action = Board.Action<Thwart, Local>;

export const NO_DRAFT: Draft = { groups: [], additions: [] };
export const BLANK: Local = { round: 0, order: [], sort: 'suit', draft: NO_DRAFT, gone: [] };

export function cardOf(held: Held): Card {
  return held.split('-')[1] as Card;
}

export function drafted({ groups, additions }: Draft): Held[] {
  return [...groups.flat(), ...additions.map(({ held }) => held)];
}

/** Hands out each of `pool` once, by the card that it is. */
export function picker(pool: readonly Held[]): (card: Card) => Held | undefined {
  const left = [...pool];
  return (card) => {
    const index = left.findIndex((held) => cardOf(held) === card);
    return index < 0 ? undefined : left.splice(index, 1)[0];
  };
}

export function sorted(local: Local, sort: Local['sort']): Local {
  if (sort === 'own') return local;
  const pick = picker(local.order);
  return {
    ...local,
    sort,
    order: sortHand(local.order.map(cardOf), sort).flatMap((card) => pick(card) ?? []),
  };
}

/** Puts a card where another is. The hand then keeps its owner's order. */
export function moved(local: Local, held: Held, onto: Held): Local {
  const order = local.order.filter((other) => other !== held).toSpliced(local.order.indexOf(onto), 0, held);
  return { ...local, order, sort: 'own' };
}

function sortFor({ contract }: Own): Local['sort'] {
  const needs = contract === '' ? [] : needsOf(contract);
  const byRank = needs.filter((need) => need.kind === 'set' || ('suit' in need && need.suit === 'mixed'));
  return byRank.length * 2 > needs.length ? 'rank' : 'suit';
}

export function settle(before: Local, { view: { shared, own } }: Board.Frame<Thwart>): Local {
  if (!own) return BLANK;
  const local =
    before.round === shared.round ? before : { ...BLANK, round: shared.round, sort: sortFor(own) };
  // Of two twins, the one that stays is the one that was not chosen.
  const chosen = [...drafted(local.draft), ...(local.selected ? [local.selected] : [])];
  const pick = picker([...local.order.filter((held) => !chosen.includes(held)), ...new Set(chosen)]);
  const kept = new Set<Held>();
  const come: Held[] = [];
  for (const card of own.hand) {
    const known = pick(card);
    let copy = 0;
    while ([...local.order, ...come].includes(`hand-${card}-${copy}`)) copy += 1;
    if (known) kept.add(known);
    else come.push(`hand-${card}-${copy}`);
  }
  const gone = local.order.filter((held) => !kept.has(held));
  if (gone.length + come.length === 0) return { ...local, gone };
  const order = [...local.order.filter((held) => kept.has(held)), ...come];
  const newest = come.findLast((held) => cardOf(held) === own.drawn);
  return sorted({ ...BLANK, round: local.round, sort: local.sort, order, gone, newest }, local.sort);
}

/** The order of the hand. `settle` drops whatever in it is not held. */
export const arrangement = {
  save: ({ round, order, sort, newest }: Local) => ({ round, order, sort, newest }),
  restore(saved: unknown): Local {
    const { round = 0, order, sort = 'own', newest } = (saved ?? {}) as Partial<Local>;
    const isWhole = Array.isArray(order) && !order.some((held) => typeof held !== 'string');
    return isWhole ? { ...BLANK, round, order: [...new Set(order)], sort, newest } : BLANK;
  },
};
