import { allSeats, at, type Contender } from '../../packages/engine/src/index.ts';
import { seatCountFor } from '../../packages/engine/src/testing/combinations.ts';
import { games } from '../../packages/games/src/index.ts';
import type { Row } from '../harness/figures.ts';
import { measure, SEED } from './levels.ts';
import type { Scenario } from './scenario.ts';

interface Pairing {
  /** The first is the one that is measured. They sit in alternate seats. */
  readonly pair: readonly [Contender, Contender];
  readonly target: number;
  readonly matches: number;
  /** By game, or by game and preset, as in `'skru teams'`. */
  readonly except?: Readonly<Record<string, number>>;
}

const PAIRINGS: readonly Pairing[] = [
  {
    pair: ['normal', 'random'],
    target: 0.9,
    matches: 200,
    except: { golf6: 100, golf9: 100, 'golf-sudden': 100, golf4: 100, golf8: 100, thwart: 100 },
  },
  {
    pair: ['hard', 'normal'],
    target: 0.58,
    matches: 200,
    except: {
      golf6: 60,
      golf9: 50,
      'golf9 anyLine': 40,
      'golf-sudden': 1000,
      golf4: 400,
      'golf4 notTooSoon': 60,
      golf8: 50,
      'skru teams': 160,
      thwart: 600,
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
        for (const { pair, target, matches, except } of PAIRINGS) {
          const usual = except?.[`${game.id} ${name}`] ?? except?.[game.id] ?? matches;
          const players = seats.map((seat) => at(pair, seat % 2));
          const count = Math.ceil(numbers[0] ?? (quick ? 4 : usual));
          rows.push({ Preset: name, ...(await measure(game, { players, target }, count, options)) });
        }
      }
    }
    return { rows, note: `The fewest players, seats rotated, seed "${SEED}". In brackets, 95% intervals.` };
  },
};
