import { allSeats, at, NO_CARD, type Outcome, type Seat } from '@facedown/engine';
import { withReady } from '../rounds.ts';
import { powerOf, replicates, type Card } from './cards.ts';
import type { Event } from './events.ts';
import type { Move } from './moves.ts';
import { endLook, hasTarget, look, swap, throwAway } from './powers.ts';
import type { Place } from './schema.ts';
import {
  cellAt,
  centreOf,
  withCell,
  withDiscard,
  withLast,
  type Cell,
  type Skru,
  type State,
} from './state.ts';
import { endTurn } from './turns.ts';

function seenByAll(state: State, card: Card): Cell {
  return { card, seenBy: allSeats(state.players.length) };
}

function withoutCentre(state: State): State {
  return { ...state, discards: state.discards.slice(0, -1) };
}

function heldCard({ held }: State): Card {
  if (!held) throw new Error('No card is held');
  return held;
}

function take(state: State, place: Place): Outcome<Skru> {
  const card = centreOf(state);
  const out = cellAt(state, place).card;
  const next = withDiscard(withCell(withoutCentre(state), place, seenByAll(state, card)), out);
  return endTurn(withLast(next, 'took', [place]), [{ type: 'took', ...place, card, out }]);
}

/** A wrong replicate: everybody sees the card, and the centre card joins the hand. */
function miss(state: State, place: Place): Outcome<Skru> {
  const { card } = cellAt(state, place);
  const penalty = centreOf(state);
  const { hand } = at(state.players, place.seat);
  const gap = { seat: place.seat, slot: hand.includes(null) ? hand.indexOf(null) : hand.length };
  const shown = withCell(withoutCentre(state), place, seenByAll(state, card));
  const next: State = {
    ...withCell(shown, gap, seenByAll(state, penalty)),
    last: { deed: 'missed', seat: place.seat, places: [place, gap], shown: card },
  };
  const missed: Event = { type: 'missed', ...place, card, penalty, penaltySlot: gap.slot };
  if (next.discards.length > 0) return endTurn(next, [missed]);
  // A turn begins only while something can be drawn, so a lone centre card means that there is a stock.
  const top = at(next.stock, next.stock.length - 1);
  return endTurn({ ...next, stock: next.stock.slice(0, -1), discards: [top] }, [
    missed,
    { type: 'turnedUp', card: top },
  ]);
}

function replicate(state: State, place: Place): Outcome<Skru> {
  return replicates(cellAt(state, place).card, centreOf(state))
    ? throwAway(state, place, 'replicated')
    : miss(state, place);
}

export function draw(state: State): Outcome<Skru> {
  const held = state.stock.at(-1);
  if (!held) return { state: { ...state, due: 'restock' }, events: [] };
  const last = { ...state.last, shown: NO_CARD } as const;
  return {
    state: { ...state, stock: state.stock.slice(0, -1), held, last, phase: 'place' },
    events: [{ type: 'drew', seat: state.active }],
  };
}

function keep(state: State, place: Place): Outcome<Skru> {
  const out = cellAt(state, place).card;
  const next = withCell({ ...state, held: undefined }, place, {
    card: heldCard(state),
    seenBy: [place.seat],
  });
  return endTurn(withLast(withDiscard(next, out), 'kept', [place]), [{ type: 'kept', ...place, out }]);
}

/** The only way that a power fires. */
function discard(state: State): Outcome<Skru> {
  const card = heldCard(state);
  const next = withLast(withDiscard({ ...state, held: undefined }, card), 'discarded');
  const events: Event[] = [{ type: 'discarded', seat: state.active, card }];
  const power = powerOf(card);
  return power && hasTarget(state, power)
    ? { state: { ...next, phase: 'power' }, events }
    : endTurn(next, events);
}

export function play(state: State, seat: Seat, move: Move): Outcome<Skru> {
  switch (move.type) {
    case 'take':
      return take(state, { seat, slot: move.slot });
    case 'replicate':
      return replicate(state, { seat, slot: move.slot });
    case 'draw':
      return draw(state);
    case 'call':
      return endTurn({ ...withLast(state, 'called'), caller: seat }, [{ type: 'called', seat }]);
    case 'keep':
      return keep(state, { seat, slot: move.slot });
    case 'discard':
      return discard(state);
    case 'look':
      return look(state, move.places);
    case 'swap':
      return swap(state, { seat, slot: move.slot, otherSeat: move.otherSeat, otherSlot: move.otherSlot });
    case 'shed':
      return throwAway(state, { seat, slot: move.slot }, 'shed');
    case 'decline':
      return endTurn(state, [{ type: 'declined', seat }]);
    case 'endLook':
      return endLook(state, seat);
    case 'ready':
      return { state: withReady(state, seat, 'deal'), events: [] };
  }
}
