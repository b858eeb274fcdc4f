export type { Reason } from './bot/reason.ts';
export {
  CARDS,
  cardValue,
  deckFor,
  isCard,
  powerOf,
  replicates,
  usesOf,
  type Card,
  type Power,
} from './cards.ts';
export type { Event } from './events.ts';
export { skru } from './game.ts';
export type { Move } from './moves.ts';
export {
  handsInView,
  isShielded,
  lapOf,
  lapsUntilCalls,
  markedHands,
  opponentsOf,
  othersOf,
  placesOf,
  turnsUntilCalls,
} from './reading.ts';
export { isAwaited, type Code } from './refusal.ts';
export type {
  Arrow,
  LastAction,
  LastAction as Deed,
  Face,
  Last,
  Own,
  Phase,
  Place,
  Rules,
  Shared,
} from './schema.ts';
export {
  handTotal,
  roundFactor,
  scoreDetails,
  scoreRound,
  type ScoreDetails,
  type ScoreRules,
  type Theft,
} from './score.ts';
export type { Skru } from './state.ts';
export { LAP_LIMIT } from './turns.ts';
