import { Button } from '../room/controls.tsx';
import type { InRoom, Room } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { isolate } from '../words/grammar.ts';
import { spoken } from '../words/locale.ts';
import { PLAY_WORDS } from './words.ts';

function botSeats(room: Room): { readonly seat: number; readonly name: string }[] {
  return room.now.table.seats.flatMap((id, seat) => {
    const member = room.member(id);
    return member?.bot ? [{ seat, name: member.name }] : [];
  });
}

function SeatPicker({ room }: InRoom) {
  const words = spoken(PLAY_WORDS);
  const take = (seat: number) => (room.hide(), room.send({ type: 'takeSeat', seat }));
  return (
    <RoomSheet room={room} name="take-seat" title={words.takeAny}>
      <p>{words.inherits}</p>
      {botSeats(room).map(({ seat, name }) => (
        <Button key={seat} id={`take-seat-${seat}`} icon="bot" onClick={() => take(seat)}>
          {words.takeSeat(isolate(name))}
        </Button>
      ))}
    </RoomSheet>
  );
}

/** A latecomer's way in, on the score screen. */
export function TakeSeat({ room }: InRoom) {
  if (botSeats(room).length === 0) return null;
  return (
    <Button id="take-seat" look="primary" onClick={() => room.show(<SeatPicker room={room} />)}>
      {spoken(PLAY_WORDS).takeAny}
    </Button>
  );
}
