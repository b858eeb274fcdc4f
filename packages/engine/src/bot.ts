import type { GameTypes, SeatView } from './game.ts';
import type { Rng } from './rng.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** All that a bot is given: its seat's view, and what it has made of that seat's earlier views and events. */
export interface Knowledge<K extends GameTypes = GameTypes, Memory = unknown> {
  readonly view: SeatView<K>;
  readonly memory: Memory;
}

export interface BotMode {
  readonly level: Level;
  /** Standing in for a person: it leaves the decisions that cannot be taken back (a call, a guess) to people. */
  readonly covering: boolean;
}

export interface Advice<K extends GameTypes = GameTypes> {
  readonly move: K['move'];
  /** A code that the client words in one line. */
  readonly reason: string;
  /** How much worse the move that was played looks than this one, in the game's own measure; 0 if no worse. */
  readonly cost: number;
}

/**
 * A player made of pure functions. Its work is bounded by counts, never by a clock, so the same knowledge and
 * the same chance give the same move. Memory is plain data, since it is copied to worker threads.
 */
export interface Bot<K extends GameTypes = GameTypes, Memory = unknown> {
  /** The memory of a bot that has seen nothing. It may start at any step, as when it covers a seat. */
  readonly blank: Memory;
  /** Called for each step, with the view after it and the events that this seat heard. */
  observe(memory: Memory, view: SeatView<K>, events: readonly K['event'][]): Memory;
  choose(knowledge: Knowledge<K, Memory>, manner: BotMode, rng: Rng): K['move'];
  /** The coach's move, and what `played` cost beside it. */
  advise(knowledge: Knowledge<K, Memory>, rng: Rng, played?: K['move']): Advice<K>;
}
