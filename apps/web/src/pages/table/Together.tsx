import { allSeats } from '@facedown/engine';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { Board } from '../../board/Board.tsx';
import { useWakeLock } from '../../features/play/wakeLock.ts';
import type { InRoom, Room } from '../../features/room/room.ts';
import { RoomSheet } from '../../features/room/RoomSheet.tsx';
import { useSharedReplay, type ShownReplay } from '../../features/together/useSharedReplay.ts';
import { useBack } from '../../shared/browser/back.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { PlaybackControls } from '../replay/PlaybackControls.tsx';
import '../replay/replay.css';
import { viewName } from '../replay/viewName.ts';
import './together.css';

interface Props extends InRoom {
  readonly shown: ShownReplay;
}

function leaderLine(room: Room): string {
  const words = spoken('replay').together;
  if (room.hosting) return words.youLead;
  const { name = '', away = false } = room.member(room.now.table.host) ?? {};
  return (away ? words.away : words.leads)({ name: isolate(name) });
}

function Viewpoints({ room, shown: { match, viewpoint, feed, seek } }: Props) {
  return (
    <RoomSheet room={room} name="viewpoint" title={spoken('replay').view}>
      {(['all', 'spectator', ...allSeats(match.occupants.length)] as const).map((each) => (
        <Button
          key={each}
          id={`view-${each}`}
          pressed={each === viewpoint}
          onClick={() => {
            room.hide();
            seek(feed.current().step, each).catch((error: unknown) => room.refuse(error));
          }}
        >
          {viewName(each, match.occupants)}
        </Button>
      ))}
    </RoomSheet>
  );
}

function Controls({ room, shown: { feed, frame, last, seek } }: Props) {
  if (!room.hosting) {
    const label = spoken('replay').step({ step: frame.step, steps: last });
    return (
      <div class="transport" dir="ltr">
        <progress data-testid="replay-progress" max={last || 1} value={frame.step} aria-label={label} />
        <span class="muted together-step" aria-hidden="true">{`${frame.step}/${last}`}</span>
      </div>
    );
  }
  const goTo = (step: number): void => void seek(step).catch((error: unknown) => room.refuse(error));
  return <PlaybackControls feed={feed} last={last} seek={goTo} held={!room.now.connected} />;
}

function Shown({ room, shown }: Props) {
  const { match, options, feed, frame, viewpoint } = shown;
  const { game, ui, occupants } = match;
  useLayoutEffect(() => {
    room.replayed.value = { game, ui, occupants, frame };
    return () => void (room.replayed.value = undefined);
  }, [match, frame]);
  return (
    <Board
      key={viewpoint}
      game={game}
      ui={ui}
      options={options}
      feed={feed}
      occupants={occupants}
      quiet
      promptExtra={<Controls room={room} shown={shown} />}
    />
  );
}

function Waiting({ children }: { readonly children: ComponentChildren }) {
  return (
    <p class="together-waiting" role="status" data-testid="replay-waiting">
      {children}
    </p>
  );
}

/** The replay that the table is watching, in the place of its match or its lobby. */
export function Together({ room }: InRoom) {
  const words = spoken('replay');
  const shown = useSharedReplay(room.remote);
  const ready = shown?.state === 'ready' ? shown : undefined;
  const leave = (): void => void (room.leftReplay.value = room.remote.table.sharedReplay?.startedAt);
  useBack(leave, { open: true });
  useWakeLock({ wanted: true });
  // Its sheet would outlast it.
  useEffect(() => () => void (document.querySelector('[data-sheet="viewpoint"]') && room.hide()), []);

  return (
    <div class="together">
      <div class="together-strip">
        <p class="caption" role="status">
          <strong data-testid="replay-leader">{leaderLine(room)}</strong>
          {ready && <span class="muted">{viewName(ready.viewpoint, ready.match.occupants)}</span>}
        </p>
        {room.hosting && ready && (
          <button
            type="button"
            class="button quiet round"
            data-testid="viewpoint"
            aria-label={words.view}
            aria-haspopup="dialog"
            title={words.view}
            onClick={() => room.show(<Viewpoints room={room} shown={ready} />)}
          >
            <Icon name="eye" />
          </button>
        )}
        {room.hosting ? (
          <Button
            id="end-replay"
            icon="close"
            look="together-exit"
            onClick={() => room.send({ type: 'endReplay' })}
          >
            {words.together.end}
          </Button>
        ) : (
          <Button id="leave-replay" icon="close" look="together-exit" onClick={leave}>
            {words.together.leave}
          </Button>
        )}
      </div>
      {ready ? (
        <Shown room={room} shown={ready} />
      ) : shown?.state === 'failed' ? (
        <Waiting>{words.together.failed}</Waiting>
      ) : (
        <Waiting>
          <span class="spinner" />
          {spoken('room').opening}
        </Waiting>
      )}
    </div>
  );
}
