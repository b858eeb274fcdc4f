import {
  allSeats,
  at,
  leftOf,
  restock,
  standardDecks,
  sum,
  type Card,
  type Outcome,
  type Rng,
  type Turn,
} from '@facedown/engine';
import { resultByTotals, waitingFor, withoutNextRound, withScores } from '../rounds.ts';
import { isOpeningTogether, nearestSlots } from './reading.ts';
import { allFaceUp, drawFromStock, faces, isOpening, phaseBeforeDraw } from './rules.ts';
import type { Rules } from './schema.ts';
import { scoreHole } from './score.ts';
import type { Cell, Event, Golf, State } from './state.ts';

/** A match that is played to a total ends here at the latest. */
export const MOST_HOLES = 36;

export function setup(rules: Rules, seatCount: number): State {
  return {
    rules,
    players: allSeats(seatCount).map(() => ({ grid: [], scores: [], ready: false, looking: false })),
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

function dealtGrid(cards: readonly Card[], rules: Rules): Cell[] {
  const looked = rules.staysDown ? nearestSlots(rules) : [];
  return cards.map((card, slot) =>
    looked.includes(slot) ? { card, up: false, seenBy: 'owner' } : { card, up: false },
  );
}

function deal(state: State, rng: Rng): Outcome<Golf> {
  const { rules } = state;
  const seatCount = state.players.length;
  const dealer = state.hole === 0 ? rng.int(seatCount) : leftOf(state.dealer, seatCount);
  const stock = rng.shuffle(standardDecks(rules.decks, rules));
  const players = state.players.map(({ scores }) => ({
    grid: dealtGrid(stock.splice(-rules.rows * rules.columns), rules),
    scores,
    ready: false,
    looking: rules.staysDown,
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
  const { rules, closer, hole } = state;
  const scores = scoreHole(
    players.map(({ grid }) => faces(grid)),
    closer,
    rules,
  ).map(({ total }) => total);
  const highest = Math.max(...players.map((player, seat) => sum(player.scores) + at(scores, seat)));
  const isLast = hole >= rules.holes || (rules.playTo > 0 && highest >= rules.playTo);
  return {
    state: withScores({ ...state, players, due: undefined }, scores, { isLast }),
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
  if (isOpeningTogether(state)) return waitingFor(state, (seat) => isOpening(state, at(state.players, seat)));
  return waitingFor(state);
}

export function lastRound(state: State): State {
  return withoutNextRound({ ...state, rules: { ...state.rules, holes: state.hole } });
}
