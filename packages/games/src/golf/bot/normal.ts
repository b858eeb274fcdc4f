import { at, HIDDEN, NOBODY, rankOf, type Card, type Knowledge } from '@facedown/engine';
import { linesOf } from '../lines.ts';
import type { Move } from '../moves.ts';
import { countDown } from '../reading.ts';
import type { Face, Rules, Shared } from '../schema.ts';
import { facesAt, isMatched, OUT_PENALTIES, visibleScore } from '../score.ts';
import type { Golf } from '../state.ts';
import { cardValue } from '../values.ts';
import { cardInReach, cheapest } from './appraisal.ts';
import { deckOf } from './deck.ts';
import type { Memory } from './memory.ts';
import { knownGrid } from './recall.ts';

/** What a face-down card is worth on average, with the usual values. */
const UNSEEN = 5.2;
/** By the length of a line that is one card short of a match, the part of those cards' points that it hopes to lose. */
const HOPE: Readonly<Record<number, number>> = { 2: 0.2, 3: 0.4 };
/** What a draw from the stock usually saves. */
const USUAL_DRAW = 1.5;
/** Keeps it from swapping a card for one that is no better. */
const LEAST_SAVING = 0.1;
/** What it will give up to stay in a hole that it is losing. */
const STAYING_IN = 2;
/** The lead at which it thinks a penalty unlikely, and the one at which it spends a turn on going out. */
const LEAD = { safe: 3, clear: 12 };
/** Where cards stay down, it knocks on a grid this much worse with every lap. */
const IMPATIENCE = 0.5;
/** And with a penalty, only on one this much better. */
const CAUTION = 6;
/** It gives up a turn to go out unless the discard would save more than this. */
const WORTH_TAKING = 4;

/** What the bot goes by. */
interface Table {
  readonly shared: Shared;
  /** Its grid as it lies, and with the cards that it remembers. */
  readonly showing: readonly Face[];
  readonly known: readonly Face[];
  /** The likely score of the rival who looks to be doing best. */
  readonly bestRival: () => number;
  readonly laps: number;
}

function unseenWorth(faces: readonly Face[], rules: Rules): number {
  return countDown(faces) * (UNSEEN + deckOf(rules).shift);
}

function likelyScore(grid: readonly Face[], rules: Rules): number {
  return visibleScore(grid, rules) + unseenWorth(grid, rules);
}

/** The points that a line may yet lose by being matched. */
function hopeIn(line: readonly Face[], rules: Rules): number {
  const showing = line.filter((face) => face !== HIDDEN);
  const isFinal = !rules.swapFaceUp && !rules.staysDown && showing.length === line.length;
  if (isFinal || isMatched(line)) return 0;
  const oneShort = showing.filter(
    (card) => showing.filter((other) => rankOf(other) === rankOf(card)).length === line.length - 1,
  );
  const atStake = Math.max(0, ...oneShort.map((card) => cardValue(card, rules))) * (line.length - 1);
  return (HOPE[line.length] ?? 0) * atStake;
}

/** What it costs to end the hole with this grid: nothing unless a rival looks to be doing as well. */
function goingOutCost({ shared: { rules }, bestRival }: Table, grid: readonly Face[]): number {
  const score = likelyScore(grid, rules);
  const lead = bestRival() - score;
  const penalty = OUT_PENALTIES[rules.outPenalty](score);
  if (lead < 0) return STAYING_IN + penalty;
  return lead < LEAD.safe ? (penalty + rules.outBonus) / 2 : rules.outBonus;
}

function swapCost(table: Table, card: Card, slot: number): number {
  const { shared, known } = table;
  const { rules, closer } = shared;
  const next = known.with(slot, card);
  const goesOut = closer === NOBODY && !rules.staysDown && !next.includes(HIDDEN);
  const lines = linesOf(rules).filter(({ slots }) => slots.includes(slot));
  const near = [...new Set([slot, ...lines.flatMap(({ slots }) => slots)])];
  const elsewhere = visibleScore(
    known.map((face, each) => (near.includes(each) ? HIDDEN : face)),
    rules,
  );
  // What the slot and its lines are likely to score.
  const worth = (grid: readonly Face[]): number => {
    const now = visibleScore(grid, rules) - elsewhere + unseenWorth(facesAt(grid, near), rules);
    if (closer !== NOBODY || goesOut) return now;
    // A card cancels only once, so only its best line is counted.
    return now - Math.max(0, ...lines.map(({ slots }) => hopeIn(facesAt(grid, slots), rules)));
  };
  return worth(next) - worth(known) + (goesOut ? goingOutCost(table, next) : 0);
}

function takingCost(table: Table, card: Card): number {
  const costs = table.showing.map((face, slot) =>
    table.shared.rules.swapFaceUp || face === HIDDEN ? swapCost(table, card, slot) : Infinity,
  );
  return Math.min(...costs);
}

/** It turns up cards in the columns that it knows least about, and keeps its last one down if it may. */
function flipCost({ shared, showing, known }: Table, slot: number): number {
  const { columns } = shared.rules;
  if (countDown(showing) === 1) return 1;
  if (known[slot] !== HIDDEN) return 0;
  return -countDown(known.filter((_, each) => each % columns === slot % columns));
}

/** Whether to spend a turn on going out: well ahead, or where it cannot see the others, with a good grid. */
function wantsOut({ shared: { rules, closer }, known, bestRival, laps }: Table): boolean {
  const score = likelyScore(known, rules);
  if (closer !== NOBODY) return false;
  if (!rules.staysDown) return bestRival() - score >= LEAD.clear;
  const caution = rules.outPenalty === 'none' ? 0 : CAUTION;
  return score <= deckOf(rules).goodGrid + IMPATIENCE * laps - caution;
}

function cost(table: Table, move: Move, card: () => Card): number {
  switch (move.type) {
    case 'flip':
      if (table.shared.phase !== 'draw') return flipCost(table, move.slot);
      return countDown(table.showing) === 1 && wantsOut(table) ? -WORTH_TAKING : Infinity;
    case 'knock':
      return wantsOut(table) ? -WORTH_TAKING : Infinity;
    case 'draw':
      return move.from === 'discard' ? takingCost(table, card()) : -USUAL_DRAW;
    case 'swap':
      return swapCost(table, card(), move.slot);
    case 'discard':
      return -LEAST_SAVING;
    default:
      return 0;
  }
}

/** Counts its lines and makes the move that saves most now. It neither counts cards nor looks ahead. */
export function normalMove({ view, memory }: Knowledge<Golf, Memory>, moves: readonly Move[]): Move {
  const { shared, own } = view;
  const { players, rules } = shared;
  const rivals = players.filter((_, seat) => seat !== own.seat);
  const table: Table = {
    shared,
    showing: at(players, own.seat).grid,
    known: knownGrid(view, memory.recall, own.seat),
    bestRival: () => Math.min(...rivals.map(({ grid }) => likelyScore(grid, rules))),
    laps: memory.recall.turns / players.length,
  };
  return cheapest(moves.map((move) => ({ move, points: cost(table, move, () => cardInReach(view)) }))).move;
}
