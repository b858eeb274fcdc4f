import type { RemoteTable } from '@facedown/client';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ErrorPage, Waiting } from '../app/MessagePage.tsx';
import { Overdue } from '../app/Overdue.tsx';
import { usePart } from '../app/upgrade.ts';
import { useSpeaker } from '../board/speaker.ts';
import { hear } from '../chat/hearing.tsx';
import { coverOf, loadFront } from '../games/index.ts';
import { useOwnPlaceOffer } from '../lobby/HandOver.tsx';
import { Lobby } from '../lobby/Lobby.tsx';
import { Play } from '../play/Play.tsx';
import { Room } from './room.ts';
import './room.css';
import { RoomBar } from './RoomBar.tsx';
import { Toasts } from './Toasts.tsx';
import { attend } from './effects.ts';

interface Props {
  readonly remote: RemoteTable;
  /** The screen for a connection that will not come back. */
  readonly ended: (code: string) => ComponentChildren;
}

/** A table that this page has got into: its lobby or its match, under one bar. */
export function RoomView({ remote, ended }: Props) {
  const room = useMemo(() => new Room(remote), [remote]);
  const [dealing, setDealing] = useState(false);
  const { table, frame, seat } = room.now;
  const front = usePart(table.game, () => loadFront(table.game));
  // A tap in the lobby is enough to let the first turn be heard.
  useSpeaker();
  useOwnPlaceOffer(room);

  useLayoutEffect(() => {
    const attendance = attend(room);
    const stopHearing = remote.onNotice((notice) => hear(room, notice));
    setDealing(attendance.dealing !== undefined);
    void attendance.dealing?.then(() => setDealing(false));
    return () => {
      stopHearing();
      attendance.stop();
    };
  }, [room]);

  useLayoutEffect(() => {
    if (!room.chatOpen.value) room.hide();
  }, [table.match, table.phase === 'lobby']);

  if (room.leaving || (dealing && !frame)) return <Waiting />;
  if (remote.ended) return <>{ended(remote.ended)}</>;
  if (!coverOf(table.game)) return <ErrorPage code="unknown-game" />;
  return (
    <div
      class={frame ? 'screen fitted' : 'screen'}
      data-screen={frame ? 'play' : 'lobby'}
      data-phase={table.phase}
    >
      <RoomBar room={room} front={front} />
      <main>
        {frame ? (
          front ? (
            <Play key={`${frame.match} ${seat}`} room={room} front={front} first={frame} />
          ) : (
            <Overdue />
          )
        ) : (
          <Lobby room={room} front={front} />
        )}
        {room.sheet.value ?? <Toasts room={room} />}
      </main>
    </div>
  );
}
