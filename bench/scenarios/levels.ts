import { allSeats, arenaMatch, at, standings } from '../../packages/engine/src/index.ts';
import type { Contender, Game, Interval } from '../../packages/engine/src/index.ts';
import { games } from '../../packages/games/src/index.ts';
import type { Row } from '../harness/figures.ts';
import type { Scenario } from './scenario.ts';

/** Kept for the manual's figures: tune on any other. */
export const SEED = 'held-out';

interface Pairing {
  /** The first is the one that is measured. */
  readonly players: readonly Contender[];
  /** The share of matches that it has to win. */
  readonly target: number;
  readonly matches: number;
  /** By game: fewer where a match is slow, and more where the levels are close. */
  readonly except?: Readonly<Record<string, number>>;
}

export const PAIRINGS: readonly Pairing[] = [
  { players: ['normal', 'random'], target: 0.9, matches: 200 },
  { players: ['normal', 'easy'], target: 0.65, matches: 1000, except: { golf8: 200 } },
  {
    players: ['hard', 'normal'],
    target: 0.6,
    matches: 1000,
    except: { golf9: 200, golf4: 600, golf8: 80, skru: 300, 'golf-sudden': 4000 },
  },
  // At a full table the target is only to beat an even share.
  {
    players: ['hard', 'normal', 'normal', 'normal'],
    target: 0.25,
    matches: 400,
    except: { golf6: 150, golf9: 80, golf4: 200, golf8: 40, skru: 150 },
  },
];

export function withInterval(mean: number, [low, high]: Interval, digits: number, scale = 1): string {
  const show = (value: number): string => (value * scale).toFixed(digits);
  return `${show(mean)} (${show(low)} to ${show(high)})`;
}

export async function measure(
  game: Game,
  { players, target }: Pick<Pairing, 'players' | 'target'>,
  matches: number,
  options: object = {},
): Promise<Row> {
  const fixture = { game, bot: await game.loadBot(), players, options, seed: SEED };
  const table = standings(
    players,
    allSeats(matches).map((number) => arenaMatch(fixture, number)),
  );
  const { winRate, winRateInterval } = at(table, 0);
  return {
    Game: game.id,
    Bots: players.join(','),
    Matches: matches,
    'First wins, %': withInterval(winRate, winRateInterval, 1, 100),
    'Target, %': 100 * target,
    Clear: winRateInterval[0] > target ? 'yes' : 'NO',
    'Round scores': table.map(({ meanRoundScore }) => meanRoundScore.toFixed(2)).join(', '),
  };
}

export const levels: Scenario = {
  about: 'Each level of bot against the one below, in every game. Takes the matches for each line.',
  limitMinutes: () => 120,
  async run({ numbers, quick }) {
    const rows: Row[] = [];
    for (const game of games) {
      for (const pairing of PAIRINGS) {
        const usual = pairing.except?.[game.id] ?? pairing.matches;
        rows.push(await measure(game, pairing, Math.ceil(numbers[0] ?? (quick ? 4 : usual))));
      }
    }
    return { rows, note: `Default options, seats rotated, seed "${SEED}". In brackets, 95% intervals.` };
  },
};
