// Each side's chance of winning at any step of a finished match. See docs/bots.md.
import { allSeats, at, type Game, type Position, type Seat } from '@facedown/engine';
import { estimate, type Charge, type CostUnit, type Forecaster } from './estimate.ts';
import { golf } from './golf.ts';
import { routines } from './routines.ts';
import { skru } from './skru.ts';
import { thwart } from './thwart.ts';
import { WEIGHTS } from './weights.ts';

export type { CostUnit };

/** By the field that a family's games share. */
const FORECASTERS: Readonly<Record<string, Forecaster<never>>> = { golf, skru, thwart, routines };

export interface Forecast {
  readonly unit: CostUnit;
  /** Each seat's side. Without teams, that is the seat. */
  readonly sides: readonly number[];
  /** By side, adding up to 1. With a charge, as if that seat had lost so much more. */
  chances(position: Position, charge?: Charge): number[];
}

export function forecasterOf(game: Game): Forecaster | undefined {
  return FORECASTERS[game.schema.field] as Forecaster | undefined;
}

function sidesAt(game: Game, { state }: Position): readonly Seat[] {
  const { sides, sheet } = game.progress(game.shared(state));
  return sides ?? allSeats(sheet.length);
}

/** The name of a match's row in `WEIGHTS`. */
export function modelOf(game: Game, deal: Position): string {
  return game.progress(game.shared(deal.state)).sides ? `${game.id} teams` : game.id;
}

/** Each side's share of the win. */
export function winShares(sides: readonly number[], winners: readonly Seat[]): number[] {
  const won = new Set(winners.map((seat) => at(sides, seat)));
  return [...new Set(sides)].map((side) => (won.has(side) ? 1 / won.size : 0));
}

/** Nothing for a game that has no fitted model. */
export function forecastFor(game: Game, deal: Position): Forecast | undefined {
  const forecaster = forecasterOf(game);
  const weights = WEIGHTS[modelOf(game, deal)];
  if (!forecaster || !weights) return undefined;
  const sides = sidesAt(game, deal);
  return {
    unit: forecaster.unit,
    sides,
    chances: ({ state, result }, charge) =>
      result
        ? winShares(sides, result.winners)
        : estimate(forecaster.read(state, charge), weights, forecaster),
  };
}
