export { golf4, golf6, golf8, golf9, golfSudden } from './game.ts';
export { linesOf, type Line, type LineKind } from './lines.ts';
export type { Move } from './moves.ts';
export {
  countDown,
  flipsOwed,
  gridsInView,
  isOpeningTogether,
  markedGrids,
  nearestSlots,
} from './reading.ts';
export type { Reason } from './reasons.ts';
export type { Face, Own, Phase, Rules, Shared } from './schema.ts';
export {
  COLUMNS,
  columnScore,
  columnsOf,
  inColumns,
  isMatched,
  itemise,
  scoreGrid,
  scoreHole,
  visibleScore,
} from './score.ts';
export type { GridScore, HoleScore, Scoring } from './score.ts';
export type { Code, Event, Golf, GolfOptions } from './state.ts';
export { cardValue, RANK_VALUES, type ValueOption } from './values.ts';
