export { withAllAdditions } from './additions.ts';
export type { Reason } from './bot/reasons.ts';
export { isWild, sortHand } from './cards.ts';
export { needsOf, type Need } from './contract.ts';
export { CONTRACTS, contractsIn, FREE_CARDS, handsAssured } from './deck.ts';
export { thwart } from './game.ts';
export { endsFor, groupFault, needOf, runStart, type End, type GroupFault } from './groups.ts';
export { readContractList, type ListCause } from './list.ts';
export { discardable } from './moves.ts';
export { LINE_END, readListLines, type ListLine } from './reader/lines.ts';
export type { Action, Ending, Group, Own, Phase, PlayerView, Rules, Shared } from './schema.ts';
export { progressToward, solve, type ContractProgress } from './solver/solve.ts';
export {
  NO_PLAY,
  placesFor,
  proposeLayDown,
  previewPlay,
  previewPlay as stage,
  withAddition,
  withoutAddition,
  type PlayFault,
  type PlayPreview,
  type PlayPreview as Staged,
} from './preview.ts';
export { LIST_LIMITS } from './stored-list.ts';
export { cardsWon } from './state.ts';
export type { Addition, Code, Event, Move, Play, Thwart, ThwartOptions } from './state.ts';
