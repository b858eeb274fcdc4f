import { added, choice, dependent, range, toggle, type Game } from '@facedown/engine';
import { eventFields } from './events.ts';
import { legalMoves } from './legal.ts';
import { MOST_SEATS, readMove } from './moves.ts';
import { refusal } from './refusal.ts';
import { advance, lastRound, setup, turn } from './rounds.ts';
import { play } from './rules.ts';
import { OwnSchema, SharedSchema, type Rules } from './schema.ts';
import { sidesFor } from './sides.ts';
import type { Skru } from './state.ts';
import { exposed, own, progress, shared } from './views.ts';

const USUAL_LAPS = 6;
const SECONDS_A_TURN = 10;
const TEAM_SEAT_COUNTS = [4, 6, 8];

const addedToggle = added(toggle({ on: false }), { before: false });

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
    thief: addedToggle,
    teams: dependent<Rules, boolean>(addedToggle, {
      seatCounts: ({ teams }) => (teams ? TEAM_SEAT_COUNTS : undefined),
    }),
    replicas: added(choice<number>(2, 4), { before: 2 }),
    greenOnRed: addedToggle,
    wrongReplicate: added(choice('centre', 'stock'), { before: 'centre' }),
    callerWinsTies: addedToggle,
  },
  short: { rounds: 2 },
  presets: { thief: { thief: true }, teams: { teams: true } },
  optionsForAnyClient: ['replicas', 'greenOnRed', 'callerWinsTies'],
  schema: { field: 'skru', Shared: SharedSchema, Own: OwnSchema },
  eventFields,
  fleetingFields: ['card', 'out', 'penalty', 'centre'],
  minutes: ({ rounds }, seatCount) => Math.ceil((rounds * USUAL_LAPS * seatCount * SECONDS_A_TURN) / 60),
  sides: sidesFor,
  // The coach forgets nothing, so its advice would tell a player what they had seen.
  allowsHints: ({ memoryAid }) => memoryAid,
  loadBot: async () => (await import('./bot/index.ts')).bot,
  setup,
  turn,
  turnId: ({ round, phase, turnsTaken }) =>
    `${round} ${phase === 'opening' || phase === 'accuse' ? phase : turnsTaken}`,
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
