import type { PracticeTable } from '@facedown/practice';
import { useLayoutEffect } from 'preact/hooks';
import type { GameUi } from '../../board/gameUi.ts';
import { currentPerson } from '../../shared/stored/person.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { Room } from '../room/room.ts';
import { followResults, hasResult } from './follow.ts';
import { noteHint, wasHinted } from './results.ts';

/** Records this table's results. Call what it returns when a hint is shown. */
export function useResults(
  room: Room,
  table: PracticeTable,
  slot: string,
  ui: GameUi | undefined,
): () => void {
  const person = currentPerson.value;
  useLayoutEffect(() => ui && followResults(table, { person, slot }, ui.best), [table, ui]);
  return () => {
    if (!hasResult(table) || wasHinted(person, table.id)) return;
    noteHint(person, table.id, slot);
    room.toast('news', spoken('results').hintUsed);
  };
}
