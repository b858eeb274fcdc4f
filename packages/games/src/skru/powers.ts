import type { Outcome, Seat } from '@facedown/engine';
import { withPlayer } from '../rounds.ts';
import type { Power } from './cards.ts';
import type { Arrow, Place } from './schema.ts';
import { cellAt, withCell, withDiscard, withLast, type Skru, type State } from './state.ts';
import { endTurn } from './turns.ts';

/** No hand is ever empty in play, so only a swap can lack a target: when the one opponent is a shielded caller. */
export function hasTarget({ rules, players, caller }: State, power: Power): boolean {
  return !(power === 'swap' && rules.shieldCaller && caller !== undefined && players.length === 2);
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

export function look(state: State, places: readonly Place[]): Outcome<Skru> {
  const { active } = state;
  return {
    state: { ...withLast(startLook(state, active, places), 'looked', places), phase: 'look' },
    events: places.map(({ seat, slot }) => ({ type: 'looked', seat: active, owner: seat, slot })),
  };
}

export function endLook(state: State, seat: Seat): Outcome<Skru> {
  const next = withPlayer(state, seat, { looking: [] });
  const events = [{ type: 'lookEnded', seat } as const];
  if (state.phase === 'look') return endTurn(next, events);
  const allDone = next.players.every(({ looking }) => looking.length === 0);
  return { state: allDone ? { ...next, phase: 'choose' } : next, events };
}

export function swap(state: State, arrow: Arrow): Outcome<Skru> {
  const mine = { seat: arrow.seat, slot: arrow.slot };
  const theirs = { seat: arrow.otherSeat, slot: arrow.otherSlot };
  const exchanged = withCell(withCell(state, mine, cellAt(state, theirs)), theirs, cellAt(state, mine));
  const swaps = [...state.swaps, { arrow, turn: state.turnsTaken }];
  return endTurn({ ...withLast(exchanged, 'swapped', [mine, theirs]), swaps }, [
    { type: 'swapped', ...arrow },
  ]);
}

/** Throws a card on the pile and leaves a gap, for a replica or for a right replicate. */
export function throwAway(state: State, place: Place, deed: 'shed' | 'replicated'): Outcome<Skru> {
  const { card } = cellAt(state, place);
  const next = withDiscard(withCell(state, place, null), card);
  return endTurn(withLast(next, deed, [place]), [{ type: deed, ...place, card }]);
}
