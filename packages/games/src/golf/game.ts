import type { EventFields, Game } from '@facedown/engine';
import { advance, lastRound, MOST_HOLES, setup, turn } from './holes.ts';
import { legalMoves, readMove, refusal } from './moves.ts';
import { optionsOf, SCORING_OPTIONS, type Usual } from './options.ts';
import { isOpeningTogether } from './reading.ts';
import { play } from './rules.ts';
import { OwnSchema, SharedSchema, type Rules } from './schema.ts';
import type { Event, Golf, GolfOptions } from './state.ts';
import { exposed, own, progress, shared } from './views.ts';

interface Variant extends Pick<Rules, 'rows' | 'columns' | 'staysDown'> {
  readonly id: string;
  /** For up to four players, and for more. */
  readonly decks: readonly [number, number];
  readonly usual: Usual;
  readonly presets: Readonly<Record<string, Partial<GolfOptions>>>;
  readonly usualLaps: number;
  /** It came after the first release. */
  readonly isAdded?: boolean;
}

const SECONDS_A_TURN = 9;
/** About what the highest total grows by in a hole. */
const POINTS_A_HOLE = 15;

const eventFields: EventFields<Event> = {
  dealt: ['hole', 'discard'],
  flipped: ['seat', 'slot', 'card'],
  drew: ['seat'],
  took: ['seat', 'card'],
  swapped: ['seat', 'slot', 'card', 'out'],
  discarded: ['seat', 'card'],
  restocked: [],
  wentOut: ['seat'],
  turnedUp: ['seat'],
  lapLimit: [],
  scored: ['scores'],
  lookEnded: ['seat'],
  kept: ['seat', 'slot', 'out'],
  knocked: ['seat'],
};

function likelyHoles({ holes, playTo }: GolfOptions): number {
  return playTo === 0 ? holes : Math.min(MOST_HOLES, Math.ceil(playTo / POINTS_A_HOLE));
}

function golf({ id, decks, usual, presets, usualLaps, isAdded = false, ...fixed }: Variant): Game<Golf> {
  return {
    id,
    rulesVersion: 1,
    seats: { min: 2, max: 8 },
    options: optionsOf(usual, fixed),
    short: { holes: 3 },
    presets,
    schema: {
      field: 'golf',
      Shared: SharedSchema,
      Own: OwnSchema,
      emptyInOwn: fixed.staysDown ? [] : ['look', 'marks'],
    },
    eventFields,
    ...(fixed.staysDown && { fleetingFields: ['card', 'out', 'discard'] }),
    minutes: (options, seatCount) =>
      Math.ceil((likelyHoles(options) * usualLaps * seatCount * SECONDS_A_TURN) / 60),
    needsLaterClient: ({ flipOnDiscard }) => isAdded || flipOnDiscard === 'mustButLast',
    optionsForAnyClient: SCORING_OPTIONS,
    // The coach forgets nothing, so its advice would tell a player what they had seen.
    allowsHints: ({ memoryAid }) => !fixed.staysDown || memoryAid,
    loadBot: async () => (await import('./bot/index.ts')).bot,
    setup(options, seatCount) {
      const holes = options.playTo === 0 ? options.holes : MOST_HOLES;
      // Node 20 gives each object that starts with a spread and then gains a field a hidden class of its own.
      return setup({ decks: decks[seatCount > 4 ? 1 : 0], ...fixed, ...options, holes }, seatCount);
    },
    turn,
    turnId: (state) => `${state.hole} ${isOpeningTogether(state) ? 'opening' : state.turnsTaken}`,
    play,
    advance,
    lastRound,
    shared,
    own,
    progress,
    exposed,
    readMove,
    refusal,
    legalMoves,
  };
}

const SIX_CARD: Variant = {
  id: 'golf6',
  rows: 2,
  columns: 3,
  staysDown: false,
  decks: [1, 2],
  usual: {
    jokers: true,
    lines: ['columns', 'none'],
    blockBonus: 0,
    openingFlips: 2,
    swapFaceUp: true,
    mustSwapDiscard: false,
    flipOnDiscard: 'never',
    lastLap: true,
  },
  presets: {
    minusTwos: { twoValue: -2, jokers: false, mustSwapDiscard: true },
    notTooSoon: { outPenalty: 'double' },
  },
  usualLaps: 6,
};

export const golf6 = golf(SIX_CARD);

export const golf9 = golf({
  ...SIX_CARD,
  id: 'golf9',
  rows: 3,
  decks: [2, 3],
  usual: { ...SIX_CARD.usual, lines: ['columns', 'rows', 'all', 'none'], mustSwapDiscard: true },
  presets: { ...SIX_CARD.presets, anyLine: { openingFlips: 3, lines: 'all' } },
  usualLaps: 10,
});

export const golfSudden = golf({
  ...SIX_CARD,
  id: 'golf-sudden',
  usual: { ...SIX_CARD.usual, openingFlips: 0, swapFaceUp: false, lastLap: false },
  usualLaps: 7,
});

export const golf4 = golf({
  ...SIX_CARD,
  id: 'golf4',
  isAdded: true,
  columns: 2,
  staysDown: true,
  decks: [1, 1],
  usual: {
    ...SIX_CARD.usual,
    jokers: false,
    lines: ['none', 'columns', 'rows', 'anyPair'],
    openingFlips: 0,
    mustSwapDiscard: true,
  },
  usualLaps: 5,
});

export const golf8 = golf({
  ...SIX_CARD,
  id: 'golf8',
  isAdded: true,
  columns: 4,
  decks: [2, 3],
  usual: { ...SIX_CARD.usual, blockBonus: -10, mustSwapDiscard: true, flipOnDiscard: 'mustButLast' },
  usualLaps: 8,
});
