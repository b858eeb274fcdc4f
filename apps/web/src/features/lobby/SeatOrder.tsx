import type { MemberView } from '@facedown/client';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { Button } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { InRoom } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { sideAt } from './Members.tsx';

const WAYS = { up: -1, down: 1 } as const;

/** The host puts the players in turn order, which in a team game also makes the sides. */
export function SeatOrder({ room }: InRoom) {
  const words = spoken('member');
  // Quick taps build on one another, without waiting for the server in between.
  const [sent, setSent] = useState<readonly number[]>();
  const tapped = useRef<HTMLElement | undefined>(undefined);
  const placeOf = ({ id }: MemberView) => (sent?.includes(id) ? sent.indexOf(id) : room.lineup.length);
  const lineup = room.lineup.toSorted((a, b) => placeOf(a) - placeOf(b));
  const order = lineup.map(({ id }) => id);

  // Moving a row takes the focus off its button.
  useLayoutEffect(() => tapped.current?.focus(), [order.join()]);
  useLayoutEffect(() => void (room.hosting || room.hide()), [room.hosting]);

  async function move(seat: number, to: number): Promise<void> {
    const [id, other] = [order[seat], order[to]];
    if (id === undefined || other === undefined) return;
    const members = order.with(seat, other).with(to, id);
    setSent(members);
    await room.send({ type: 'orderSeats', members });
    setSent((latest) => (latest === members ? undefined : latest));
  }

  function shuffle(): void {
    tapped.current = undefined;
    room.remote.shuffleSeats().catch((error: unknown) => room.refuse(error));
  }

  return (
    <RoomSheet room={room} name="seat-order" title={spoken('members').seatOrder}>
      <p class="muted">{words.seatOrderHelp}</p>
      <ol class="plain-list lines">
        {lineup.map(({ id, name, bot }, seat) => (
          <li key={id} class="member seat-row" data-testid="seat-row">
            <div class="setting">
              <Avatar look={id} bot={!!bot} size={36} />
              <span class="caption">
                <strong>
                  <bdi>{name}</bdi>
                </strong>
                <span class="muted">
                  {sideAt(room, seat) ?? spoken('houseRules').seat({ number: seat + 1 })}
                </span>
              </span>
            </div>
            {(['up', 'down'] as const).map((way) => (
              <button
                key={way}
                type="button"
                class="button round"
                data-testid={`seat-${way}`}
                aria-label={words.move[way]({ name: isolate(name) })}
                aria-disabled={order[seat + WAYS[way]] === undefined}
                onClick={({ currentTarget }) => {
                  tapped.current = currentTarget;
                  void move(seat, seat + WAYS[way]);
                }}
              >
                <Icon name={way} />
              </button>
            ))}
          </li>
        ))}
      </ol>
      <Button id="shuffle-seats" icon="again" onClick={shuffle}>
        {words.shuffle}
      </Button>
    </RoomSheet>
  );
}
