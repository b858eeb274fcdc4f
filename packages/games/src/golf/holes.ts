import {
  allSeats,
  at,
  leftOf,
  restock,
  standardDecks,
  type Outcome,
  type Rng,
  type Turn,
} from '@facedown/engine';
import { resultByTotals, waitingFor, withoutNextRound, withScores } from '../rounds.ts';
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
  const players = state.players.map((player) => ({ ...player, grid: allFaceUp(player.grid) }));
  const scores = players.map(({ grid }) => visibleScore(faces(grid), state.rules));
  return {
    state: withScores({ ...state, players, due: undefined }, scores, {
      isLast: state.hole >= state.rules.holes,
    }),
    events: [...turnedUp, { type: 'scored', scores }],
  };
}

export function advance(state: State, rng: Rng): Outcome<Golf> {
  if (state.due === 'deal') return deal(state, rng);
  if (state.due === 'score') return score(state);
  const drawn = drawFromStock({ ...state, ...restock(state, rng), due: undefined });
  return { state: drawn.state, events: [{ type: 'restocked' }, ...drawn.events] };
}

export function turn(state: State): Turn {
  if (state.due) return { kind: 'automatic' };
  if (state.phase === 'over') return { kind: 'over', result: resultByTotals(state, 'lowest') };
  return waitingFor(state);
}

export function lastRound(state: State): State {
  return withoutNextRound({ ...state, rules: { ...state.rules, holes: state.hole } });
}
