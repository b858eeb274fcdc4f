import { showCode, type Frame, type TableClient } from '@facedown/client';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { GameUi } from '../../board/gameUi.ts';
import { useSpeaker } from '../../board/sound/speaker.ts';
import { liveFeed } from '../../features/play/liveFeed.ts';
import { occupantsAt } from '../../features/play/occupants.ts';
import { Room, type InRoom } from '../../features/room/room.ts';
import { useSharedReplay } from '../../features/together/useSharedReplay.ts';
import { listingOf } from '../../games/index.ts';
import { usePart } from '../../shared/browser/upgrade.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { sentences } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { refusalLine } from '../../shared/words/refusals.ts';
import { codeOnShow, Lobby } from './Lobby.tsx';
import { Match } from './Match.tsx';
import { Reactions } from './Reactions.tsx';
import { Replay } from './Replay.tsx';
import { loadTelevisionUi } from './scene.ts';
import { Loading, Screen } from './Screen.tsx';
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

interface LiveProps extends InRoom {
  readonly ui: GameUi;
  readonly first: Frame;
  readonly onFinished: () => void;
}

/** One match. Give it a new key for the next. */
function LiveMatch({ room, ui, first, onFinished }: LiveProps) {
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
      onFinished={onFinished}
    />
  );
}

function AtTable({ remote }: { readonly remote: TableClient }) {
  const words = spoken('television');
  const room = useMemo(() => new Room(remote), [remote]);
  const { table, frame, connected, stalled } = room.now;
  const ui = usePart(table.game, () => loadTelevisionUi(table.game));
  const shared = useSharedReplay(remote);
  /** The match whose winner is no longer news. */
  const [finished, setFinished] = useState<number>();
  useLayoutEffect(() => void (shared && setFinished(table.match)), [!!shared]);
  const replay = shared?.state === 'ready' ? shared : undefined;

  function content() {
    if (replay) return <Replay key={table.sharedReplay?.match} shown={replay} />;
    if (shared || !ui) return <Loading text={shared?.state === 'failed' ? words.noReplay : undefined} />;
    if (!frame || frame.match === finished) return <Lobby room={room} ui={ui} />;
    const onFinished = () => setFinished(frame.match);
    return <LiveMatch key={frame.match} room={room} ui={ui} first={frame} onFinished={onFinished} />;
  }

  return (
    <Screen cloth={(replay?.match.ui ?? ui)?.cloth}>
      {content()}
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
            <Trouble
              id="trouble"
              title={words.cannotShow}
              text={sentences(refusalLine(refusal), words.keepsTrying)}
            />
          ) : (
            <Loading />
          )}
        </Screen>
      )}
      <StayAwake />
    </>
  );
}
