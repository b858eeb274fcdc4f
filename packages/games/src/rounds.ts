// What all games do alike: score a round, wait on the score screen until everybody is ready, and end.
import {
  allSeats,
  at,
  bestSeats,
  sum,
  type Progress,
  type Result,
  type Seat,
  type Turn,
} from '@facedown/engine';

interface Player {
  /** One for each finished round. */
  readonly scores: readonly number[];
  readonly ready: boolean;
}

/** A state or a shared view. Every game has the phases `between` and `over`. */
interface InRounds {
  readonly players: readonly Player[];
  readonly phase: string;
  readonly active: Seat;
}

export function withPlayer<S extends InRounds>(
  state: S,
  seat: Seat,
  change: Partial<S['players'][number]>,
): S {
  return { ...state, players: state.players.with(seat, { ...at(state.players, seat), ...change }) };
}

/** Once every seat is ready for the next round, `deal` falls due. */
export function withReady<S extends InRounds & { readonly due: unknown }>(
  state: S,
  seat: Seat,
  deal: S['due'],
): S {
  const next = withPlayer<InRounds>(state, seat, { ready: true }) as S;
  return next.players.every((player) => player.ready) ? { ...next, due: deal } : next;
}

/** Notes a round's scores. The score screen follows, unless it was the last. */
export function withScores<S extends InRounds>(
  state: S,
  scores: readonly number[],
  { isLast }: { isLast: boolean },
): S {
  const players = state.players.map((player, seat) => ({
    ...player,
    scores: [...player.scores, at(scores, seat)],
  }));
  return { ...state, players, phase: isLast ? 'over' : 'between' };
}

/** For a round that has been made the last: on its score screen, the match is over. */
export function withoutNextRound<S extends InRounds>(state: S): S {
  return state.phase === 'between' ? { ...state, phase: 'over' } : state;
}

export function isScored({ phase }: InRounds): boolean {
  return phase === 'between' || phase === 'over';
}

/** The active seat, or on the score screen, any that is not yet ready. */
export function isToMove({ phase, players, active }: InRounds, seat: Seat): boolean {
  return phase === 'between' ? !at(players, seat).ready : seat === active;
}

export function waitingFor(state: InRounds, isAwaited = (seat: Seat) => isToMove(state, seat)): Turn {
  return { kind: 'waiting', seats: allSeats(state.players.length).filter(isAwaited) };
}

export function resultByTotals({ players }: InRounds, best: 'lowest' | 'highest'): Result {
  const scores = players.map((player) => sum(player.scores));
  return { scores, winners: bestSeats(scores, best) };
}

export function progressOf({ phase, players }: InRounds, round: number, rounds: number): Progress {
  return { round, rounds, between: phase === 'between', sheet: players.map(({ scores }) => scores) };
}
