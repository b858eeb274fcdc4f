// What a game supplies for its lesson: a fixed deal for two, and every move in it.
import type { GameTypes, Options } from '@facedown/engine';

/** One thing to read or to tap. */
export interface Instruction<Local = unknown> {
  /** The reason, in a sentence or two. */
  readonly why?: string;
  /** What to tap. Words between asterisks are stressed, and must be in the target's name for a screen reader. */
  readonly tap?: string;
  /** The id of that piece or action. An instruction with none is only read. */
  readonly target?: string;
  /** For a move's later taps: true once those before it have been made. */
  when?(local: Local): boolean;
}

export interface LessonStep<K extends GameTypes = GameTypes, Local = unknown> {
  /** The learner has seat 0, and the rival seat 1. */
  readonly seat: 0 | 1;
  readonly move: K['move'];
  /** For the learner's moves, in order. The lesson begins at the first step that has some. */
  readonly instructions?: readonly Instruction<Local>[];
}

export interface Lesson<K extends GameTypes = GameTypes, Local = unknown> {
  readonly game: string;
  /** Only the length of the match, so that the usual rules are taught. */
  readonly options: Options;
  /** Any text. The shuffle is made from it. */
  readonly seed: string;
  /** From the deal to the end of the match. */
  readonly steps: readonly LessonStep<K, Local>[];
  /** Shown under the winner: how a whole match is won. */
  readonly summary: string;
}
