import type { Game, GameTypes } from '../game.ts';
import {
  combinationFault,
  defaultOptions,
  type OptionSpec,
  type Options,
  type OptionValue,
} from '../options.ts';
import { pick, type Rng } from '../rng.ts';
import { allSeats } from '../seats.ts';

/** The number of players nearest to `wanted` who can play with these options. None if the options conflict. */
export function seatCountFor<K extends GameTypes>(
  game: Game<K>,
  chosen: object,
  wanted: number,
): number | undefined {
  const counts = allSeats(game.seats.max + 1).slice(game.seats.min);
  return counts
    .toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))
    .find(
      (count) =>
        !combinationFault(game.options, { ...defaultOptions(game.options, count), ...chosen }, count),
    );
}

/** The settings together, less each one that conflicts with those before it. */
export function combined<K extends GameTypes>(game: Game<K>, settings: readonly object[]): Options {
  let options = {};
  for (const setting of settings) {
    const next = { ...options, ...setting };
    if (seatCountFor(game, next, game.seats.min) !== undefined) options = next;
  }
  return options;
}

function randomValue({ control }: OptionSpec, rng: Rng): OptionValue | undefined {
  if (control.kind === 'choice') return pick(control.values, rng);
  return control.kind === 'range' ? control.min + rng.int(control.max - control.min + 1) : undefined;
}

/** A playable combination, in which about half of the options are drawn at random. Those in `fixed` are as given. */
export function randomOptions<K extends GameTypes>(game: Game<K>, rng: Rng, fixed: object = {}): Options {
  const settings = rng.shuffle(Object.entries<OptionSpec>(game.options)).flatMap(([name, spec]) => {
    const value = randomValue(spec, rng);
    return value === undefined || name in fixed || rng.int(2) === 0 ? [] : [{ [name]: value }];
  });
  return combined(game, [fixed, ...settings]);
}
