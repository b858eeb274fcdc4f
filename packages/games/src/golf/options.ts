// The house rules, and how they depend on one another.
import { added, choice, dependent, range, toggle } from '@facedown/engine';
import type { Dependence, OptionSpec, OptionSpecs, OptionValue } from '@facedown/engine';
import { LINE_KINDS } from './lines.ts';
import type { Lines, Rules } from './schema.ts';
import type { GolfOptions } from './state.ts';
import { RANK_VALUES, type ValueOption } from './values.ts';

/** The defaults that differ between the games. */
export interface Usual extends Pick<
  Rules,
  'jokers' | 'mustSwapDiscard' | 'flipOnDiscard' | 'lastLap' | 'openingFlips' | 'swapFaceUp' | 'blockBonus'
> {
  /** Those that the game offers. The first is its default. */
  readonly lines: readonly [Lines, ...Lines[]];
}

const MOST_POINTS = 25;
const PLAY_TO = { min: 25, max: 500, offered: [25, 50, 75, 100, 150, 200, 300, 500] };

/** An option that came after the first release. Its default is how matches were played until then. */
function later<V extends OptionValue>(
  spec: OptionSpec<V>,
  dependence: Dependence<GolfOptions> = {},
): OptionSpec<V> {
  const anySeatCount = 2;
  return added(dependent(spec, dependence), { before: spec.fallback(anySeatCount) });
}

function oneOf<const V extends OptionValue>(values: readonly V[], usual: V): OptionSpec<V> {
  return choice(usual, ...values.filter((value) => value !== usual));
}

/** An option of which this game has only one value. */
function fixed<V extends OptionValue>(value: V): OptionSpec<V> {
  return later(choice(value), { applies: () => false });
}

/** The lobby offers round totals, but any in the range is taken. */
function playTo(): OptionSpec<number> {
  const { min, max, offered } = PLAY_TO;
  return {
    ...choice(0, ...offered),
    read: (input, seatCount) => (input === 0 ? { value: 0 } : range(min, max, min).read(input, seatCount)),
  };
}

function valueOptions(): OptionSpecs<Pick<GolfOptions, ValueOption>> {
  const specs = Object.values(RANK_VALUES).map(({ option, usual }) => {
    const spec = dependent(range(-MOST_POINTS, MOST_POINTS, usual), {
      applies: ({ jokers }: GolfOptions) => jokers || option !== 'jokerValue',
    });
    // The first release had these two, and every record names them.
    return [option, option === 'twoValue' || option === 'jokerValue' ? spec : later(spec)];
  });
  return Object.fromEntries(specs);
}

function hasNegativeCards(options: GolfOptions): boolean {
  return Object.values(RANK_VALUES).some(
    ({ option }) => options[option] < 0 && (options.jokers || option !== 'jokerValue'),
  );
}

function matchesColumns({ lines }: GolfOptions): boolean {
  return LINE_KINDS[lines].includes('column');
}

/** These change what a hole scores and when the match ends, but no move. */
export const SCORING_OPTIONS: readonly (keyof GolfOptions)[] = [
  ...Object.values(RANK_VALUES).map(({ option }) => option),
  'oneEyedJacks',
  'lines',
  'matchedNegatives',
  'blockBonus',
  'outPenalty',
  'outBonus',
  'playTo',
];

/** `staysDown` is for the game in which cards are looked at and remembered, not turned up. */
export function optionsOf(usual: Usual, { staysDown }: Pick<Rules, 'staysDown'>): OptionSpecs<GolfOptions> {
  return {
    holes: dependent(range(1, 18, 9), { applies: (options: GolfOptions) => options.playTo === 0 }),
    playTo: later(playTo()),
    jokers: toggle({ on: usual.jokers }),
    ...valueOptions(),
    oneEyedJacks: later(toggle({ on: false }), { applies: ({ jackValue }) => jackValue !== 0 }),
    lines: later(choice(...usual.lines)),
    matchedNegatives: later(choice('cancel', 'keep'), {
      applies: (options) => options.lines !== 'none' && hasNegativeCards(options),
    }),
    blockBonus: later(oneOf([0, -10, -20], usual.blockBonus), {
      applies: matchesColumns,
      // A game's own bonus lapses with its columns. One that the host has asked for could never be earned.
      conflict: (options) =>
        matchesColumns(options) || [0, usual.blockBonus].includes(options.blockBonus) ? undefined : 'lines',
    }),
    openingFlips: staysDown ? fixed(0) : later(range(0, 3, usual.openingFlips)),
    flipWhen: staysDown
      ? fixed('ownTurn')
      : later(choice('ownTurn', 'together'), { applies: ({ openingFlips }) => openingFlips > 0 }),
    memoryAid: staysDown ? toggle({ on: false }) : fixed(false),
    mustSwapDiscard: toggle({ on: usual.mustSwapDiscard }),
    swapFaceUp: later(toggle({ on: usual.swapFaceUp }), {
      applies: ({ flipOnDiscard, flipAsTurn }) => !staysDown || flipOnDiscard !== 'never' || flipAsTurn,
    }),
    flipOnDiscard: oneOf(['never', 'may', 'must', 'mustButLast'], usual.flipOnDiscard),
    flipAsTurn: later(toggle({ on: false })),
    knock: staysDown ? fixed(true) : later(toggle({ on: false })),
    lastLap: toggle({ on: usual.lastLap }),
    outPenalty: later(choice('none', 'plus10', 'double')),
    outBonus: later(choice(0, -5, -10)),
  };
}
