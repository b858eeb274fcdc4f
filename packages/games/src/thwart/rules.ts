import { at, HIDDEN, leftOf, type Card, type Outcome, type Seat } from '@facedown/engine';
import { withPlayer, withReady } from '../rounds.ts';
import { spend } from './cards.ts';
import type { Action, Ending } from './schema.ts';
import { tryPlay, unmarked } from './preview.ts';
import type { Event, Move, Play, State, Thwart } from './state.ts';

export const LAP_LIMIT = 60;

function marked(state: State, lastAction: Action): State {
  return { ...state, lastSeat: state.active, lastAction };
}

function receive(state: State, card: Card, drew: Card | typeof HIDDEN): State {
  const hand = [...at(state.players, state.active).hand, card];
  return { ...withPlayer(state, state.active, { hand, drew }), phase: 'play' };
}

export function drawFromStock(state: State): Outcome<Thwart> {
  const card = state.stock.at(-1);
  if (!card) return { state: { ...state, due: 'restock' }, events: [] };
  return {
    state: marked(receive({ ...state, stock: state.stock.slice(0, -1) }, card, HIDDEN), 'drew'),
    events: [{ type: 'drew', seat: state.active }],
  };
}

function takeDiscard(state: State): Outcome<Thwart> {
  const card = at(state.discards, state.discards.length - 1);
  return {
    state: marked(receive({ ...state, discards: state.discards.slice(0, -1) }, card, card), 'took'),
    events: [{ type: 'took', seat: state.active, card }],
  };
}

function discard(state: State, card: Card): Outcome<Thwart> {
  const seat = state.active;
  const next: State = {
    ...withPlayer(state, seat, { hand: spend(at(state.players, seat).hand, [card]) }),
    discards: [...state.discards, card],
    // A play stays marked until somebody else ends a turn.
    groups: state.phase === 'discard' ? state.groups : unmarked(state.groups),
  };
  return endTurn(marked(next, 'discarded'), [{ type: 'discarded', seat, card }]);
}

function playToTable(state: State, move: Play): Outcome<Thwart> {
  const seat = state.active;
  const { hand, contract, won } = at(state.players, seat);
  const preview = tryPlay(state.groups, { seat, hand, contract }, move);
  if ('code' in preview) throw new Error(`The play is not allowed: ${preview.code}`);
  const events = move.additions.map((addition): Event => ({ type: 'added', seat, ...addition }));
  let next = marked(withPlayer({ ...state, groups: preview.groups }, seat, { hand: preview.hand }), 'played');
  if (move.groups.length > 0) {
    next = withPlayer(next, seat, { contract: '', down: true, won: [...won, contract] });
    next = { ...next, wonPile: [...next.wonPile, contract] };
    events.unshift({ type: 'laidDown', seat, contract, groups: move.groups });
  }
  const mustDiscard = state.rules.discardAfterPlay && preview.hand.length > 0 && !endsAllDown(next);
  return mustDiscard ? { state: { ...next, phase: 'discard' }, events } : endTurn(next, events);
}

function endsAllDown({ rules, players }: State): boolean {
  return rules.endWhenAllDown && players.every(({ down }) => down);
}

function endingOf(state: State): Ending {
  if (at(state.players, state.active).hand.length === 0) return 'wentOut';
  if (endsAllDown(state)) return 'allDown';
  if (state.stock.length + state.discards.length === 0) return 'nothingToDraw';
  return state.turnsTaken + 1 >= LAP_LIMIT * state.players.length ? 'lapLimit' : '';
}

function endTurn(state: State, events: readonly Event[]): Outcome<Thwart> {
  const seat = state.active;
  const ending = endingOf(state);
  if (ending === '') {
    const active = leftOf(seat, state.players.length);
    return { state: { ...state, active, turnsTaken: state.turnsTaken + 1, phase: 'draw' }, events };
  }
  const ended: State = { ...state, ending, due: 'score' };
  if (ending !== 'wentOut') return { state: ended, events: [...events, { type: ending }] };
  return {
    state: withPlayer(ended, seat, { timesOut: at(state.players, seat).timesOut + 1 }),
    events: [...events, { type: 'wentOut', seat }],
  };
}

export function play(state: State, seat: Seat, move: Move): Outcome<Thwart> {
  switch (move.type) {
    case 'draw':
      return move.from === 'stock' ? drawFromStock(state) : takeDiscard(state);
    case 'play':
      return playToTable(state, move);
    case 'discard':
      return discard(state, move.card);
    case 'ready':
      return { state: withReady(state, seat, 'deal'), events: [] };
  }
}
