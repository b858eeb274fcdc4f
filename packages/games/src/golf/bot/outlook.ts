import { NOBODY, type SeatView } from '@facedown/engine';
import type { Rules } from '../schema.ts';
import type { Golf } from '../state.ts';
import type { Table } from './columns.ts';
import type { Memory } from './memory.ts';
import { asChances, countCards, type Odds } from './odds.ts';
import { forecastEndings, giftCosts, lapCosts } from './rivals.ts';
import { columnWorth, type Worth } from './worth.ts';

/** All that the search assumes about the rest of the hole. Lap 0 is the one that follows this turn. */
export interface Outlook extends Odds, Worth {
  readonly rules: Rules;
  /** True once a rival has gone out, so that this turn is the last. */
  readonly lastTurn: boolean;
  /** By lap, the chance that a rival goes out in it. */
  readonly endings: readonly number[];
  /** By lap, the points that the rivals gain from it. */
  readonly lapCosts: readonly number[];
  /** By kind, the points that the rivals gain from finding it on the discard pile after this turn. */
  readonly gifts: Table;
}

export function outlookOf(view: SeatView<Golf>, memory: Memory): Outlook {
  const { rules, closer } = view.shared;
  const lastTurn = closer !== NOBODY;
  const odds = countCards(view, memory);
  const chances = asChances(odds.unseen);
  const endings = lastTurn ? [] : forecastEndings(view, memory);
  const worth = columnWorth(rules, odds, endings);
  return {
    ...odds,
    ...worth,
    rules,
    lastTurn,
    endings,
    lapCosts: lapCosts(view, memory, chances, worth.asItStands),
    gifts: giftCosts(view, memory, chances, lastTurn ? worth.asItStands : worth.afterThisTurn),
  };
}
