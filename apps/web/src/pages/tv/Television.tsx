import { showCode, type Frame, type TableClient } from '@facedown/client';
import { useMemo } from 'preact/hooks';
import type { GameUi } from '../../board/gameUi.ts';
import { useSpeaker } from '../../board/sound/speaker.ts';
import { liveFeed } from '../../features/play/liveFeed.ts';
import { occupantsAt } from '../../features/play/occupants.ts';
import { Room, type InRoom } from '../../features/room/room.ts';
import { listingOf } from '../../games/index.ts';
import { usePart } from '../../shared/browser/upgrade.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { refusalLine } from '../../shared/words/refusals.ts';
import { codeOnShow, Lobby } from './Lobby.tsx';
import { Match } from './Match.tsx';
import { Reactions } from './Reactions.tsx';
import { loadTelevisionUi } from './scene.ts';
import { Screen } from './Screen.tsx';
import { StayAwake } from './StayAwake.tsx';
import { useWatching } from './useWatching.ts';

function Trouble({ id, title, text }: Readonly<Record<'id' | 'title' | 'text', string>>) {
  return (
    <div class="television-trouble" role="alert" data-testid={id}>
      <div>
        <Icon name="warning" />
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
    </div>
  );
}

function Loading() {
  return <h1 class="television-loading">{spoken('app').waiting}</h1>;
}

/** One match. Give it a new key for the next. */
function LiveMatch({ room, ui, first }: InRoom & { readonly ui: GameUi; readonly first: Frame }) {
  const { remote } = room;
  const { table, clockEndsAt } = room.now;
  const { game, feed } = useMemo(
    () => ({ game: remote.game, feed: liveFeed(remote, first, () => {}) }),
    [remote],
  );
  const code = codeOnShow(room);
  return (
    <Match
      game={game}
      ui={ui}
      feed={feed}
      occupants={occupantsAt(room)}
      paused={table.paused}
      relaxed={room.relaxed}
      deadline={clockEndsAt}
      note={
        code && (
          <p class="television-aside">
            {spoken('television').code}
            <b dir="ltr" data-testid="table-code">
              {showCode(code)}
            </b>
          </p>
        )
      }
      afterwards={<Lobby room={room} ui={ui} />}
    />
  );
}

function AtTable({ remote }: { readonly remote: TableClient }) {
  const words = spoken('television');
  const room = useMemo(() => new Room(remote), [remote]);
  const { table, frame, connected, stalled } = room.now;
  const ui = usePart(table.game, () => loadTelevisionUi(table.game));
  return (
    <Screen cloth={ui?.cloth}>
      {!ui ? (
        <Loading />
      ) : frame ? (
        <LiveMatch key={frame.match} room={room} ui={ui} first={frame} />
      ) : (
        <Lobby room={room} ui={ui} />
      )}
      <Reactions remote={remote} />
      {!listingOf(table.game) && (
        <Trouble id="trouble" title={words.cannotShow} text={refusalLine({ code: 'unknown-game' })} />
      )}
      {(!connected || stalled) && <Trouble id="reconnecting" title={words.lost} text={words.keepsTrying} />}
    </Screen>
  );
}

interface Props {
  readonly watchKey: string;
  /** The key opens nothing: the link has been renewed, or the table is gone. */
  readonly onEnded: () => void;
}

/** A table for a whole room to watch. It is an ordinary spectator, and needs no pointer. */
export function Television({ watchKey, onEnded }: Props) {
  const words = spoken('television');
  const { remote, refusal } = useWatching(watchKey, onEnded);
  useSpeaker();
  return (
    <>
      {remote ? (
        <AtTable remote={remote} />
      ) : (
        <Screen>
          {refusal ? (
            <Trouble id="trouble" title={words.cannotShow} text={`${refusalLine(refusal)} ${words.keepsTrying}`} />
          ) : (
            <Loading />
          )}
        </Screen>
      )}
      <StayAwake />
    </>
  );
}
