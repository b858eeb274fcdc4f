import { useLayoutEffect, useState } from 'preact/hooks';
import { usePart } from '../../shared/browser/upgrade.ts';
import { withMessages } from '../../shared/words/locale.ts';
import type { Room } from '../room/room.ts';

/** A guest's lesson, which lasts while they wait for the same game. `Lesson` is set once it can be shown. */
export function useLobbyLesson(room: Room) {
  const [wanted, setWanted] = useState<string>();
  const { frame, table } = room.now;
  const isWaiting = !frame && !!room.me && !room.hosting;
  const isOn = isWaiting && wanted === table.game;
  useLayoutEffect(() => {
    if (!isOn) setWanted(undefined);
  }, [isOn]);
  const part = usePart(String(isOn), async () =>
    isOn ? withMessages(['lessons'], import('./LobbyLesson.tsx')) : undefined,
  );
  return {
    Lesson: part?.LobbyLesson,
    begin: isWaiting ? () => setWanted(table.game) : undefined,
    leave: () => setWanted(undefined),
  };
}
