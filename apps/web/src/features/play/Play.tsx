import type { Frame } from '@facedown/client';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Board } from '../../board/Board.tsx';
import type { GameUi } from '../../board/gameUi.ts';
import { usePart } from '../../shared/browser/upgrade.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { ReminderButton } from '../notifications/ReminderButton.tsx';
import type { InRoom } from '../room/room.ts';
import { spoken, withMessages } from '../../shared/words/locale.ts';
import { Adviser, allowsHints } from './hints.ts';
import { liveFeed } from './liveFeed.ts';
import { occupantsAt } from './occupants.ts';
import './play.css';
import { Rematch } from './Rematch.tsx';
import { seenAt } from './seen.ts';
import { SeatRequests, TakeSeat } from './TakeSeat.tsx';
import { useNotifyOffer } from './useNotifyOffer.tsx';
import { useWakeLock } from './wakeLock.ts';

/** How long someone has to think before the others are offered a nudge. The menu always has one. */
const PATIENCE_MS = 10_000;

/** True once the table has stood at one step for a while. */
function useStalled(step: number): boolean {
  const [stalledAt, setStalledAt] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setStalledAt(step), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [step]);
  return stalledAt === step;
}

/** What the score screen offers besides Ready: the host can move on for everyone, and a latecomer can take a bot's seat. */
function Interval({ room }: InRoom) {
  const words = spoken('play');
  const { seat: own, table, frame } = room.now;
  const ready = own === undefined || !frame?.waiting.includes(own);
  return (
    <>
      {room.me && own === undefined && <TakeSeat room={room} />}
      {room.hosting && <SeatRequests room={room} />}
      {room.hosting && ready && !table.paused && room.awaited.length > 0 && (
        <Button id="move-on" onClick={() => room.send({ type: 'moveOn' })}>
          {words.moveOn}
        </Button>
      )}
    </>
  );
}

interface Props extends InRoom {
  readonly ui: GameUi;
  readonly first: Frame;
  /** Shown under the winner, in place of the rematch, the standings and the replay. */
  readonly afterwards?: ComponentChildren;
  /** In place of the button that deals again at this table. */
  readonly rematch?: ComponentChildren;
  /** Names this seat in this match, where the table's code does not. */
  readonly keptAs?: string;
  readonly onHint?: () => void;
}

/** One match from one seat. Give it a new key when either changes. */
export function Play({ room, ui, first, afterwards, rematch, keptAs, onHint }: Props) {
  const words = spoken('play');
  const { remote } = room;
  const { table, phase, seat, step, clockEndsAt, frame } = room.now;
  const { relaxed } = room;
  const { game, feed, adviser } = useMemo(
    () => ({
      game: remote.game,
      feed: liveFeed(remote, first, (by, { wasWatched }) => {
        // Whoever returns to a relaxed table is told with all else that they missed.
        if (wasWatched || !room.relaxed) room.toast('news', spoken('board').playedBy[by]);
      }),
      adviser: new Adviser(remote.game),
    }),
    [remote],
  );
  useLayoutEffect(() => {
    adviser.see(feed.current());
    return feed.subscribe((next) => adviser.see(next));
  }, [feed]);
  async function advise() {
    const hint = await adviser.advise();
    onHint?.();
    return hint;
  }
  useWakeLock({ wanted: phase === 'playing' && !relaxed });
  const stalled = useStalled(step);

  const acting = seat !== undefined && frame?.waiting.includes(seat);
  useNotifyOffer(room, { isActing: !!acting });
  const resume = table.paused && room.hosting && (
    <Button
      id="resume"
      icon="play"
      look="primary"
      onClick={() => room.send({ type: 'pause', paused: false })}
    >
      {words.resume}
    </Button>
  );
  const isOffline = relaxed && room.awaited.some(({ member }) => member.away);
  const mayNudge =
    !!room.me && !acting && !table.paused && room.awaited.length > 0 && !(relaxed && room.between);
  const nudge = mayNudge && (stalled || isOffline) && (
    <>
      <Button id="nudge" icon="bell" onClick={() => room.send({ type: 'nudge' })}>
        {words.nudge}
      </Button>
      {isOffline && <ReminderButton room={room} />}
    </>
  );
  const over = phase === 'over';
  // It arrives while the last cards are being turned up.
  const ending = usePart(phase, async () =>
    over && !afterwards ? withMessages(['sheets'], import('./Afterwards.tsx')) : undefined,
  );

  return (
    <Board
      game={game}
      ui={ui}
      options={remote.options}
      feed={feed}
      occupants={occupantsAt(room)}
      submit={seat === undefined ? undefined : (move) => remote.move(move)}
      hint={frame?.match === first.match && allowsHints(remote) ? advise : undefined}
      keptAs={keptAs ?? `${remote.code}.${first.match}.${seat}`}
      paused={table.paused}
      relaxed={relaxed}
      deadline={clockEndsAt}
      onResults={(areShown) => seenAt(remote).noteResults(areShown)}
      promptExtra={over ? (rematch ?? (room.hosting && <Rematch room={room} />)) : resume || nudge}
      sheetExtra={
        over ? (
          afterwards || (ending && <ending.Afterwards room={room} />)
        ) : (
          <>
            {resume || nudge}
            {room.between && <Interval room={room} />}
          </>
        )
      }
    />
  );
}
