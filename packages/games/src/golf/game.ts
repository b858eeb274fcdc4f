import { choice, range, toggle, type Game } from '@facedown/engine';
import { advance, lastRound, setup, turn } from './holes.ts';
import { legalMoves, readMove, refusal } from './moves.ts';
import { play } from './rules.ts';
import { OwnSchema, SharedSchema, type Rules } from './schema.ts';
import type { Golf } from './state.ts';
import { exposed, own, progress, shared } from './views.ts';

interface Variant extends Pick<
  Rules,
  'rows' | 'decks' | 'openingFlips' | 'swapFaceUp' | 'mustSwapDiscard' | 'lastLap'
> {
  readonly id: string;
  readonly usualLaps: number;
}

const SECONDS_A_TURN = 9;

function golf({ id, usualLaps, mustSwapDiscard, lastLap, ...fixed }: Variant): Game<Golf> {
  return {
    id,
    rulesVersion: 1,
    seats: { min: 2, max: 8 },
    options: {
      holes: range(1, 18, 9),
      twoValue: choice(2, -2),
      jokers: toggle({ on: true }),
      jokerValue: choice(-2, -5),
      mustSwapDiscard: toggle({ on: mustSwapDiscard }),
      flipOnDiscard: choice('never', 'may', 'must'),
      lastLap: toggle({ on: lastLap }),
    },
    short: { holes: 3 },
    schema: { field: 'golf', Shared: SharedSchema, Own: OwnSchema },
    eventFields: {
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
    },
    minutes: ({ holes }, seatCount) => Math.ceil((holes * usualLaps * seatCount * SECONDS_A_TURN) / 60),
    allowsHints: () => true,
    loadBot: async () => (await import('./bot/index.ts')).bot,
    setup: (options, seatCount) =>
      setup({ ...fixed, ...options, decks: fixed.decks + (seatCount > 4 ? 1 : 0) }, seatCount),
    turn,
    turnId: ({ hole, turnsTaken }) => `${hole} ${turnsTaken}`,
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
  decks: 1,
  openingFlips: 2,
  swapFaceUp: true,
  mustSwapDiscard: false,
  lastLap: true,
  usualLaps: 6,
};

export const golf6 = golf(SIX_CARD);

export const golf9 = golf({
  ...SIX_CARD,
  id: 'golf9',
  rows: 3,
  decks: 2,
  mustSwapDiscard: true,
  usualLaps: 10,
});

export const golfSudden = golf({
  ...SIX_CARD,
  id: 'golf-sudden',
  openingFlips: 0,
  swapFaceUp: false,
  lastLap: false,
  usualLaps: 7,
});
