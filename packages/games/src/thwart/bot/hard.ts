import { NO_CARD, READY } from '@facedown/engine';
import { refusal } from '../moves.ts';
import { STOCK, TAKE, type Known } from './choices.ts';
import { discardToCollect, drawToCollect } from './collecting.ts';
import { forced, type Decision } from './decision.ts';
import { drawToFinish, finish, LAY_DOWNS } from './finishing.ts';
import { sheddingOf } from './shedding.ts';

/** When it covers for a person, it lays down as soon as it can. */
export function decide(known: Known, mode: { covering: boolean }): Decision {
  const { view } = known;
  const { phase, discard: top } = view.shared;
  if (phase === 'between') return forced(READY, 'ready');
  const shedding = sheddingOf(view, LAY_DOWNS);
  if (phase !== 'draw') return shedding ? finish(known, shedding, mode) : discardToCollect(known);
  if (top === NO_CARD) return forced(STOCK, 'only-draw');
  if (refusal(view, STOCK)) return forced(TAKE, 'only-draw');
  return shedding ? drawToFinish(known, top, shedding) : drawToCollect(known, top);
}
