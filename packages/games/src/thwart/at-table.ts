import { added, dependent, range, toggle, type Game } from '@facedown/engine';
import { contractsIn, FREE_CARDS, handsAssured } from './deck.ts';
import { advance, lastRound, setup, turn } from './hands.ts';
import { legalMoves, readMove, refusal } from './moves.ts';
import { play } from './rules.ts';
import { OwnSchema, SharedSchema } from './schema.ts';
import type { Thwart, ThwartOptions } from './state.ts';
import { storedContractList } from './stored-list.ts';
import { exposed, own, progress, shared } from './views.ts';

const SECONDS_A_TURN = 12;
const SEATS = { min: 2, max: 8 };

/** A fuller table ends a hand in fewer laps: there are more groups to add to, and more players to go out. */
function usualTurns(seatCount: number): number {
  return 16 + 5 * seatCount;
}

function deckMayRunOut({ contracts, hands }: ThwartOptions): boolean {
  return handsAssured(contractsIn(contracts).length, SEATS.max) < hands;
}

/** Thwart without the reader of typed contract lists. It is all that the page of a table needs. */
export const thwartAtTable: Game<Thwart> = {
  id: 'thwart',
  rulesVersion: 1,
  seats: SEATS,
  options: {
    hands: range(1, 12, (seatCount) => (seatCount > 4 ? 5 : 7)),
    endWhenAllDown: toggle({ on: false }),
    freeScores: dependent(toggle({ on: true }), { applies: ({ freeCards }: ThwartOptions) => freeCards > 0 }),
    discardAfterPlay: toggle({ on: false }),
    contracts: storedContractList,
    freeCards: added(range(0, FREE_CARDS, FREE_CARDS), { before: FREE_CARDS }),
    reuseContracts: dependent(added(toggle({ on: false }), { before: false }), { applies: deckMayRunOut }),
  },
  short: { hands: 3 },
  presets: { noFreeCards: { freeCards: 0 } },
  optionsForAnyClient: ['freeCards'],
  keepsSecretsBetweenRounds: true,
  schema: { field: 'thwart', Shared: SharedSchema, Own: OwnSchema },
  eventFields: {
    dealt: ['round', 'discard'],
    free: ['seat'],
    drew: ['seat'],
    took: ['seat', 'card'],
    restocked: [],
    laidDown: ['seat', 'contract', 'groups'],
    added: ['seat', 'group', 'card', 'end'],
    discarded: ['seat', 'card'],
    wentOut: ['seat'],
    allDown: [],
    nothingToDraw: [],
    lapLimit: [],
    scored: ['scores'],
    deckSpent: [],
    contractsReused: [],
  },
  minutes: ({ hands }, seatCount) => Math.ceil((hands * usualTurns(seatCount) * SECONDS_A_TURN) / 60),
  allowsHints: () => true,
  loadBot: async () => (await import('./bot/index.ts')).bot,
  setup,
  turn,
  turnId: ({ round, turnsTaken }) => `${round} ${turnsTaken}`,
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
