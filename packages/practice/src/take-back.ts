import { READY, replay, type Game, type Step } from '@facedown/engine';
import { personSeat, type SavedMatch } from './saved-match.ts';

/** Leaving the score screen is no decision. */
function isDecision(step: Step | undefined): boolean {
  return step?.by === 'person' && step.move.type !== READY.type;
}

export function canTakeBack({ steps, given }: SavedMatch): boolean {
  return steps.findLastIndex(isDecision) >= given;
}

export function hasMoved(saved: SavedMatch): boolean {
  return saved.tookBack || canTakeBack(saved);
}

/** The match as it stood before the first move of the person's latest turn, whether or not that turn is over. */
export function takenBack(game: Game, saved: SavedMatch): SavedMatch {
  const { header, steps, given } = saved;
  const seat = personSeat(saved);
  let length = steps.length;
  let turnId: string | undefined;
  let isMidTurn = false;
  for (const { step, state, waiting } of replay(game, header, steps)) {
    const now = game.progress(game.shared(state)).between ? 'between' : game.turnId?.(state);
    if (now !== turnId || !waiting.includes(seat)) isMidTurn = false;
    turnId = now;
    if (step < given || isMidTurn || !isDecision(steps[step])) continue;
    length = step;
    isMidTurn = true;
  }
  return { ...saved, number: saved.number + 1, steps: steps.slice(0, length), tookBack: true };
}
