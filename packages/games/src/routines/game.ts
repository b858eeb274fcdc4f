import { choice, range, seatOrRandom, toggle, type Game } from '@facedown/engine';
import { advance, lastRound, setup, turn } from './dealing.ts';
import { legalMoves, readMove, refusal } from './moves.ts';
import { play } from './rules.ts';
import { OwnSchema, SharedSchema } from './schema.ts';
import type { Routines } from './state.ts';
import { exposed, own, progress, shared } from './views.ts';

const USUAL_LAPS = 8;
const SECONDS_A_TURN = 15;

export const routines: Game<Routines> = {
  id: 'routines',
  rulesVersion: 1,
  seats: { min: 2, max: 7 },
  options: {
    games: range(1, 12, 1),
    guessPenalty: choice('choice', 'draw'),
    firstPlayer: seatOrRandom(),
    deductionAid: toggle({ on: false }),
  },
  short: { games: 1 },
  keepsSecretsBetweenRounds: true,
  schema: { field: 'routines', Shared: SharedSchema, Own: OwnSchema },
  eventFields: {
    dealt: ['game', 'opener', 'start'],
    played: ['seat', 'card', 'under', 'cell', 'lastCell'],
    drew: ['seat', 'penalty'],
    drewCard: ['card'],
    drawSkipped: ['seat', 'penalty'],
    kept: ['seat'],
    guessed: ['seat', 'target', 'routine', 'right'],
    gave: ['seat', 'target'],
    gaveCard: ['card'],
    renewed: ['seat', 'cause'],
    restocked: [],
    stalled: [],
    lapLimit: [],
    scored: ['scores'],
  },
  minutes: ({ games }, seatCount) => Math.ceil((games * USUAL_LAPS * seatCount * SECONDS_A_TURN) / 60),
  allowsHints: () => true,
  loadBot: async () => (await import('./bot/index.ts')).bot,
  setup,
  turn,
  turnId: ({ game, turnsTaken }) => `${game} ${turnsTaken}`,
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
