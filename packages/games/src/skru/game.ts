import { choice, range, toggle, type Game } from '@facedown/engine';
import { eventFields } from './events.ts';
import { legalMoves } from './legal.ts';
import { MOST_SEATS, readMove } from './moves.ts';
import { refusal } from './refusal.ts';
import { advance, lastRound, setup, turn } from './rounds.ts';
import { play } from './rules.ts';
import { OwnSchema, SharedSchema } from './schema.ts';
import type { Skru } from './state.ts';
import { exposed, own, progress, shared } from './views.ts';

const USUAL_LAPS = 6;
const SECONDS_A_TURN = 10;

export const skru: Game<Skru> = {
  id: 'skru',
  rulesVersion: 1,
  seats: { min: 2, max: MOST_SEATS },
  options: {
    rounds: range(1, 10, 5),
    callAfter: choice('threeLaps', 'threeTurns'),
    doubleLastRound: toggle({ on: false }),
    shieldCaller: toggle({ on: false }),
    memoryAid: toggle({ on: false }),
  },
  short: { rounds: 2 },
  schema: { field: 'skru', Shared: SharedSchema, Own: OwnSchema },
  eventFields,
  fleetingFields: ['card', 'out', 'penalty', 'centre'],
  minutes: ({ rounds }, seatCount) => Math.ceil((rounds * USUAL_LAPS * seatCount * SECONDS_A_TURN) / 60),
  // The coach forgets nothing, so its advice would tell a player what they had seen.
  allowsHints: ({ memoryAid }) => memoryAid,
  loadBot: async () => (await import('./bot/index.ts')).bot,
  setup,
  turn,
  turnId: ({ round, phase, turnsTaken }) => `${round} ${phase === 'opening' ? phase : turnsTaken}`,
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
