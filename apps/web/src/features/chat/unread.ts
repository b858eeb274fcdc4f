import type { Notice } from '@facedown/client';
import { draftOf } from '../../shared/stored/drafts.ts';
import type { Room } from '../room/room.ts';
import { isIgnored } from './hearing.tsx';

/**
 * Lines have no ids, and come anew after a reconnection or a reload. So the browser keeps a short hash of each line
 * that it has shown, and finds where those end among the present ones.
 */
function linesOf({ now }: Room): { notice: Notice; print: string }[] {
  return now.notices.flatMap((notice) =>
    notice.kind === 'said'
      ? { notice, print: `;${notice.by.id},${notice.text.length},${notice.text.charCodeAt(0)}` }
      : [],
  );
}

const printOf = (lines: readonly { print: string }[]): string => lines.map(({ print }) => print).join('');
const readIn = ({ remote }: Room) => draftOf(`read.${remote.code || remote.watchKey}`, 'localStorage');

/** What others have said since the end of the chat was last in view. */
export function unreadLines(room: Room): Notice[] {
  const lines = linesOf(room);
  const read = readIn(room).value ?? '';
  let count = lines.length;
  while (!read.endsWith(printOf(lines.slice(0, count)))) count--;
  return lines
    .slice(count)
    .map(({ notice }) => notice)
    .filter((notice) => notice.by.id !== room.now.member && !isIgnored(room, notice));
}

export function markRead(room: Room): void {
  readIn(room).value = printOf(linesOf(room));
}
