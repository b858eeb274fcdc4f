import { at, clockwiseFrom, repeat, sum, type SeatView } from '@facedown/engine';
import { countDown } from '../reading.ts';
import type { Face, Rules } from '../schema.ts';
import { visibleScore } from '../score.ts';
import type { Golf } from '../state.ts';
import { DOWN, read, SAMPLES, type Table } from './columns.ts';
import { deckOf, mean } from './deck.ts';
import type { Grid, Grids, LineWorth } from './grid.ts';
import { careOf, type Memory } from './memory.ts';
import { expectation } from './odds.ts';
import { likelyGrid } from './recall.ts';

export interface Rival {
  /** Its cards, as far as they are known or can be guessed. */
  readonly faces: readonly Face[];
  readonly grid: Grid;
  /** How many lie face down. */
  readonly down: number;
  /** The chance that it is trying to score low. */
  readonly care: number;
  readonly isOut: boolean;
}

/** The other seats, clockwise from the next to play, with what is needed to value their grids. */
export interface Opposition {
  readonly rivals: readonly Rival[];
  readonly rules: Rules;
  readonly grids: Grids;
  /** By kind, the chance of drawing it. */
  readonly chances: Table;
}

/** The share of turns on which a careful player uncovers a card: as a rule, their last, and where discards do it too. */
const PACE = { usual: 0.55, last: 0.35, flipping: 0.7 };
/** A grid gets harder to improve: each lap saves this part of what the one before did. */
export const FADING = 0.85;
/** Knocking is one of about three moves, for a player who picks at random. */
const CARELESS_KNOCKS = 1 / 3;
/** Where cards stay down: the points that a lap takes off a grid, and how far off a guess at its score may be. */
const UNSEEN_GRID = { savedALap: 2.5, doubt: 3 };

/** How many laps ahead the hole is forecast: about as many as a grid has cards. */
function lapsAhead({ rows, columns }: Rules): number {
  return rows * columns;
}

export function logistic(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}

export function rivalsOf(view: SeatView<Golf>, memory: Memory, grids: Grids): Rival[] {
  const { players, closer } = view.shared;
  return clockwiseFrom(view.own.seat, players.length)
    .slice(1)
    .map((seat) => {
      const faces = likelyGrid(view, memory.recall, seat);
      const showing = at(players, seat).grid;
      const grid = grids.of(faces, showing);
      return { faces, grid, down: countDown(showing), care: careOf(memory, seat), isOut: seat === closer };
    });
}

/** The chance that a turn leaves a player with one card fewer face down. */
function pace(rules: Rules, down: number, care: number): number {
  const { flipOnDiscard } = rules;
  const mustFlip = flipOnDiscard === 'must' || (flipOnDiscard === 'mustButLast' && down > 1);
  const mayFlip = flipOnDiscard === 'never' ? 0 : down / (down + 1);
  const swaps = rules.swapFaceUp ? rules.rows * rules.columns : down;
  const careless = (down + (mustFlip ? 1 : mayFlip)) / (swaps + 1);
  const bySwap = down === 1 ? PACE.last : PACE.usual;
  const flipping = mustFlip || (flipOnDiscard === 'may' && down > 1);
  const careful = flipping ? (rules.swapFaceUp ? PACE.flipping : 1) : bySwap;
  return care * careful + (1 - care) * careless;
}

/** By lap, the chance that a rival's last card is still face down after it, if it was before. */
function staysCovered(rival: Rival, rules: Rules): number[] {
  const down = Math.min(rival.down, rival.faces.length - rules.openingFlips);
  // By the number of cards face down, less one.
  const paces = repeat(0, down).map((_, index) => pace(rules, index + 1, rival.care));
  let chances = paces.map((_, index): number => (index === down - 1 ? 1 : 0));
  return repeat(0, lapsAhead(rules)).map(() => {
    const moving = chances.map((chance, index) => chance * at(paces, index));
    const before = sum(chances);
    chances = chances.map((chance, index) => chance - at(moving, index) + (moving[index + 1] ?? 0));
    return before > 0 ? sum(chances) / before : 0;
  });
}

/** By lap, the chance that a rival knocks in it. With cards face up, a careful one seldom does. */
function knocks({ faces, care }: Rival, rules: Rules): number[] {
  const { values, goodGrid } = deckOf(rules);
  const likely = visibleScore(faces, rules) + countDown(faces) * mean(values);
  return repeat(0, lapsAhead(rules)).map((_, lap) => {
    const content = logistic((goodGrid - likely + lap * UNSEEN_GRID.savedALap) / UNSEEN_GRID.doubt);
    return (rules.staysDown ? care * content : 0) + (1 - care) * CARELESS_KNOCKS;
  });
}

/** For each lap to come, the chance that some rival goes out in it if none has before. */
export function forecastEndings({ rivals, rules }: Opposition): number[] {
  const stays = [
    ...(rules.staysDown ? [] : rivals.map((rival) => staysCovered(rival, rules))),
    ...(rules.knock ? rivals.map((rival) => knocks(rival, rules).map((chance) => 1 - chance)) : []),
  ];
  return repeat(0, lapsAhead(rules)).map((_, lap) => 1 - stays.reduce((all, each) => all * at(each, lap), 1));
}

/** The most that one card can take off a grid. */
function saving(grids: Grids, grid: Grid, kind: number, worth: LineWorth): number {
  let most = 0;
  for (let slot = 0; slot < grid.kinds.length; slot++) {
    if (grids.mayReplace(grid, slot)) most = Math.max(most, -grids.change(worth, grid, slot, kind));
  }
  return most;
}

/** The points that a rival's next turn is expected to save it. */
export function savedByTurn({ grids, chances }: Opposition, { grid, care }: Rival, worth: LineWorth): number {
  return care * expectation(chances, (kind) => saving(grids, grid, kind, worth));
}

/** For each lap to come, the points that it is expected to save the average rival. */
export function lapCosts(opposition: Opposition, worth: LineWorth): number[] {
  const savings = opposition.rivals.map((rival) => savedByTurn(opposition, rival, worth));
  return repeat(0, lapsAhead(opposition.rules)).map(
    (_, lap) => (FADING ** lap * sum(savings)) / savings.length,
  );
}

/** By kind, and for a face-down card, what leaving it on the discard pile gives the average rival. */
export function giftCosts({ rivals, grids, chances }: Opposition, worth: LineWorth): Table {
  const next = at(rivals, 0);
  const gifts = new Float64Array(DOWN + 1);
  if (next.isOut) return gifts;
  const savings = SAMPLES.map((_, kind) => saving(grids, next.grid, kind, worth));
  const byDrawing = expectation(chances, (kind) => at(savings, kind));
  const weight = next.care / rivals.length;
  gifts.set(savings.map((each) => weight * Math.max(0, each - byDrawing)));
  gifts[DOWN] = expectation(chances, (kind) => read(gifts, kind));
  return gifts;
}
