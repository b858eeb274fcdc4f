import type { Notice } from '@facedown/client';
import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { markChatRead, places } from '../../shared/stored/places.ts';
import { keep, recall } from '../../shared/stored/storage.ts';
import type { Room } from '../room/room.ts';

/** A line of chat, as its id and its speaker. */
type Said = readonly [id: number, member: number];

/** Rises with the stored mark, so that whatever counts unread lines is drawn again. */
const marksMade = signal(0);

/** The id of the oldest stored notice among these. With none, nothing is stored. */
export function firstId(notices: readonly Notice[]): number {
  return notices.find(({ id }) => id !== undefined)?.id ?? 0;
}

function saidIn(notices: readonly Notice[]): Said[] {
  return notices.flatMap(({ kind, id, by }) => (kind === 'said' && id ? [[id, by.id] as const] : []));
}

/** A spectator has no place to keep a mark with, so theirs lasts as long as the tab. */
function storedMark({ remote }: Room): number {
  void marksMade.value;
  const mark = remote.token
    ? places().find(({ token }) => token === remote.token)?.chatRead
    : recall(`chatRead.${remote.watchKey}`, 'sessionStorage');
  return typeof mark === 'number' ? mark : 0;
}

/** Whoever wrote a line had read up to it, on whichever device. */
function readUpTo(room: Room, said: readonly Said[]): number {
  const [own = 0] = said.findLast(([, member]) => member === room.now.member) ?? [];
  return Math.max(storedMark(room), own);
}

function unreadIn(room: Room, said: readonly Said[]): number[] {
  const read = readUpTo(room, said);
  return said.flatMap(([id, member]) => (id > read && !room.ignored.value.includes(member) ? id : []));
}

/** The ids of what others have said since the end of the chat was last in view. */
export function unreadAmong(room: Room, notices: readonly Notice[]): number[] {
  return unreadIn(room, saidIn(notices));
}

/** Whether lines older than the latest few may be unread. */
export function isFarBehind(room: Room): boolean {
  const { notices } = room.now;
  return notices[0]?.kind !== 'clearedChat' && firstId(notices) > readUpTo(room, saidIn(notices)) + 1;
}

/** The count for the bar. The server is asked only for what the latest lines cannot tell. */
export function useUnreadCount(room: Room): number {
  const { notices, connected } = room.now;
  const first = firstId(notices);
  const isBehind = isFarBehind(room);
  const [index, setIndex] = useState<readonly Said[]>([]);
  useEffect(() => {
    if (!isBehind) return setIndex([]);
    let isWanted = true;
    // If this fails, the latest lines are still counted.
    if (connected)
      room.remote.chatIndex().then(
        (found) => isWanted && setIndex(found),
        () => {},
      );
    return () => void (isWanted = false);
  }, [isBehind, connected, first]);
  const earlier = isBehind ? index.filter(([id]) => id < first) : [];
  return unreadIn(room, [...earlier, ...saidIn(notices)]).length;
}

export function markRead(room: Room, notices: readonly Notice[]): void {
  const { token, watchKey } = room.remote;
  const last = notices.findLast(({ id }) => id !== undefined)?.id ?? 0;
  if (last <= storedMark(room)) return;
  if (token) markChatRead(token, last);
  else keep(`chatRead.${watchKey}`, last, 'sessionStorage');
  marksMade.value++;
}
