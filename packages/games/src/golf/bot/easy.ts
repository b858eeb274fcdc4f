import { at, HIDDEN, NO_CARD, pick, type Card, type Knowledge, type Rng } from '@facedown/engine';
import { legalMoves, type Move } from '../moves.ts';
import { countDown } from '../reading.ts';
import type { Face, Rules } from '../schema.ts';
import { itemise, visibleScore } from '../score.ts';
import type { Golf } from '../state.ts';
import { cardValue } from '../values.ts';
import { deckOf } from './deck.ts';
import type { Memory } from './memory.ts';
import { knownGrid } from './recall.ts';

/** What a beginner takes a face-down card to be worth, with the usual values. */
const GUESS = 6;
/** The saving that tempts a beginner to take the discard. */
const TEMPTING = 3;
/** It loses track of one in so many of the face-down cards that it has seen. */
const FORGETS = 4;
/** Where cards stay down, it knocks on a grid this much worse than a good one. */
const RASHNESS = 8;

function guessOf(rules: Rules): number {
  return GUESS + deckOf(rules).shift;
}

function isInMatch(grid: readonly Face[], slot: number, rules: Rules): boolean {
  return itemise(grid, rules).matches.some(({ slots }) => slots.includes(slot));
}

/** The points that a swap seems to save, by the two cards alone unless a match is noticed. */
function saving(grid: readonly Face[], rules: Rules, card: Card, slot: number, rng: Rng): number {
  if (isInMatch(grid, slot, rules)) return -Infinity;
  const face = at(grid, slot);
  const out = face === HIDDEN ? guessOf(rules) : cardValue(face, rules);
  const value = cardValue(card, rules);
  const noticed = isInMatch(grid.with(slot, card), slot, rules) && rng.int(2) === 0;
  return noticed ? out + value : out - value;
}

/** Keeps low cards, overlooks half of its matches, and never looks at anyone else's grid. */
export function easyMove({ view, memory }: Knowledge<Golf, Memory>, rng: Rng): Move {
  const { shared, own } = view;
  const { rules, players } = shared;
  const moves = legalMoves(view);
  const showing = at(players, own.seat).grid;
  const grid = knownGrid(view, memory.recall, own.seat).map((face, slot) =>
    face !== showing[slot] && rng.int(FORGETS) === 0 ? HIDDEN : face,
  );
  if (shared.phase === 'draw' && shared.discard !== NO_CARD) {
    const knock = moves.find(({ type }) => type === 'knock');
    const felt = visibleScore(grid, rules) + countDown(grid) * guessOf(rules);
    const slack = rules.staysDown ? RASHNESS + memory.recall.turns / players.length : 0;
    if (knock && felt <= deckOf(rules).goodGrid + slack) return knock;
    const card = shared.discard;
    const tempted = showing.some(
      (face, slot) =>
        (rules.swapFaceUp || face === HIDDEN) && saving(grid, rules, card, slot, rng) >= TEMPTING,
    );
    return { type: 'draw', from: tempted ? 'discard' : 'stock' };
  }
  const card = own.held;
  if (card === NO_CARD) return pick(moves, rng);
  // Having taken the discard, it means to use it.
  const keeping = shared.held === HIDDEN ? 0.5 : -Infinity;
  const savings = moves.map((move) =>
    move.type === 'swap' ? saving(grid, rules, card, move.slot, rng) : keeping,
  );
  const most = Math.max(...savings);
  return pick(
    moves.filter((_, index) => savings[index] === most),
    rng,
  );
}
