import { useAttempt } from '../../shared/ui/attempt.ts';
import type { GameUi } from '../../board/gameUi.ts';
import type { InRoom, Room } from '../room/room.ts';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { canDeal, obstacle } from './obstacle.ts';
import { startMatch } from './startMatch.tsx';

export function waitingForHost(room: Room): string {
  const words = spoken('lobby');
  const host = room.member(room.now.table.host);
  if (!host) return words.waiting;
  const name = { host: isolate(host.name) };
  if (room.relaxed && room.me) return words.dealsLater(name);
  return (host.away && !room.relaxed ? words.hostAway : words.waitingFor)(name);
}

/** The foot of the lobby, always in sight: the host's button, or whom the others are waiting for. */
export function Start({ room, ui }: InRoom & { readonly ui: GameUi | undefined }) {
  const { busy, run } = useAttempt();
  const blocked = obstacle(room, ui);
  const warning = !blocked && ui?.warning?.(room.now.options, room.lineup.length);

  return (
    <div class="start">
      <p role="status" data-testid="lobby-status">
        {blocked ?? (!room.hosting && waitingForHost(room))}
      </p>
      {warning && (
        <p role="status" data-testid="lobby-warning">
          {warning}
        </p>
      )}
      {room.hosting && (
        <button
          type="button"
          class="button primary wide"
          data-testid="start"
          aria-disabled={busy || !canDeal(room)}
          onClick={() => run(() => startMatch(room, ui))}
        >
          {spoken('lobby').start}
        </button>
      )}
    </div>
  );
}
