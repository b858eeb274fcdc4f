// Where cards stay face down: what one seat has seen of the grids in this hole, and what it infers of the rest.
import { at, HIDDEN, NO_CARD, rankOf, type Card, type Seat, type SeatView } from '@facedown/engine';
import { markedGrids, nearestSlots } from '../reading.ts';
import type { Face, Rules } from '../schema.ts';
import type { Event, Golf } from '../state.ts';
import { cardValue } from '../values.ts';
import { SAMPLES } from './columns.ts';
import { deckOf, mean } from './deck.ts';

interface Slot {
  readonly card: Face;
  /** Its owner has seen it. */
  readonly isSeen: boolean;
  /** The most that it can be worth, if its owner plays sensibly. */
  readonly cap: number | null;
}

export interface Recall {
  readonly grids: readonly (readonly Slot[])[];
  /** The card that the seat has drawn: once that is kept, neither view nor event names it. */
  readonly held: Card | typeof NO_CARD;
  /** The cards that were taken in this hole, by anybody. */
  readonly turns: number;
}

export const NOTHING_RECALLED: Recall = { grids: [], held: NO_CARD, turns: 0 };

/** A player who lets a card go holds none that they know to be worse. */
function capped(grid: readonly Slot[], most: number): Slot[] {
  return grid.map((slot) => (slot.isSeen ? { ...slot, cap: Math.min(slot.cap ?? most, most) } : slot));
}

function gridAfter(grid: readonly Slot[], event: Event, held: Recall['held'], rules: Rules): readonly Slot[] {
  if (event.type === 'discarded') return capped(grid, cardValue(event.card, rules));
  if (event.type !== 'swapped' && event.type !== 'kept') return grid;
  const card = event.type === 'swapped' ? event.card : held || HIDDEN;
  const replaced = at(grid, event.slot).isSeen ? cardValue(event.out, rules) : mean(deckOf(rules).values);
  return capped(grid.with(event.slot, { card, isSeen: true, cap: null }), replaced);
}

function asDealt({ players, rules }: SeatView<Golf>['shared']): Slot[][] {
  const looked = nearestSlots(rules);
  return players.map(({ grid }) =>
    grid.map((_, slot) => ({ card: HIDDEN, isSeen: looked.includes(slot), cap: null })),
  );
}

export function recallAfter(recall: Recall, view: SeatView<Golf>, events: readonly Event[]): Recall {
  const { shared, own } = view;
  const isFresh = recall.grids.length === 0 || events.some(({ type }) => type === 'dealt');
  let grids = isFresh ? asDealt(shared) : recall.grids;
  let turns = isFresh ? 0 : recall.turns;
  for (const event of events) {
    if (event.type === 'drew' || event.type === 'took') turns++;
    if ('seat' in event)
      grids = grids.with(event.seat, gridAfter(at(grids, event.seat), event, recall.held, shared.rules));
  }
  const shown = markedGrids(view);
  grids = grids.map((grid, seat) =>
    grid.map((slot, index) => {
      const card = at(at(shown, seat), index);
      return card === HIDDEN ? slot : { ...slot, card, isSeen: true };
    }),
  );
  return { grids, held: own.held, turns };
}

/** A seat's grid, with every card that the viewer knows. */
export function knownGrid({ shared }: SeatView<Golf>, { grids }: Recall, seat: Seat): readonly Face[] {
  return grids[seat]?.map(({ card }) => card) ?? at(shared.players, seat).grid;
}

/** The same, where a card that is only known to be low is replaced by a typical one that matches nothing. */
export function likelyGrid(view: SeatView<Golf>, recall: Recall, seat: Seat): readonly Face[] {
  const { rules } = view.shared;
  const faces = [...knownGrid(view, recall, seat)];
  for (const [slot, { card, cap }] of (recall.grids[seat] ?? []).entries()) {
    const possible = deckOf(rules).values.filter((value) => cap !== null && value <= cap);
    if (card !== HIDDEN || possible.length === 0) continue;
    const distance = (sample: Card): number => Math.abs(cardValue(sample, rules) - mean(possible));
    faces[slot] = SAMPLES.filter((sample) =>
      faces.every((face) => face === HIDDEN || rankOf(face) !== rankOf(sample)),
    ).reduce((nearest, sample) => (distance(sample) < distance(nearest) ? sample : nearest));
  }
  return faces;
}
