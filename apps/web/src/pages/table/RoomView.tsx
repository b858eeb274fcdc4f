import type { TableClient } from '@facedown/client';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ErrorPage, Waiting } from '../../shared/ui/MessagePage.tsx';
import { Overdue } from '../../shared/ui/Overdue.tsx';
import { usePart } from '../../shared/browser/upgrade.ts';
import { spoken, withMessages } from '../../shared/words/locale.ts';
import { useSpeaker } from '../../board/sound/speaker.ts';
import { isWide, wantsSide } from '../../features/chat/docking.ts';
import { hear } from '../../features/chat/hearing.tsx';
import { listingOf, loadUi } from '../../games/index.ts';
import { useLobbyLesson } from '../../features/lessons/useLobbyLesson.ts';
import { Claims } from '../../features/lobby/Claims.tsx';
import { Lobby } from '../../features/lobby/Lobby.tsx';
import { CatchUp } from '../../features/play/CatchUp.tsx';
import { Play } from '../../features/play/Play.tsx';
import { Room } from '../../features/room/room.ts';
import './room.css';
import { RoomBar } from './RoomBar.tsx';
import { Toasts } from '../../features/room/Toasts.tsx';
import { startEffects } from './effects.ts';

interface Props {
  readonly remote: TableClient;
  /** The screen for a connection that will not come back. */
  readonly ended: (code: string) => ComponentChildren;
}

/** A table that this page has got into: its lobby or its match, under one bar. */
export function RoomView({ remote, ended }: Props) {
  const room = useMemo(() => new Room(remote), [remote]);
  const { table, frame, seat } = room.now;
  const ui = usePart(table.game, () => loadUi(table.game));
  const { Lesson, begin, leave } = useLobbyLesson(room);
  const { followsReplay } = room;
  const hasBoard = !!frame || followsReplay;
  const hasSide = hasBoard && isWide.value && wantsSide.value;
  const together = usePart(String(followsReplay), async () =>
    followsReplay ? withMessages(['replay'], import('./Together.tsx')) : undefined,
  );
  const side = usePart(String(hasSide), async () =>
    hasSide ? withMessages(['chatSheet'], import('../../features/chat/SidePanel.tsx')) : undefined,
  );
  // A tap in the lobby is enough to let the first turn be heard.
  useSpeaker();

  useLayoutEffect(() => {
    const stopEffects = startEffects(room);
    const stopHearing = remote.onNotice((notice) => hear(room, notice));
    return () => {
      stopHearing();
      stopEffects();
    };
  }, [room]);

  useLayoutEffect(() => {
    if (!room.chatOpen.value) room.hide();
  }, [table.match, table.phase === 'lobby']);

  if (room.leaving) return <Waiting />;
  if (remote.ended) return <>{ended(remote.ended)}</>;
  if (!listingOf(table.game)) return <ErrorPage code="unknown-game" />;
  if (Lesson) {
    return (
      <Lesson room={room} ui={ui} onLeave={leave}>
        {room.sheet.value ?? <Toasts room={room} />}
        <Claims room={room} />
      </Lesson>
    );
  }
  return (
    <div
      class={`screen ${hasBoard ? 'fitted' : ''} ${hasSide ? 'with-side' : ''}`}
      data-screen={followsReplay ? 'together' : frame ? 'play' : 'lobby'}
      data-phase={table.phase}
    >
      <RoomBar room={room} ui={ui} />
      <main>
        {followsReplay ? (
          together ? (
            <together.Together room={room} />
          ) : (
            <Overdue />
          )
        ) : frame ? (
          ui ? (
            <Play key={`${frame.match} ${seat}`} room={room} ui={ui} first={frame} />
          ) : (
            <Overdue />
          )
        ) : (
          <Lobby room={room} ui={ui} onLearn={begin} />
        )}
        <CatchUp room={room} ui={ui} />
        {room.sheet.value ?? <Toasts room={room} />}
        <Claims room={room} />
      </main>
      {hasSide && (
        <aside class="side-panel" aria-label={spoken('room').side}>
          {side && <side.SidePanel room={room} ui={ui} />}
        </aside>
      )}
    </div>
  );
}
