import type { Card, Knowledge, SeatView } from '@facedown/engine';
import type { Move, Thwart } from '../state.ts';
import type { Memory } from './memory.ts';

export type Known = Knowledge<Thwart, Memory>;

export const STOCK: Move = { type: 'draw', from: 'stock' };
export const TAKE: Move = { type: 'draw', from: 'discard' };

export function withHand(view: SeatView<Thwart>, hand: readonly Card[]): SeatView<Thwart> {
  return { ...view, own: { ...view.own, hand } };
}

/** The items from the cheapest up. Equals keep their order. */
export function byCost<T>(items: readonly T[], costOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, cost: costOf(item) }))
    .toSorted((a, b) => a.cost - b.cost)
    .map(({ item }) => item);
}
