import { allSeats, arenaMatch, at, standings } from '../../packages/engine/src/index.ts';
import type { Contender, Game, Interval } from '../../packages/engine/src/index.ts';
import { games } from '../../packages/games/src/index.ts';
import type { Row } from '../harness/figures.ts';
import type { Scenario } from './scenario.ts';

/** Kept for the manual's figures: tune on any other. */
export const SEED = 'held-out';

/** Its length is fixed before it is played. To lengthen one whose result is known, give it a new seed. */
export interface Series {
  readonly matches: number;
  readonly seed?: string;
}

interface Pairing {
  /** The first is the one that is measured. */
  readonly players: readonly Contender[];
  readonly usual: Series;
  /** By game: shorter where a match is slow, and longer where the levels are close. */
  readonly except?: Readonly<Record<string, Series>>;
}

const PAIRINGS: readonly Pairing[] = [
  { players: ['normal', 'random'], usual: { matches: 200 } },
  { players: ['normal', 'easy'], usual: { matches: 1000 }, except: { golf8: { matches: 200 } } },
  {
    players: ['hard', 'normal'],
    usual: { matches: 1000 },
    except: {
      golf9: { matches: 200 },
      'golf-sudden': { matches: 4000, seed: 'held-out-3' },
      golf4: { matches: 600 },
      golf8: { matches: 80 },
      skru: { matches: 300 },
    },
  },
  {
    players: ['hard', 'normal', 'normal', 'normal'],
    usual: { matches: 400 },
    except: {
      golf6: { matches: 150 },
      golf9: { matches: 80 },
      golf4: { matches: 200 },
      golf8: { matches: 40 },
      skru: { matches: 500, seed: 'unseen' },
      thwart: { matches: 2000, seed: 'held-out-2' },
    },
  },
];

export function withInterval(mean: number, [low, high]: Interval, digits: number, scale = 1): string {
  const show = (value: number): string => (value * scale).toFixed(digits);
  return `${show(mean)} (${show(low)} to ${show(high)})`;
}

export async function measure(
  game: Game,
  players: readonly Contender[],
  { matches, seed = SEED }: Series,
  options: object = {},
): Promise<Row> {
  const fixture = { game, bot: await game.loadBot(), players, options, seed };
  const table = standings(
    players,
    allSeats(matches).map((number) => arenaMatch(fixture, number)),
  );
  const { winRate, winRateInterval } = at(table, 0);
  return {
    Game: game.id,
    Bots: players.join(','),
    Matches: matches,
    Seed: seed,
    'First wins, %': withInterval(winRate, winRateInterval, 1, 100),
    'Round scores': table.map(({ meanRoundScore }) => meanRoundScore.toFixed(2)).join(', '),
  };
}

export const levels: Scenario = {
  about: 'Each level of bot against the one below, in every game. Takes the matches for each line.',
  limitMinutes: () => 120,
  async run({ numbers, quick }) {
    const rows: Row[] = [];
    for (const game of games) {
      for (const { players, usual, except } of PAIRINGS) {
        const series = except?.[game.id] ?? usual;
        const matches = Math.ceil(numbers[0] ?? (quick ? 4 : series.matches));
        rows.push(await measure(game, players, { ...series, matches }));
      }
    }
    return { rows, note: 'Default options, seats rotated. In brackets, 95% intervals.' };
  },
};
