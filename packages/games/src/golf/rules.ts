import { at, HIDDEN, leftOf, type Card, type Outcome, type Seat } from '@facedown/engine';
import { withPlayer, withReady } from '../rounds.ts';
import type { Move } from './moves.ts';
import type { Face, Phase } from './schema.ts';
import type { Cell, Event, Golf, Player, State } from './state.ts';

export const LAP_LIMIT = 60;

export function faces(grid: readonly Cell[]): Face[] {
  return grid.map(({ card, up }) => (up ? card : HIDDEN));
}

export function allFaceUp(grid: readonly Cell[]): Cell[] {
  return grid.map(({ card }) => ({ card, up: true }));
}

/** Whether a player has still to end their look, or to turn their opening cards up. */
export function isOpening({ rules }: State, { grid, looking }: Player): boolean {
  return looking || grid.filter(({ up }) => up).length < rules.openingFlips;
}

/** Nobody draws until they have opened, or where all open together, until everybody has. */
export function phaseBeforeDraw(state: State): Phase {
  const { players, rules, active } = state;
  if (players.some(({ looking }) => looking)) return 'look';
  const opening = rules.flipWhen === 'together' ? players : [at(players, active)];
  return opening.some((player) => isOpening(state, player)) ? 'open' : 'draw';
}

export function drawFromStock(state: State): Outcome<Golf> {
  const card = state.stock.at(-1);
  if (!card) return { state: { ...state, due: 'restock' }, events: [] };
  return {
    state: { ...state, stock: state.stock.slice(0, -1), held: { card, from: 'stock' }, phase: 'place' },
    events: [{ type: 'drew', seat: state.active }],
  };
}

function takeDiscard(state: State): Outcome<Golf> {
  const card = at(state.discards, state.discards.length - 1);
  return {
    state: {
      ...state,
      discards: state.discards.slice(0, -1),
      held: { card, from: 'discard' },
      phase: 'place',
    },
    events: [{ type: 'took', seat: state.active, card }],
  };
}

function heldCard({ held }: State): Card {
  if (!held) throw new Error('No card is held');
  return held.card;
}

function withCell(state: State, seat: Seat, slot: number, cell: Cell): State {
  const grid = at(state.players, seat).grid.with(slot, cell);
  return { ...withPlayer(state, seat, { grid }), last: { seat, slot } };
}

function onDiscardPile(state: State, card: Card): State {
  return { ...state, held: undefined, discards: [...state.discards, card] };
}

function endLook(state: State, seat: Seat): Outcome<Golf> {
  const next = withPlayer(state, seat, { looking: false });
  return { state: { ...next, phase: phaseBeforeDraw(next) }, events: [{ type: 'lookEnded', seat }] };
}

function flip(state: State, seat: Seat, slot: number): Outcome<Golf> {
  const { card } = at(at(state.players, seat).grid, slot);
  const next = withCell(state, seat, slot, { card, up: true });
  const events: Event[] = [{ type: 'flipped', seat, slot, card }];
  return state.phase === 'open'
    ? { state: { ...next, phase: phaseBeforeDraw(next) }, events }
    : endTurn(next, events);
}

function swap(state: State, slot: number): Outcome<Golf> {
  const { active: seat, rules, held } = state;
  const card = heldCard(state);
  const out = at(at(state.players, seat).grid, slot).card;
  const isSecret = rules.staysDown && held?.from === 'stock';
  const cell: Cell = rules.staysDown
    ? { card, up: false, seenBy: isSecret ? 'owner' : 'everybody' }
    : { card, up: true };
  return endTurn(onDiscardPile(withCell(state, seat, slot, cell), out), [
    isSecret ? { type: 'kept', seat, slot, out } : { type: 'swapped', seat, slot, card, out },
  ]);
}

function discard(state: State): Outcome<Golf> {
  const card = heldCard(state);
  const next: State = { ...onDiscardPile(state, card), last: undefined };
  const events: Event[] = [{ type: 'discarded', seat: state.active, card }];
  return state.rules.flipOnDiscard === 'never'
    ? endTurn(next, events)
    : { state: { ...next, phase: 'flip' }, events };
}

function knock(state: State): Outcome<Golf> {
  return endTurn({ ...state, closer: state.active, last: undefined }, [
    { type: 'knocked', seat: state.active },
  ]);
}

/**
 * Notes the first grid to go all face up. Once someone is out, each player's cards are turned up as their last turn
 * ends, unless cards stay down.
 */
function closeGrid(state: State): Outcome<Golf> {
  const seat = state.active;
  const { grid } = at(state.players, seat);
  const finished = grid.every(({ up }) => up);
  if (state.closer === undefined && finished) {
    return { state: { ...state, closer: seat }, events: [{ type: 'wentOut', seat }] };
  }
  if (state.closer !== undefined && !finished && !state.rules.staysDown) {
    return {
      state: withPlayer(state, seat, { grid: allFaceUp(grid) }),
      events: [{ type: 'turnedUp', seat }],
    };
  }
  return { state, events: [] };
}

function endTurn(before: State, earlier: readonly Event[]): Outcome<Golf> {
  const { state, events: closing } = closeGrid(before);
  const events = [...earlier, ...closing];
  const { closer, players, rules } = state;
  const active = leftOf(state.active, players.length);
  const turnsTaken = state.turnsTaken + 1;
  if (closer !== undefined && (!rules.lastLap || active === closer))
    return { state: { ...state, due: 'score' }, events };
  // Once someone has gone out, the others are owed their last turn whatever the count.
  if (closer === undefined && turnsTaken >= LAP_LIMIT * players.length) {
    return { state: { ...state, due: 'score' }, events: [...events, { type: 'lapLimit' }] };
  }
  const next = { ...state, active, turnsTaken };
  return { state: { ...next, phase: phaseBeforeDraw(next) }, events };
}

export function play(state: State, seat: Seat, move: Move): Outcome<Golf> {
  switch (move.type) {
    case 'flip':
      return flip(state, seat, move.slot);
    case 'draw':
      return move.from === 'stock' ? drawFromStock(state) : takeDiscard(state);
    case 'swap':
      return swap(state, move.slot);
    case 'discard':
      return discard(state);
    case 'pass':
      return endTurn(state, []);
    case 'knock':
      return knock(state);
    case 'endLook':
      return endLook(state, seat);
    case 'ready':
      return { state: withReady(state, seat, 'deal'), events: [] };
  }
}
