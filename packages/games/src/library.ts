// What `facedown/rules` offers: the games, and enough of the engine to play, replay and check them without a server.
export * from './index.ts';
export { allowedMove, apply, begin, eventsFor, resolveOptions, seatView, viewOf } from '@facedown/engine';
export {
  readRecord,
  RecordFault,
  Refusal,
  replay,
  seededRng,
  selfPlay,
  verifyRecord,
} from '@facedown/engine';
export type {
  Bot,
  Game,
  GameEvent,
  Level,
  MatchRecord,
  Move,
  Position,
  Result,
  View,
} from '@facedown/engine';
