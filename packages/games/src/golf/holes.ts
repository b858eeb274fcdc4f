import {
  allSeats,
  at,
  bestSeats,
  leftOf,
  restock,
  standardDecks,
  sum,
  type Outcome,
  type Rng,
  type Turn,
} from '@facedown/engine';
import { allFaceUp, drawFromStock, faces, phaseBeforeDraw } from './rules.ts';
import type { Rules } from './schema.ts';
import { COLUMNS, visibleScore } from './score.ts';
import type { Event, Golf, State } from './state.ts';

export function setup(rules: Rules, seatCount: number): State {
  return {
    rules,
    players: allSeats(seatCount).map(() => ({ grid: [], scores: [], ready: false })),
    phase: 'between',
    due: 'deal',
    hole: 0,
    dealer: 0,
    active: 0,
    turnsTaken: 0,
    stock: [],
    discards: [],
    held: undefined,
    closer: undefined,
    last: undefined,
  };
}

function deal(state: State, rng: Rng): Outcome<Golf> {
  const { rules } = state;
  const seatCount = state.players.length;
  const dealer = state.hole === 0 ? rng.int(seatCount) : leftOf(state.dealer, seatCount);
  const stock = rng.shuffle(standardDecks(rules.decks, rules));
  const players = state.players.map(({ scores }) => ({
    grid: stock.splice(-rules.rows * COLUMNS).map((card) => ({ card, up: false })),
    scores,
    ready: false,
  }));
  const discards = stock.splice(-1);
  const hole = state.hole + 1;
  const active = leftOf(dealer, seatCount);
  const next: State = {
    ...setup(rules, seatCount),
    due: undefined,
    hole,
    dealer,
    active,
    players,
    stock,
    discards,
  };
  return {
    state: { ...next, phase: phaseBeforeDraw(next) },
    events: [{ type: 'dealt', hole, discard: at(discards, 0) }],
  };
}

function score(state: State): Outcome<Golf> {
  const turnedUp = state.players.flatMap(({ grid }, seat): Event[] =>
    grid.every(({ up }) => up) ? [] : [{ type: 'turnedUp', seat }],
  );
  const players = state.players.map((player) => {
    const grid = allFaceUp(player.grid);
    return { ...player, grid, scores: [...player.scores, visibleScore(faces(grid), state.rules)] };
  });
  return {
    state: { ...state, players, due: undefined, phase: state.hole >= state.rules.holes ? 'over' : 'between' },
    events: [
      ...turnedUp,
      { type: 'scored', scores: players.map(({ scores }) => at(scores, state.hole - 1)) },
    ],
  };
}

export function advance(state: State, rng: Rng): Outcome<Golf> {
  if (state.due === 'deal') return deal(state, rng);
  if (state.due === 'score') return score(state);
  const drawn = drawFromStock({ ...state, ...restock(state, rng), due: undefined });
  return { state: drawn.state, events: [{ type: 'restocked' }, ...drawn.events] };
}

export function turn({ due, phase, players, active }: State): Turn {
  if (due) return { kind: 'automatic' };
  if (phase === 'over') {
    const scores = players.map((player) => sum(player.scores));
    return { kind: 'over', result: { scores, winners: bestSeats(scores, 'lowest') } };
  }
  const seats =
    phase === 'between' ? allSeats(players.length).filter((seat) => !at(players, seat).ready) : [active];
  return { kind: 'waiting', seats };
}

export function lastRound(state: State): State {
  const phase = state.phase === 'between' ? 'over' : state.phase;
  return { ...state, phase, rules: { ...state.rules, holes: state.hole } };
}
