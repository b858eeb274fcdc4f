import { allSeats, at, NO_CARD, NOBODY, type Outcome, type Seat } from '@facedown/engine';
import { withReady } from '../rounds.ts';
import { powerOf, replicates, type Card } from './cards.ts';
import type { Event } from './events.ts';
import type { Move } from './moves.ts';
import { endLook, give, hasTarget, look, ping, swap, throwAway } from './powers.ts';
import type { Place } from './schema.ts';
import {
  cellAt,
  centreOf,
  freePlace,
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
function missForCentre(state: State, place: Place): Outcome<Skru> {
  const { card } = cellAt(state, place);
  const penalty = centreOf(state);
  const gap = freePlace(state, place.seat);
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

/** The top of the stock joins the active player's hand, unseen. */
export function drawPenalty(state: State, before: readonly Event[]): Outcome<Skru> {
  const card = state.stock.at(-1);
  if (!card) return { state: { ...state, due: 'penalty' }, events: before };
  const gap = freePlace(state, state.active);
  const last = { ...state.last, places: [...state.last.places, gap] };
  const next = withCell({ ...state, stock: state.stock.slice(0, -1), last }, gap, { card, seenBy: [] });
  return endTurn(next, [...before, { type: 'drewPenalty', ...gap }]);
}

/** A wrong replicate with `wrongReplicate` at `stock`: everybody sees the card, and the centre card stays. */
function missForStock(state: State, place: Place): Outcome<Skru> {
  const { card } = cellAt(state, place);
  const next: State = {
    ...withCell(state, place, seenByAll(state, card)),
    last: { deed: 'missed', seat: place.seat, places: [place], shown: card },
  };
  return drawPenalty(next, [{ type: 'mismatched', ...place, card }]);
}

function replicate(state: State, place: Place): Outcome<Skru> {
  const { rules } = state;
  if (replicates(cellAt(state, place).card, centreOf(state), rules))
    return throwAway(state, place, 'replicated');
  return rules.wrongReplicate === 'stock' ? missForStock(state, place) : missForCentre(state, place);
}

function accuse(state: State, suspect: Seat): Outcome<Skru> {
  return {
    state: { ...withLast(state, 'accused'), accused: suspect === NOBODY ? undefined : suspect, due: 'score' },
    events: [{ type: 'accused', seat: state.active, suspect }],
  };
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
    case 'give':
      return give(state, { seat, slot: move.slot }, move.otherSeat);
    case 'ping':
      return ping(state);
    case 'accuse':
      return accuse(state, move.suspect);
    case 'decline':
      return endTurn(state, [{ type: 'declined', seat }]);
    case 'endLook':
      return endLook(state, seat);
    case 'ready':
      return { state: withReady(state, seat, 'deal'), events: [] };
  }
}
