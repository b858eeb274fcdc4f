export { golf6, golf9, golfSudden } from './game.ts';
export type { Move } from './moves.ts';
export type { Reason } from './reasons.ts';
export type { Face, Own, Phase, Rules, Shared } from './schema.ts';
export { cardValue, COLUMNS, columnScore, columnsOf, isMatched, scoreGrid, visibleScore } from './score.ts';
export type { Code, Event, Golf, GolfOptions } from './state.ts';
