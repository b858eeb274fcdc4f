import type { Game, GameTypes, Outcome, Result } from './game.ts';
import { Refusal } from './refusal.ts';
import type { Rng } from './rng.ts';
import type { Seat } from './seats.ts';
import type { Chance } from './seed.ts';

/** Who chose a move: the seat's person, a bot, or a bot because the turn clock ran out. */
export type Mover = 'person' | 'bot' | 'clock';

export interface MoveStep<K extends GameTypes = GameTypes> {
  readonly by: Mover;
  readonly seat: Seat;
  readonly move: K['move'];
}

/** The host has made this round the last. */
export interface LastRoundStep {
  readonly by: 'host';
}

export type Step<K extends GameTypes = GameTypes> = MoveStep<K> | LastRoundStep;

/** A match after one numbered step and all that followed from it. The first deal is step 0. */
export interface Position<K extends GameTypes = GameTypes> extends Outcome<K> {
  readonly step: number;
  /** The seats that may move. */
  readonly waiting: readonly Seat[];
  readonly result: Result | undefined;
}

function settle<K extends GameTypes>(
  game: Game<K>,
  first: Outcome<K>,
  step: number,
  chance: Chance,
): Position<K> {
  let { state, events } = first;
  let rng: Rng | undefined;
  for (;;) {
    const turn = game.turn(state);
    if (turn.kind === 'waiting') return { state, events, step, waiting: turn.seats, result: undefined };
    if (turn.kind === 'over') return { state, events, step, waiting: [], result: turn.result };
    const next = game.advance(state, (rng ??= chance(step)));
    state = next.state;
    events = [...events, ...next.events];
  }
}

export function begin<K extends GameTypes>(
  game: Game<K>,
  options: K['options'],
  seatCount: number,
  chance: Chance,
): Position<K> {
  return settle(game, { state: game.setup(options, seatCount), events: [] }, 0, chance);
}

/** The position after a step that is known to be allowed. */
export function apply<K extends GameTypes>(
  game: Game<K>,
  from: Position<K>,
  step: Step<K>,
  chance: Chance,
): Position<K> {
  const outcome =
    step.by === 'host'
      ? { state: game.lastRound(from.state), events: [] }
      : game.play(from.state, step.seat, step.move);
  return settle(game, outcome, from.step + 1, chance);
}

/** The move that untrusted input describes. Throws a `Refusal` unless that seat may make it now. */
export function allowedMove<K extends GameTypes>(
  game: Game<K>,
  at: Position<K>,
  seat: Seat,
  input: unknown,
): K['move'] {
  return checkedMove(game, at, seat, game.readMove(input));
}

/** The same, for a move that has been read already. A caller that has the position's shared view may pass it. */
export function checkedMove<K extends GameTypes>(
  game: Game<K>,
  at: Position<K>,
  seat: Seat,
  move: K['move'] | undefined,
  shared = game.shared(at.state),
): K['move'] {
  if (!move) throw new Refusal('bad-move');
  if (at.result) throw new Refusal('match-over');
  if (!at.waiting.includes(seat)) throw new Refusal('not-your-turn');
  const code = game.refusal({ shared, own: game.own(at.state, seat) }, move);
  if (code !== undefined) throw new Refusal(code);
  return move;
}
