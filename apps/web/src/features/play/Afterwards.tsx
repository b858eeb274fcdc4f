import { useEffect, useState } from 'preact/hooks';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { SITE } from '../../shared/browser/navigation.ts';
import { refusalLine } from '../../shared/words/refusals.ts';
import { addressOf } from '../../shared/browser/route.ts';
import { audit } from '../fairness/audit.ts';
import { Findings } from '../fairness/Findings.tsx';
import type { Verdict } from '../fairness/verdict.ts';
import { GamePicker } from '../lobby/GameSheets.tsx';
import { LeagueSheet } from '../lobby/sheets.ts';
import { waitingForHost } from '../lobby/Start.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Button } from '../../shared/ui/controls.tsx';
import type { InRoom } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { Rematch } from './Rematch.tsx';

/** Checks the match as soon as it is shown. A tap gives the findings, or tries again. */
function ShuffleCheck({ room, id }: InRoom & { readonly id: string }) {
  const words = spoken('fairness');
  const [verdict, setVerdict] = useState<Verdict>();
  const { refusal, run } = useAttempt();
  const check = () => run(async () => setVerdict((await audit(id)).verdict));
  useEffect(() => void check(), [id]);
  const outcome = verdict?.outcome ?? (refusal ? 'unchecked' : 'checking');

  function open(): void {
    if (refusal) room.toast('refusal', refusalLine(refusal));
    if (!verdict) return void check();
    room.show(
      <RoomSheet room={room} name="shuffle-check" title={words.outcomes[outcome]}>
        <Findings verdict={verdict} />
      </RoomSheet>,
    );
  }

  return (
    <button type="button" class="button quiet" data-testid="verdict" data-outcome={outcome} onClick={open}>
      <Icon name={outcome === 'failed' ? 'warning' : 'shield'} />
      <span aria-live="polite">{words.outcomes[outcome]}</span>
    </button>
  );
}

/** Under the winner: the rematch, the standings and the replay. */
export function Afterwards({ room }: InRoom) {
  const words = spoken('play');
  const { replays, table, seat } = room.now;
  const replay = replays.find(({ match }) => match === table.match);
  const hasAudience = table.spectators > 0 || room.members.some(({ bot, id }) => !bot && id !== table.host);

  function showReplay(match: number): void {
    room.leftReplay.value = undefined;
    void room.send({ type: 'showReplay', match });
  }

  return (
    <>
      {table.shortened && <p data-testid="shortened">{words.shortened}</p>}
      {room.hosting ? (
        <>
          {replay && hasAudience && (
            <Button
              id="watch-together"
              look="watch-together"
              icon="people"
              onClick={() => showReplay(replay.match)}
            >
              {words.watchTogether}
            </Button>
          )}
          <Button id="change-game" onClick={() => room.show(<GamePicker room={room} />)}>
            {spoken('lobby').changeGame}
          </Button>
          <Rematch room={room} />
        </>
      ) : (
        <p class="muted">{waitingForHost(room)}</p>
      )}
      <div class="looking-back">
        <Button
          id="standings"
          icon="trophy"
          look="quiet"
          onClick={() => room.show(<LeagueSheet room={room} />)}
        >
          {words.standings}
        </Button>
        {replay && (
          <>
            {seat !== undefined && (
              <a
                class="button quiet"
                data-testid="review"
                target="_blank"
                href={addressOf({ page: 'replay', id: replay.id, review: seat }, SITE)}
              >
                <Icon name="chart" />
                {words.review}
              </a>
            )}
            <a
              class="button quiet"
              data-testid="replay"
              target="_blank"
              href={addressOf({ page: 'replay', id: replay.id }, SITE)}
            >
              <Icon name="play" />
              {words.replay}
            </a>
            <ShuffleCheck room={room} id={replay.id} />
          </>
        )}
      </div>
    </>
  );
}
