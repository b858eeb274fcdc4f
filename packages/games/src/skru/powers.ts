import { allSeats, at, leftOf, type Outcome, type Seat } from '@facedown/engine';
import { withPlayer } from '../rounds.ts';
import { powerOf, usesOf, type Power } from './cards.ts';
import { isShielded } from './reading.ts';
import type { Arrow, Place } from './schema.ts';
import { areOpponents } from './sides.ts';
import {
  cellAt,
  centreOf,
  freePlace,
  withCell,
  withDiscard,
  withLast,
  type Skru,
  type State,
} from './state.ts';
import { endTurn } from './turns.ts';

/** No hand is ever empty in a turn, so only a call can leave a power without a target. */
export function hasTarget(state: State, power: Power): boolean {
  const { rules, players, active, caller } = state;
  if (power === 'ping') return leftOf(active, players.length) !== caller;
  if (power !== 'swap' && power !== 'give') return true;
  return allSeats(players.length).some(
    (seat) => areOpponents(rules, active, seat) && !isShielded(state, seat),
  );
}

export function startLook(state: State, looker: Seat, places: readonly Place[]): State {
  return places.reduce(
    (next, place) => {
      const { card, seenBy } = cellAt(next, place);
      return seenBy.includes(looker) ? next : withCell(next, place, { card, seenBy: [...seenBy, looker] });
    },
    withPlayer(state, looker, { looking: places }),
  );
}

/** A `seeSwap` goes on to offer the card that it shows, unless that is a shielded caller's. */
function offersSwap(state: State, places: readonly Place[]): boolean {
  const power = powerOf(centreOf(state));
  return (
    power !== undefined &&
    usesOf(power, state.rules).includes('seeSwap') &&
    !isShielded(state, at(places, 0).seat)
  );
}

export function look(state: State, places: readonly Place[]): Outcome<Skru> {
  const { active } = state;
  const phase = offersSwap(state, places) ? 'swapOrLeave' : 'look';
  return {
    state: { ...withLast(startLook(state, active, places), 'looked', places), phase },
    events: places.map(({ seat, slot }) => ({ type: 'looked', seat: active, owner: seat, slot })),
  };
}

export function endLook(state: State, seat: Seat): Outcome<Skru> {
  const next = withPlayer(state, seat, { looking: [] });
  const events = [{ type: 'lookEnded', seat } as const];
  if (state.phase !== 'opening') return endTurn(next, events);
  const allDone = next.players.every(({ looking }) => looking.length === 0);
  return { state: allDone ? { ...next, phase: 'choose' } : next, events };
}

export function swap(state: State, arrow: Arrow): Outcome<Skru> {
  const mine = { seat: arrow.seat, slot: arrow.slot };
  const theirs = { seat: arrow.otherSeat, slot: arrow.otherSlot };
  const exchanged = withCell(withCell(state, mine, cellAt(state, theirs)), theirs, cellAt(state, mine));
  const swaps = [...state.swaps, { arrow, turn: state.turnsTaken }];
  const next = { ...withLast(exchanged, 'swapped', [mine, theirs]), swaps };
  const swapped = { type: 'swapped', ...arrow } as const;
  if (state.phase !== 'swapOrLeave') return endTurn(next, [swapped]);
  return endTurn(withPlayer(next, arrow.seat, { looking: [] }), [
    { type: 'lookEnded', seat: arrow.seat },
    swapped,
  ]);
}

export function give(state: State, from: Place, receiver: Seat): Outcome<Skru> {
  const to = freePlace(state, receiver);
  const arrow = { ...from, otherSeat: to.seat, otherSlot: to.slot };
  const moved = withCell(withCell(state, from, null), to, cellAt(state, from));
  const gifts = [...state.gifts, { arrow, turn: state.turnsTaken }];
  return endTurn({ ...withLast(moved, 'gave', [from, to]), gifts }, [{ type: 'gave', ...arrow }]);
}

/** The missed turn counts as taken, so that laps keep their length. */
export function ping(state: State): Outcome<Skru> {
  const otherSeat = leftOf(state.active, state.players.length);
  const skipped = { ...withLast(state, 'pinged'), active: otherSeat, turnsTaken: state.turnsTaken + 1 };
  return endTurn(skipped, [{ type: 'pinged', seat: state.active, otherSeat }]);
}

/** Throws a card on the pile and leaves a gap, for a replica or for a right replicate. */
export function throwAway(state: State, place: Place, deed: 'shed' | 'replicated'): Outcome<Skru> {
  const { card } = cellAt(state, place);
  const next = withDiscard(withCell(state, place, null), card);
  return endTurn(withLast(next, deed, [place]), [{ type: deed, ...place, card }]);
}
