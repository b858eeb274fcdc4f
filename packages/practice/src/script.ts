import { READY, type Game, type Move, type Seat, type SeatView } from '@facedown/engine';
import type { SavedMatch } from './saved-match.ts';

/** Hands out the moves that a lesson has written for its bots. Its place follows from the steps, so it survives a reload. */
export class Script {
  /** For each bot that has been handed a move, how many steps there were then. */
  readonly #handedAt = new Map<Seat, number>();

  /** Nothing once the script has run out, or if play has left it and its move is not allowed. */
  next(game: Game, { script, steps, given }: SavedMatch, view: SeatView): Move | undefined {
    const { seat } = view.own;
    const moves = script.filter(({ type }) => type !== READY.type);
    const made = steps.slice(given).filter((step) => step.by === 'bot' && step.move.type !== READY.type);
    // Where several bots act at once, each is asked before the others' moves are made.
    const unmade = [...this.#handedAt].filter(
      ([other, at]) =>
        other !== seat && !steps.slice(at).some((step) => step.by === 'bot' && step.seat === other),
    );
    const move = game.readMove(moves[made.length + unmade.length]);
    if (!move || game.refusal(view, move) !== undefined) return undefined;
    this.#handedAt.set(seat, steps.length);
    return move;
  }
}
