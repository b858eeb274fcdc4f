// Where the learner is in a lesson. It follows from the table, so undoing a choice goes back an instruction.
import type { GameTypes } from '@facedown/engine';
import type { BoardContext } from '../../board/gameUi.ts';
import type { Instruction, Lesson } from '../../board/lesson.ts';

/** A game's own `Local`, and what a lesson keeps beside it until the next move. */
export interface Guided {
  readonly game: unknown;
  /** How many of this move's instructions with nothing to tap have been read. */
  readonly read: number;
  /** Wrong taps since the last right one. */
  readonly slips: number;
}

export type GuidedTable = BoardContext<GameTypes, Guided>;

/** The table as the game's own UI knows it. */
export function plainTable(table: GuidedTable): BoardContext {
  return { ...table, local: table.local.game };
}

/** Nothing during the rival's moves, or at the end. */
export function instructionAt({ steps }: Lesson, { step, local }: GuidedTable): Instruction | undefined {
  const all = steps[step]?.instructions ?? [];
  const toRead = all.filter(({ target }) => !target);
  return toRead[local.read] ?? all.findLast(({ target, when }) => target && (when?.(local.game) ?? true));
}
