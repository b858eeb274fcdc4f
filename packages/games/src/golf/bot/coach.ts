import {
  at,
  canonical,
  HIDDEN,
  NOBODY,
  rankOf,
  type Advice,
  type Card,
  type Knowledge,
  type SeatView,
} from '@facedown/engine';
import type { Move } from '../moves.ts';
import type { Reason } from '../reasons.ts';
import type { Face } from '../schema.ts';
import { cardValue, columnAt, isMatched } from '../score.ts';
import type { Golf } from '../state.ts';
import { cardInReach, cheapest } from './appraisal.ts';
import { appraise } from './hard.ts';
import type { Memory } from './memory.ts';

/** No more than a face-down card is worth on average. */
const MIDDLING = 5;

/** How many cards of its rank a column would hold with this card in a slot, if that is more than it holds now. */
function alikeAfter(grid: readonly Face[], card: Card, slot: number): number {
  const alike = (face: Face): boolean => face !== HIDDEN && rankOf(face) === rankOf(card);
  if (alike(at(grid, slot))) return 0;
  return columnAt(grid, slot).filter(alike).length + 1;
}

function goesOut({ shared, own }: SeatView<Golf>, slot: number): boolean {
  const { grid } = at(shared.players, own.seat);
  return shared.closer === NOBODY && grid.every((face, each) => (face === HIDDEN) === (each === slot));
}

function takingReason({ shared, own }: SeatView<Golf>, card: Card): Reason {
  const { grid } = at(shared.players, own.seat);
  const matches = grid.some(
    (face, slot) => (shared.rules.swapFaceUp || face === HIDDEN) && alikeAfter(grid, card, slot) > 1,
  );
  // Matching a card that is worth less than nothing would throw its points away.
  return matches && cardValue(card, shared.rules) >= 0 ? 'take-match' : 'take-low';
}

function swapReason(view: SeatView<Golf>, card: Card, slot: number): Reason {
  const { players, rules } = view.shared;
  const { grid } = at(players, view.own.seat);
  const out = at(grid, slot);
  const value = cardValue(card, rules);
  const alike = alikeAfter(grid, card, slot);
  if (alike === rules.rows) return 'match-column';
  if (goesOut(view, slot)) return 'go-out';
  if (alike > 1 && value > 0) return 'build-column';
  if (out === HIDDEN) return value <= MIDDLING ? 'replace-unknown' : 'least-harm';
  const lowers = value < cardValue(out, rules) && !isMatched(columnAt(grid, slot));
  return lowers ? 'replace-high' : 'least-harm';
}

function discardReason(view: SeatView<Golf>, card: Card): Reason {
  const { players, rules } = view.shared;
  const { grid } = at(players, view.own.seat);
  const slot = grid.indexOf(HIDDEN);
  const useful = cardValue(card, rules) < MIDDLING || alikeAfter(grid, card, slot) === rules.rows;
  return useful && goesOut(view, slot) && rules.flipOnDiscard !== 'must' ? 'stay-in' : 'no-use';
}

function reasonFor(view: SeatView<Golf>, move: Move): Reason {
  if (move.type === 'ready') return 'next-hole';
  if (move.type === 'pass') return 'stay-in';
  if (move.type === 'flip') return goesOut(view, move.slot) ? 'go-out' : 'learn-column';
  const card = cardInReach(view);
  if (move.type === 'draw') return move.from === 'stock' ? 'try-stock' : takingReason(view, card);
  return move.type === 'swap' ? swapReason(view, card, move.slot) : discardReason(view, card);
}

/** The hard bot's move. A cost is in points, counting those handed to the average rival. */
export function advise(knowledge: Knowledge<Golf, Memory>, played?: Move): Advice<Golf> {
  const appraisals = appraise(knowledge);
  const best = cheapest(appraisals);
  const actual = (played && appraisals.find(({ move }) => canonical(move) === canonical(played))) ?? best;
  return { move: best.move, reason: reasonFor(knowledge.view, best.move), cost: actual.points - best.points };
}
