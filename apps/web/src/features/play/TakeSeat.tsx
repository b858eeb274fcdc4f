import { NOBODY } from '@facedown/engine';
import { Button } from '../../shared/ui/controls.tsx';
import type { InRoom, Room } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { isolate, sentences } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';

function botSeats(room: Room): { readonly seat: number; readonly name: string }[] {
  return room.now.table.seats.flatMap((id, seat) => {
    const member = room.member(id);
    return member?.bot ? [{ seat, name: member.name }] : [];
  });
}

function SeatPicker({ room }: InRoom) {
  const words = spoken('play');
  const mustAsk = room.now.game.keepsSecretsBetweenRounds && !room.hosting;
  const take = (seat: number) => room.hideAndSend({ type: mustAsk ? 'askForSeat' : 'takeSeat', seat });
  return (
    <RoomSheet room={room} name="take-seat" title={words.takeAny}>
      <p>{sentences(words.inherits, mustAsk && words.needsYes)}</p>
      {botSeats(room).map(({ seat, name }) => (
        <Button key={seat} id={`take-seat-${seat}`} icon="bot" onClick={() => take(seat)}>
          {(mustAsk ? words.askForSeat : words.takeSeat)({ name: isolate(name) })}
        </Button>
      ))}
    </RoomSheet>
  );
}

/** Offers a latecomer the bots' seats, on the score screen. */
export function TakeSeat({ room }: InRoom) {
  if (botSeats(room).length === 0) return null;
  if (room.me && room.me.asksFor !== NOBODY && !room.hosting) {
    return (
      <p class="muted" data-testid="seat-asked">
        {spoken('play').asked}
      </p>
    );
  }
  return (
    <Button id="take-seat" look="primary" onClick={() => room.show(<SeatPicker room={room} />)}>
      {spoken('play').takeAny}
    </Button>
  );
}

/** The host's answer to each latecomer who has asked for a bot's seat. */
export function SeatRequests({ room }: InRoom) {
  const words = spoken('play');
  const asking = room.members.filter(({ asksFor }) => asksFor !== NOBODY);
  return (
    <>
      {asking.map(({ id, name, asksFor: seat }) => (
        <div key={id} class="seat-request" data-testid="seat-request">
          <p>
            {words.asks({
              name: isolate(name),
              bot: isolate(room.member(room.now.table.seats[seat])?.name ?? ''),
            })}
          </p>
          <Button id="refuse-seat" onClick={() => room.send({ type: 'refuseSeat', member: id })}>
            {words.refuse}
          </Button>
          <Button id="give-seat" onClick={() => room.send({ type: 'giveSeat', member: id, seat })}>
            {words.give}
          </Button>
        </div>
      ))}
    </>
  );
}
