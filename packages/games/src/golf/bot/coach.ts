import {
  at,
  canonical,
  HIDDEN,
  NOBODY,
  rankOf,
  type Advice,
  type Card,
  type Knowledge,
} from '@facedown/engine';
import { linesOf, type Line } from '../lines.ts';
import { mayPass, type Move } from '../moves.ts';
import type { Reason } from '../reasons.ts';
import type { Face, Rules, Shared } from '../schema.ts';
import { facesAt, itemise } from '../score.ts';
import type { Golf } from '../state.ts';
import { cardValue } from '../values.ts';
import { cardInReach, cheapest } from './appraisal.ts';
import { deckOf } from './deck.ts';
import { appraise } from './hard.ts';
import type { Memory } from './memory.ts';
import { knownGrid } from './recall.ts';

/** No more than a face-down card is worth on average, with the usual values. */
const MIDDLING = 5;

/** The seat's grid as it lies, and with the cards that it has seen. */
interface Table {
  readonly shared: Shared;
  readonly showing: readonly Face[];
  readonly known: readonly Face[];
}

interface Fit {
  readonly line: Line;
  /** How many cards of one rank it would hold. */
  readonly alike: number;
}

function middling(rules: Rules): number {
  return MIDDLING + deckOf(rules).shift;
}

/** The line through a slot in which this card would join the most of its rank, if there is one. */
function bestFit({ shared, known }: Table, card: Card, slot: number): Fit | undefined {
  const isAlike = (face: Face): boolean => face !== HIDDEN && rankOf(face) === rankOf(card);
  if (isAlike(at(known, slot))) return undefined;
  return linesOf(shared.rules)
    .filter(({ slots }) => slots.includes(slot))
    .map((line) => ({ line, alike: facesAt(known, line.slots).filter(isAlike).length + 1 }))
    .filter(({ alike }) => alike > 1)
    .toSorted((a, b) => b.alike - a.alike)[0];
}

function completes(fit: Fit | undefined): boolean {
  return fit !== undefined && fit.alike === fit.line.slots.length;
}

function isLastDown({ shared, showing }: Table, slot: number): boolean {
  return shared.closer === NOBODY && showing.every((face, each) => (face === HIDDEN) === (each === slot));
}

function takingReason(table: Table, card: Card): Reason {
  const { rules } = table.shared;
  const [fit] = table.showing
    .flatMap((face, slot) => ((rules.swapFaceUp || face === HIDDEN) && bestFit(table, card, slot)) || [])
    .toSorted((a, b) => b.alike - a.alike);
  // Matching a card that is worth less than nothing gains nothing.
  if (!fit || cardValue(card, rules) < 0) return 'take-low';
  return fit.line.kind === 'column' ? 'take-match' : 'take-for-line';
}

function swapReason(table: Table, card: Card, slot: number): Reason {
  const { known } = table;
  const { rules } = table.shared;
  const out = at(known, slot);
  const value = cardValue(card, rules);
  const fit = bestFit(table, card, slot);
  const inColumn = fit?.line.kind === 'column';
  const [before, after] = [itemise(known, rules), itemise(known.with(slot, card), rules)];
  if (after.blocks.length > before.blocks.length) return 'match-block';
  if (completes(fit) && after.matches.some(({ slots }) => slots.includes(slot)))
    return inColumn ? 'match-column' : 'match-line';
  if (!rules.staysDown && isLastDown(table, slot)) return 'go-out';
  if (fit && !completes(fit) && value > 0) return inColumn ? 'build-column' : 'build-line';
  if (out === HIDDEN) return value <= middling(rules) ? 'replace-unknown' : 'least-harm';
  const isCancelled = before.matches.some(({ slots }) => slots.includes(slot));
  return value < cardValue(out, rules) && !isCancelled ? 'replace-high' : 'least-harm';
}

function discardReason(table: Table, card: Card): Reason {
  const { rules } = table.shared;
  const slot = table.showing.indexOf(HIDDEN);
  const useful = cardValue(card, rules) < middling(rules) || completes(bestFit(table, card, slot));
  return useful && !rules.staysDown && isLastDown(table, slot) && mayPass(rules, 1) ? 'stay-in' : 'no-use';
}

function flipReason(table: Table, slot: number): Reason {
  if (isLastDown(table, slot)) return 'go-out';
  return table.shared.rules.lines === 'columns' && table.known[slot] === HIDDEN ? 'learn-column' : 'turn-up';
}

function reasonFor({ view, memory }: Knowledge<Golf, Memory>, move: Move): Reason {
  const { shared, own } = view;
  const table = {
    shared,
    showing: at(shared.players, own.seat).grid,
    known: knownGrid(view, memory.recall, own.seat),
  };
  switch (move.type) {
    case 'ready':
      return 'next-hole';
    case 'endLook':
      return 'remember';
    case 'knock':
      return 'knock';
    case 'pass':
      return 'stay-in';
    case 'flip':
      return flipReason(table, move.slot);
    case 'draw':
      return move.from === 'stock' ? 'try-stock' : takingReason(table, cardInReach(view));
    case 'swap':
      return swapReason(table, cardInReach(view), move.slot);
    case 'discard':
      return discardReason(table, cardInReach(view));
  }
}

/** The hard bot's move. A cost is in points, counting those handed to the average rival. */
export function advise(knowledge: Knowledge<Golf, Memory>, played?: Move): Advice<Golf> {
  const appraisals = appraise(knowledge);
  const best = cheapest(appraisals);
  const actual = (played && appraisals.find(({ move }) => canonical(move) === canonical(played))) ?? best;
  return { move: best.move, reason: reasonFor(knowledge, best.move), cost: actual.points - best.points };
}
