import { NOBODY, type SeatView } from '@facedown/engine';
import type { Rules } from '../schema.ts';
import type { Golf } from '../state.ts';
import { kindsIn, type Table } from './columns.ts';
import { Grids } from './grid.ts';
import type { Memory } from './memory.ts';
import { asChances, countCards, type Odds } from './odds.ts';
import { outCostOf, type OutCost } from './going-out.ts';
import { forecastEndings, giftCosts, lapCosts, rivalsOf } from './rivals.ts';
import { lineWorth, type Worth } from './worth.ts';

/** All that the search assumes about the rest of the hole. Lap 0 is the one that follows this turn. */
export interface Outlook extends Odds, Worth {
  readonly rules: Rules;
  readonly grids: Grids;
  /** How many kinds of card are in play. */
  readonly kinds: number;
  /** True once a rival has gone out, so that this turn is the last. */
  readonly lastTurn: boolean;
  /** By lap, the chance that a rival goes out in it. */
  readonly endings: readonly number[];
  /** By lap, the points that the rivals gain from it. */
  readonly lapCosts: readonly number[];
  /** By kind, the points that the rivals gain from finding it on the discard pile after this turn. */
  readonly gifts: Table;
  /** The points that the seat would give to end a hole that has gone on long. */
  readonly impatience: number;
  /** Set where going out first has a penalty or a bonus. */
  readonly outCost: OutCost | undefined;
}

/** Where cards stay down, a knock gives up a turn, so players who counted only points would all wait for one another. */
const IMPATIENCE = { fromLap: 7, pointsALap: 0.6 };

export function outlookOf(view: SeatView<Golf>, memory: Memory): Outlook {
  const { rules, closer, players } = view.shared;
  const laps = memory.recall.turns / players.length;
  const lastTurn = closer !== NOBODY;
  const grids = new Grids(rules);
  const odds = countCards(view, memory);
  const table = { rules, grids, chances: asChances(odds.unseen), rivals: rivalsOf(view, memory, grids) };
  const endings = lastTurn ? [] : forecastEndings(table);
  const worth = lineWorth(rules, odds, endings, grids);
  return {
    ...odds,
    ...worth,
    rules,
    grids,
    kinds: kindsIn(rules),
    lastTurn,
    endings,
    lapCosts: lapCosts(table, worth.asItStands),
    gifts: giftCosts(table, lastTurn ? worth.asItStands : worth.afterThisTurn),
    impatience: IMPATIENCE.pointsALap * Math.max(0, laps - IMPATIENCE.fromLap),
    outCost: outCostOf(table, worth.asItStands),
  };
}
