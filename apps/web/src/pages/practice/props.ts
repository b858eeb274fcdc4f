import type { PracticeTable } from '@facedown/practice';
import type { InRoom } from '../../features/room/room.ts';

/** A component redraws with `table` only if it also reads `room.now`. */
export interface InPractice extends InRoom {
  readonly table: PracticeTable;
  readonly slot: string;
}
