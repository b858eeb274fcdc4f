import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { contextOf, isScored } from '../../board/context.ts';
import type { BoardContext, GameUi } from '../../board/gameUi.ts';
import { linesOf, recalledAt, scoredAt } from '../../board/journal.ts';
import { PastRound } from '../../board/panels/Breakdowns.tsx';
import { Scorecard } from '../../board/panels/Scorecard.tsx';
import { preferences } from '../../shared/stored/preferences.ts';
import { Button } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { spoken } from '../../shared/words/locale.ts';
import type { InRoom, Room } from '../room/room.ts';
import './missed.css';
import { missedSince, type Missed } from './missed.ts';
import { occupantsAt } from './occupants.ts';
import { PastResult } from './PastResult.tsx';
import { seenAt, type Seen } from './seen.ts';

const RETRY_MS = 3000;

/** It is asked for again at each step, so that nothing happens unseen behind the sheet. */
function useMissed(room: Room, seen: Seen | undefined): Missed | undefined {
  const [missed, setMissed] = useState<Missed>();
  const [tries, setTries] = useState(0);
  const { connected, table, step } = room.now;
  useEffect(() => {
    if (!connected) return;
    let isWanted = true;
    missedSince(room.remote, seen).then(
      (found) => isWanted && setMissed(found),
      () => setTimeout(() => isWanted && setTries(tries + 1), RETRY_MS),
    );
    return () => void (isWanted = false);
  }, [connected, table.match, table.phase, step, tries]);
  return missed;
}

function boardAt(room: Room, ui: GameUi): BoardContext | undefined {
  const { frame, game, table } = room.now;
  const config = { game, occupants: occupantsAt(room), large: preferences.large.value, live: !table.paused };
  return frame && contextOf(frame, ui.blank, { ...config, relaxed: true });
}

interface Props extends InRoom {
  readonly ui: GameUi;
  readonly seen: Seen | undefined;
}

/** The results, scores and moves that someone missed. It is made of recalled events, so it can repeat no look. */
export function MissedSheet({ room, ui, seen }: Props) {
  const words = spoken('missed');
  const tracker = seenAt(room.remote);
  const missed = useMissed(room, seen);
  const board = missed?.match === room.now.table.match ? boardAt(room, ui) : undefined;
  const { matches = [], steps = [], scores, isWhole } = missed ?? {};
  const lines = board ? linesOf(ui, recalledAt(board, steps)) : [];
  // A deal alone is plain from the table.
  const hasMoves = lines.length > 0 && steps.some(({ step }) => step > 0);
  const isEmpty = matches.length === 0 && !hasMoves && !scores;
  useLayoutEffect(() => {
    if (missed && isEmpty) tracker.dismiss();
    else if (missed) tracker.noteShown();
  }, [missed]);
  if (isEmpty) return null;

  const close = (): void => tracker.dismiss();
  const playedBy = steps.findLast(({ by }) => by)?.by;
  const isToPlay = board?.acting && !isScored(board);
  return (
    <Sheet name="missed" title={words.title} onClose={close}>
      <div class="missed" style={{ '--accent': ui.accent }}>
        {matches.map((past) => (
          <PastResult key={past.id} past={past} ownName={room.me?.name} />
        ))}
        {matches.length > 0 && lines.length > 0 && <h3>{words.newMatch}</h3>}
        {playedBy && (
          <p class="missed-note" data-testid="played-for">
            <Icon name={playedBy === 'clock' ? 'clock' : 'bot'} />
            {words.playedBy[playedBy]}
          </p>
        )}
        {board && scores && (
          <>
            <PastRound ui={ui} table={scoredAt(board, scores)} />
            <Scorecard ui={ui} table={board} />
          </>
        )}
        {lines.length > 0 && (
          <section>
            {scores && <h3>{words.moves}</h3>}
            {!isWhole && <p class="muted">{spoken('board').notListed}</p>}
            <ol class="history" data-testid="missed-moves">
              {lines.map((line, place) => (
                <li key={place}>{line}</li>
              ))}
            </ol>
          </section>
        )}
      </div>
      <Button id="caught-up" look="primary wide" onClick={close}>
        {board?.result ? words.toResult : isToPlay ? words.toTurn : words.toTable}
      </Button>
    </Sheet>
  );
}
