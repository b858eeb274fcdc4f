import { allSeats, at, type Contender } from '../../packages/engine/src/index.ts';
import { seatCountFor } from '../../packages/engine/src/testing/combinations.ts';
import { games } from '../../packages/games/src/index.ts';
import type { Row } from '../harness/figures.ts';
import { measure, type Series } from './levels.ts';
import type { Scenario } from './scenario.ts';

interface Pairing {
  /** The first is the one that is measured. They sit in alternate seats. */
  readonly pair: readonly [Contender, Contender];
  readonly usual: Series;
  /** By game, or by game and preset, as in `'skru teams'`. */
  readonly except?: Readonly<Record<string, Series>>;
}

const PAIRINGS: readonly Pairing[] = [
  { pair: ['normal', 'random'], usual: { matches: 100 }, except: { skru: { matches: 200 } } },
  {
    pair: ['hard', 'normal'],
    usual: { matches: 200 },
    except: {
      golf6: { matches: 60 },
      golf9: { matches: 50 },
      'golf9 anyLine': { matches: 40 },
      'golf-sudden': { matches: 1000, seed: 'held-out-3' },
      golf4: { matches: 400, seed: 'held-out-3' },
      'golf4 notTooSoon': { matches: 60 },
      golf8: { matches: 50 },
      'skru teams': { matches: 160 },
      thwart: { matches: 600 },
    },
  },
];

export const presets: Scenario = {
  about: 'Each level of bot against a lower one, in every preset. Takes the matches for each line.',
  limitMinutes: () => 120,
  async run({ numbers, quick }) {
    const rows: Row[] = [];
    for (const game of games) {
      for (const [name, options] of Object.entries(game.presets ?? {})) {
        const seats = allSeats(seatCountFor(game, options, game.seats.min) ?? game.seats.min);
        for (const { pair, usual, except } of PAIRINGS) {
          const series = except?.[`${game.id} ${name}`] ?? except?.[game.id] ?? usual;
          const players = seats.map((seat) => at(pair, seat % 2));
          const matches = Math.ceil(numbers[0] ?? (quick ? 4 : series.matches));
          rows.push({ Preset: name, ...(await measure(game, players, { ...series, matches }, options)) });
        }
      }
    }
    return { rows, note: 'The fewest players, seats rotated. In brackets, 95% intervals.' };
  },
};
