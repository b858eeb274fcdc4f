import { allSeats, at, leftOf, NO_CARD, restock, type Outcome, type Rng, type Turn } from '@facedown/engine';
import { resultByTotals, waitingFor, withoutNextRound, withScores } from '../rounds.ts';
import { deckFor } from './cards.ts';
import type { Event } from './events.ts';
import { startLook } from './powers.ts';
import { draw, drawPenalty } from './rules.ts';
import type { Rules } from './schema.ts';
import { roundFactor, scoreDetails } from './score.ts';
import { centreOf, type Player, type Skru, type State } from './state.ts';
import { exposed } from './views.ts';

export const HAND_SIZE = 4;
/** The two rightmost, as their owner sees them. */
export const OPENING_SLOTS: readonly number[] = [2, 3];

export function setup(rules: Rules, seatCount: number): State {
  return {
    rules,
    players: allSeats(seatCount).map(() => ({ hand: [], looking: [], scores: [], ready: false })),
    phase: 'opening',
    due: 'deal',
    round: 0,
    dealer: 0,
    active: 0,
    turnsTaken: 0,
    stock: [],
    discards: [],
    held: undefined,
    caller: undefined,
    accused: undefined,
    swaps: [],
    gifts: [],
    last: { deed: 'dealt', seat: 0, places: [], shown: NO_CARD },
  };
}

function deal(state: State, rng: Rng): Outcome<Skru> {
  const seatCount = state.players.length;
  const fresh = setup(state.rules, seatCount);
  const dealer = state.round === 0 ? rng.int(seatCount) : leftOf(state.dealer, seatCount);
  const stock = rng.shuffle(deckFor(seatCount, state.rules));
  const players = state.players.map(({ scores }): Player => ({
    hand: stock.splice(-HAND_SIZE).map((card) => ({ card, seenBy: [] })),
    looking: [],
    scores,
    ready: false,
  }));
  const discards = stock.splice(-1);
  const round = state.round + 1;
  const active = leftOf(dealer, seatCount);
  const last = { ...fresh.last, seat: dealer };
  let next: State = { ...fresh, due: undefined, round, dealer, active, players, stock, discards, last };
  for (const seat of players.keys()) {
    const places = OPENING_SLOTS.map((slot) => ({ seat, slot }));
    next = startLook(next, seat, places);
  }
  return { state: next, events: [{ type: 'dealt', round, centre: centreOf(next) }] };
}

function score(state: State): Outcome<Skru> {
  const hands = state.players.map((_, seat) => exposed(state, seat));
  const details = scoreDetails(hands, state.caller, { ...state.rules, accused: state.accused });
  const scores = details.scores.map((points) => points * roundFactor(state));
  const theft: Event[] = details.theft === 'stole' ? [{ type: 'stole', seat: details.thief }] : [];
  const isLast = state.round >= state.rules.rounds;
  return {
    state: withScores({ ...state, due: undefined }, scores, { isLast }),
    events: [...theft, { type: 'scored', scores }],
  };
}

export function advance(state: State, rng: Rng): Outcome<Skru> {
  if (state.due === 'deal') return deal(state, rng);
  if (state.due === 'score') return score(state);
  const restocked = { ...state, ...restock(state, rng), due: undefined };
  const drawn = state.due === 'penalty' ? drawPenalty(restocked, []) : draw(restocked);
  return { state: drawn.state, events: [{ type: 'restocked' }, ...drawn.events] };
}

export function turn(state: State): Turn {
  const { due, phase, players } = state;
  if (due) return { kind: 'automatic' };
  if (phase === 'over') return { kind: 'over', result: resultByTotals(state, 'lowest') };
  if (phase === 'opening') return waitingFor(state, (seat) => at(players, seat).looking.length > 0);
  return waitingFor(state);
}

/** A match cut short has no doubled round: a host who knows their cards could otherwise pick it. */
export function lastRound(state: State): State {
  if (state.round === state.rules.rounds) return state;
  return withoutNextRound({
    ...state,
    rules: { ...state.rules, rounds: state.round, doubleLastRound: false },
  });
}
