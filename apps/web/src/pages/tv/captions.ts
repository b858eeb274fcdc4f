// The two lines that are always over and under the cards.
import type { BoardContext, GameUi } from '../../board/gameUi.ts';
import { linesOf } from '../../board/journal.ts';
import { pausedLine, promptLine } from '../../board/lines.ts';
import { sentences } from '../../shared/words/grammar.ts';

/** What two lines under the cards can hold. */
const MOST_LETTERS = 190;

export function turnLine(ui: GameUi, table: BoardContext, { paused }: { readonly paused: boolean }): string {
  return paused && !table.result ? pausedLine(table) : promptLine(ui, table);
}

/** As many whole sentences of this step as fit, or if it has none, the latest of `earlier`. */
export function lastMoveLine(ui: GameUi, table: BoardContext, earlier: readonly string[]): string {
  const [first = earlier.at(-1) ?? '', ...rest] = linesOf(ui, [table]);
  let text = first;
  for (const line of rest) {
    if (text.length + line.length >= MOST_LETTERS) break;
    text = sentences(text, line);
  }
  return text;
}
