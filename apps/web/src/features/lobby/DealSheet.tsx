import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameUi } from '../../board/gameUi.ts';
import { useAttempt } from '../../shared/ui/attempt.ts';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { Button } from '../../shared/ui/controls.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { InRoom } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { absentees, obstacle } from './obstacle.ts';

/**
 * Asks which of those who are away to deal in. A live table starts by leaving them out, if it can do without them,
 * and a relaxed one by dealing them in. Whoever comes back meanwhile plays.
 */
export function DealSheet({ room, ui }: InRoom & { readonly ui: GameUi | undefined }) {
  const words = spoken('deal');
  const away = absentees(room);
  const everyone = room.lineup.length;
  const playsUnlessChanged = room.relaxed || everyone - away.length < room.now.game.seats.min;
  const [changed, setChanged] = useState<Readonly<Record<number, boolean>>>({});
  const without = away.map(({ id }) => id).filter((id) => !(changed[id] ?? playsUnlessChanged));
  const blocked = obstacle(room, ui, everyone - without.length);
  const { busy, run } = useAttempt();
  useLayoutEffect(() => void (room.hosting || room.hide()), [room.hosting]);

  const deal = (leftOut: number[]) => run(() => room.send({ type: 'start', without: leftOut }));
  const help = !room.relaxed
    ? words.live
    : room.now.table.settings.turnHours > 0
      ? words.limited
      : words.relaxed;

  return (
    <RoomSheet room={room} name="deal" title={away.length > 0 ? words.title : words.allHere}>
      {away.length > 0 && <p class="muted">{help}</p>}
      <div class="lines">
        {away.map(({ id, name }) => (
          <label key={id} class="member" data-testid="absentee">
            <span class="setting">
              <Avatar look={id} size={40} />
              <span class="caption">
                <strong>
                  <bdi>{name}</bdi>
                </strong>
                <span class="muted">{without.includes(id) ? words.leftOut : words.dealtIn}</span>
              </span>
            </span>
            <input
              type="checkbox"
              role="switch"
              class="switch"
              aria-label={spoken('members').playing({ name: isolate(name) })}
              checked={!without.includes(id)}
              onChange={({ currentTarget }) => setChanged({ ...changed, [id]: currentTarget.checked })}
            />
          </label>
        ))}
      </div>
      {blocked && (
        <p class="fault" role="alert" data-testid="deal-fault">
          {blocked}
        </p>
      )}
      <button
        type="button"
        class="button primary wide"
        data-testid="deal"
        aria-disabled={busy || !!blocked}
        onClick={() => blocked || deal(without)}
      >
        {without.length === 0 ? words.everyone : words.without({ count: without.length })}
      </button>
      {without.length > 0 && !obstacle(room) && (
        <Button id="deal-everyone" onClick={() => deal([])}>
          {words.everyone}
        </Button>
      )}
    </RoomSheet>
  );
}
