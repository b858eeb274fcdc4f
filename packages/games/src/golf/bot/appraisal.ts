import { NO_CARD, type Card, type SeatView } from '@facedown/engine';
import type { Move } from '../moves.ts';
import type { Golf } from '../state.ts';

/** A move and the points that it is expected to cost. Only the differences between moves mean anything. */
export interface Appraisal {
  readonly move: Move;
  readonly points: number;
}

export function cheapest(appraisals: readonly Appraisal[]): Appraisal {
  return appraisals.reduce((best, each) => (each.points < best.points ? each : best));
}

/** The card in the seat's hand, or with none there, the top discard. */
export function cardInReach({ shared, own }: SeatView<Golf>): Card {
  const card = own.held || shared.discard;
  if (card === NO_CARD) throw new Error('No card is held or on offer');
  return card;
}
