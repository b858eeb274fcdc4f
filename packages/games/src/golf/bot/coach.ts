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
import { countDown } from '../reading.ts';
import type { Reason } from '../reasons.ts';
import type { Face, Rules, Shared } from '../schema.ts';
import { facesAt, inColumns, itemise } from '../score.ts';
import type { Golf } from '../state.ts';
import { cardValue } from '../values.ts';
import { cardInReach, cheapest } from './appraisal.ts';
import { deckOf } from './deck.ts';
import { appraise } from './hard.ts';
import type { Memory } from './memory.ts';
import { knownGrid } from './recall.ts';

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

function isAlike(face: Face, card: Card): boolean {
  return face !== HIDDEN && rankOf(face) === rankOf(card);
}

/** The line through a slot in which this card would join the most of its rank, if there is one. */
function bestFit({ shared, known }: Table, card: Card, slot: number): Fit | undefined {
  if (isAlike(at(known, slot), card)) return undefined;
  return linesOf(shared.rules)
    .filter(({ slots }) => slots.includes(slot))
    .map((line) => ({
      line,
      alike: facesAt(known, line.slots).filter((face) => isAlike(face, card)).length + 1,
    }))
    .filter(({ alike }) => alike > 1)
    .toSorted((a, b) => b.alike - a.alike)[0];
}

function completes(fit: Fit | undefined): boolean {
  return fit !== undefined && fit.alike === fit.line.slots.length;
}

function isLastDown({ shared, showing }: Table, slot: number): boolean {
  return shared.closer === NOBODY && showing.every((face, each) => (face === HIDDEN) === (each === slot));
}

/** More of the deck is higher than this card than is not. */
function isLow(card: Card, rules: Rules): boolean {
  const { values } = deckOf(rules);
  return 2 * values.filter((value) => value > cardValue(card, rules)).length > values.length;
}

function mayReplace({ shared, showing }: Table, slot: number): boolean {
  return shared.rules.swapFaceUp || showing[slot] === HIDDEN;
}

/** What the cards that the seat knows would count for less, with this one in a slot. */
function saving({ shared: { rules }, known }: Table, card: Card, slot: number): number {
  return itemise(known, rules).total - itemise(known.with(slot, card), rules).total;
}

function takingReason(table: Table, card: Card): Reason {
  const { rules } = table.shared;
  const [fit] = table.showing
    .flatMap((_, slot) => (mayReplace(table, slot) && bestFit(table, card, slot)) || [])
    .toSorted((a, b) => b.alike - a.alike);
  // Matching a card that is worth less than nothing gains nothing.
  if (!fit || cardValue(card, rules) < 0) return isLow(card, rules) ? 'take-low' : 'take-better';
  return fit.line.kind === 'column' ? 'take-match' : 'take-for-line';
}

/** One more of the rank would complete the line, and the seat will have a turn in which to place it. */
function isOneShort(table: Table, card: Card, slot: number, { line, alike }: Fit): boolean {
  const rest = line.slots.filter((other) => other !== slot && !isAlike(at(table.known, other), card));
  const hasTurn = table.shared.closer === NOBODY;
  return hasTurn && alike === line.slots.length - 1 && rest.every((other) => mayReplace(table, other));
}

function swapReason(table: Table, card: Card, slot: number): Reason {
  const { known } = table;
  const { rules } = table.shared;
  const out = at(known, slot);
  const value = cardValue(card, rules);
  const fit = bestFit(table, card, slot);
  const [before, after] = [itemise(known, rules), itemise(known.with(slot, card), rules)];
  if (after.blocks.length > before.blocks.length) return 'match-block';
  const match = completes(fit) && after.matches.find(({ slots }) => slots.includes(slot));
  if (match && after.points[slot] === 0) return match.kind === 'column' ? 'match-column' : 'match-line';
  if (!rules.staysDown && isLastDown(table, slot)) return 'go-out';
  if (fit && value > 0 && isOneShort(table, card, slot, fit))
    return fit.line.kind === 'column' ? 'build-column' : 'build-line';
  if (out === HIDDEN) return isLow(card, rules) ? 'replace-unknown' : 'least-harm';
  return value < cardValue(out, rules) && saving(table, card, slot) > 0 ? 'replace-high' : 'least-harm';
}

function helpsAt(table: Table, card: Card, slot: number): boolean {
  const { rules } = table.shared;
  if (!mayReplace(table, slot)) return false;
  if (table.known[slot] !== HIDDEN) return saving(table, card, slot) > 0;
  return isLow(card, rules) || (cardValue(card, rules) > 0 && completes(bestFit(table, card, slot)));
}

function discardReason(table: Table, card: Card): Reason {
  const { rules } = table.shared;
  if (!table.known.some((_, slot) => helpsAt(table, card, slot))) return 'no-use';
  const last = table.showing.indexOf(HIDDEN);
  const wouldGoOut = !rules.staysDown && isLastDown(table, last) && helpsAt(table, card, last);
  return wouldGoOut && mayPass(rules, 1) ? 'stay-in' : 'keep-grid';
}

function flipReason(table: Table, slot: number): Reason {
  const { rules, closer } = table.shared;
  if (isLastDown(table, slot)) return 'go-out';
  if (rules.lines !== 'columns' || closer !== NOBODY || table.known[slot] !== HIDDEN) return 'turn-up';
  const unknown = inColumns(table.known, rules.columns).map(countDown);
  return unknown[slot % rules.columns] === Math.max(...unknown) ? 'learn-column' : 'turn-up';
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
      return isLastDown(table, table.showing.indexOf(HIDDEN)) ? 'stay-in' : 'leave-down';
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

/** The hard bot's move. A cost is in the points expected by the end of the hole, counting those handed to the average rival. */
export function advise(knowledge: Knowledge<Golf, Memory>, played?: Move): Advice<Golf> {
  const appraisals = appraise(knowledge);
  const best = cheapest(appraisals);
  const actual = (played && appraisals.find(({ move }) => canonical(move) === canonical(played))) ?? best;
  return { move: best.move, reason: reasonFor(knowledge, best.move), cost: actual.points - best.points };
}
