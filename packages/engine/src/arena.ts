import type { GameTypes } from './game.ts';
import { at, sum } from './lists.ts';
import { selfPlay, type Contender, type Fixture } from './selfplay.ts';

export type Interval = readonly [low: number, high: number];

export interface Standing {
  readonly bot: Contender;
  /** A shared win is split among its winners. In teams, each player has the share of their side. */
  readonly winRate: number;
  readonly winRateInterval: Interval;
  readonly meanRoundScore: number;
  readonly meanRoundScoreInterval: Interval;
}

/** What one contender took from one match. */
export interface Share {
  readonly win: number;
  readonly roundScore: number;
}

const Z95 = 1.96;

/** Plays one match of a series, with the seats rotated by its number. Shares come back in the players' order. */
export function arenaMatch<K extends GameTypes>(fixture: Fixture<K>, number: number): Share[] {
  const { game, players } = fixture;
  const seatOf = (player: number): number => (player + number) % players.length;
  const seated = players.map((_, seat) =>
    at(
      players,
      players.findIndex((__, player) => seatOf(player) === seat),
    ),
  );
  const { positions } = selfPlay({ ...fixture, players: seated, seed: `${fixture.seed}:${number}` });
  const { state, result } = at(positions, positions.length - 1);
  const winners = result?.winners ?? [];
  const { sheet, sides } = game.progress(game.shared(state));
  const winningSides = new Set(winners.map((seat) => sides?.[seat] ?? seat)).size;
  return players.map((_, player) => {
    const rounds = at(sheet, seatOf(player));
    return {
      win: winners.includes(seatOf(player)) ? 1 / winningSides : 0,
      roundScore: sum(rounds) / rounds.length,
    };
  });
}

/** Wilson's interval, which is still accurate near 0 and 1. */
export function rateInterval(rate: number, count: number): Interval {
  const weight = Z95 ** 2 / count;
  const centre = (rate + weight / 2) / (1 + weight);
  const half = (Z95 * Math.sqrt((rate * (1 - rate) + weight / 4) / count)) / (1 + weight);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}

/** Student's t at 95%, by its degrees of freedom. Past the table, the first term of its series is within 0.7%. */
function studentT(freedom: number): number {
  const few = [
    12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228, 2.201, 2.179, 2.16, 2.145,
  ];
  return few[freedom - 1] ?? Z95 + (Z95 ** 3 + Z95) / (4 * freedom);
}

/** A single value says nothing of its spread, and is given as its own interval. */
export function meanInterval(values: readonly number[]): Interval {
  const mean = sum(values) / values.length;
  const freedom = Math.max(1, values.length - 1);
  const variance = sum(values.map((value) => (value - mean) ** 2)) / freedom;
  const half = studentT(freedom) * Math.sqrt(variance / values.length);
  return [mean - half, mean + half];
}

/** Each contender's figures over a series, with 95% intervals. A match is one sample. */
export function standings(players: readonly Contender[], matches: readonly (readonly Share[])[]): Standing[] {
  return players.map((bot, player) => {
    const shares = matches.map((match) => at(match, player));
    const winRate = sum(shares.map(({ win }) => win)) / shares.length;
    const scores = shares.map(({ roundScore }) => roundScore);
    return {
      bot,
      winRate,
      winRateInterval: rateInterval(winRate, shares.length),
      meanRoundScore: sum(scores) / scores.length,
      meanRoundScoreInterval: meanInterval(scores),
    };
  });
}
