import { allSeats, at, leftOf, type Outcome, type Rng, type Seat, type Turn } from '@facedown/engine';
import { resultByTotals, waitingFor, withPlayer, withoutNextRound } from '../rounds.ts';
import { DECK } from './cards.ts';
import { BLANK_PAGE } from './notebook.ts';
import { CELLS, MIDDLE, ROUTINES } from './placing.ts';
import { latestGuess, sidesOf } from './rules.ts';
import { type Cause, type Event, type Routines, type RoutinesOptions, type State } from './state.ts';
import { cardMoved, endTurn } from './turns.ts';

const HAND_SIZE = 9;

export function setup(options: RoutinesOptions, seatCount: number): State {
  return {
    options,
    players: allSeats(seatCount).map((seat) => ({
      hand: [],
      routine: at(ROUTINES, seat),
      mayChange: true,
      page: BLANK_PAGE,
      scores: [],
      ready: false,
    })),
    phase: 'play',
    due: [{ type: 'deal' }],
    game: 0,
    opener: 0,
    active: 0,
    turnsTaken: 0,
    stillSince: 0,
    grid: [],
    lastCell: MIDDLE,
    lastSeat: undefined,
    pile: [],
    covered: [],
    spare: ROUTINES.slice(seatCount),
    mayGuess: true,
    guess: undefined,
  };
}

function nextOpener({ game, opener, options, players }: State, rng: Rng): Seat {
  if (game > 0) return leftOf(opener, players.length);
  return options.firstPlayer === 'random' ? rng.int(players.length) : options.firstPlayer;
}

function deal(state: State, rng: Rng): Outcome<Routines> {
  const fresh = setup(state.options, state.players.length);
  const opener = nextOpener(state, rng);
  const pile = rng.shuffle(DECK);
  const routines = rng.shuffle(ROUTINES);
  const players = fresh.players.map((player, seat) => ({
    ...player,
    hand: pile.splice(-HAND_SIZE),
    routine: at(routines, seat),
    scores: at(state.players, seat).scores,
  }));
  const grid = pile.splice(-CELLS.length);
  const start = at(pile.splice(-1), 0);
  const game = state.game + 1;
  return {
    state: {
      ...fresh,
      due: [],
      game,
      opener,
      active: opener,
      players,
      pile,
      grid: grid.with(MIDDLE, start),
      covered: [at(grid, MIDDLE)],
      spare: routines.slice(players.length),
    },
    events: [{ type: 'dealt', game, opener, start }],
  };
}

function draw(state: State, seat: Seat, penalty: boolean): Outcome<Routines> {
  const card = state.pile.at(-1);
  if (!card) {
    const events: Event[] = [{ type: 'drawSkipped', seat, penalty }];
    return penalty ? { state, events } : endTurn(state, events);
  }
  return {
    state: {
      ...withPlayer(cardMoved(state), seat, { hand: [...at(state.players, seat).hand, card] }),
      pile: state.pile.slice(0, -1),
      phase: penalty ? 'play' : 'drawn',
    },
    events: [
      { type: 'drew', seat, penalty },
      { type: 'drewCard', card, to: [seat] },
    ],
  };
}

/** The new routine is taken before the old one goes back, so it always differs. */
function renew(state: State, seat: Seat, cause: Cause, rng: Rng): Outcome<Routines> {
  const routine = at(state.spare, state.spare.length - 1);
  const spare = rng.shuffle(state.spare.with(-1, at(state.players, seat).routine));
  return {
    state: { ...withPlayer(state, seat, { routine, page: BLANK_PAGE }), spare },
    events: [{ type: 'renewed', seat, cause }],
  };
}

export function advance(state: State, rng: Rng): Outcome<Routines> {
  const task = at(state.due, 0);
  if (task.type === 'deal') return deal(state, rng);
  if (task.type === 'draw' && state.pile.length === 0 && state.covered.length > 0) {
    return {
      state: { ...state, pile: rng.shuffle(state.covered), covered: [] },
      events: [{ type: 'restocked' }],
    };
  }
  const next = { ...state, due: state.due.slice(1) };
  return task.type === 'draw' ? draw(next, task.seat, task.penalty) : renew(next, task.seat, task.cause, rng);
}

export function turn(state: State): Turn {
  const { due, phase } = state;
  if (due.length > 0) return { kind: 'automatic' };
  if (phase === 'over') return { kind: 'over', result: resultByTotals(state, 'highest') };
  if (phase === 'penalty') return { kind: 'waiting', seats: [sidesOf(latestGuess(state)).winner] };
  return waitingFor(state);
}

export function lastRound(state: State): State {
  return withoutNextRound({ ...state, options: { ...state.options, games: state.game } });
}
