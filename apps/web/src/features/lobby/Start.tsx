import { resolveOptions } from '@facedown/engine';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { refusalOf } from '../../shared/words/refusals.ts';
import type { GameUi } from '../../board/gameUi.ts';
import type { InRoom, Room } from '../room/room.ts';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { optionFault } from '../rules/choices.ts';

function optionsObstacle(room: Room, ui: GameUi | undefined): string | undefined {
  const { game, table } = room.now;
  try {
    resolveOptions(game.options, table.chosenOptions, room.lineup.length);
    return undefined;
  } catch (error) {
    return optionFault(refusalOf(error).detail, ui);
  }
}

/** Why a match cannot begin with these players, if it cannot. */
export function obstacle(room: Room, ui?: GameUi): string | undefined {
  const { min, max } = room.now.game.seats;
  const players = room.lineup.length;
  if (players < min) return spoken('lobby').tooFew({ missing: min - players });
  if (players > max) return spoken('lobby').tooMany({ max, extra: players - max });
  return optionsObstacle(room, ui);
}

export function waitingForHost(room: Room): string {
  const words = spoken('lobby');
  const host = room.member(room.now.table.host);
  if (!host) return words.waiting;
  return (host.away ? words.hostAway : words.waitingFor)({ host: isolate(host.name) });
}

/** The foot of the lobby, always in sight: the host's button, or whom the others are waiting for. */
export function Start({ room, ui }: InRoom & { readonly ui: GameUi | undefined }) {
  const { busy, run } = useAttempt();
  const blocked = obstacle(room, ui);
  const warning = !blocked && ui?.warning?.(room.now.options, room.lineup.length);
  const start = async () => (blocked ? room.toast('refusal', blocked) : room.send({ type: 'start' }));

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
          aria-disabled={busy || !!blocked}
          onClick={() => run(start)}
        >
          {spoken('lobby').start}
        </button>
      )}
    </div>
  );
}
