import { TABLE_LIMITS } from '@facedown/client';
import { go, HOME } from '../../shared/browser/navigation.ts';
import { forgetPlace } from '../../shared/stored/places.ts';
import { Link } from '../lobby/Link.tsx';
import { RenameSheet } from '../lobby/MemberControls.tsx';
import { SwitchPlayer } from '../people/SwitchPlayer.tsx';
import { Button } from '../../shared/ui/controls.tsx';
import type { InRoom, Room } from '../room/room.ts';
import { confirmThen, RoomSheet } from '../room/RoomSheet.tsx';
import { spoken } from '../../shared/words/locale.ts';

async function offerMove(room: Room): Promise<void> {
  const words = spoken('menu');
  const seat = await room.remote.command({ type: 'moveSeat' });
  room.show(
    <RoomSheet room={room} name="move-seat" title={words.move}>
      <p>{words.moveHelp({ minutes: TABLE_LIMITS.seatLinkMs / 60_000 })}</p>
      <Link
        id="move"
        label={words.moveLink}
        to={{ page: 'table', code: room.remote.code, seat }}
        main
        qrFirst
      />
    </RoomSheet>,
  );
}

async function leave(room: Room): Promise<void> {
  room.leaving = true;
  try {
    await room.remote.leave();
    forgetPlace(room.remote.token);
    go(HOME);
  } catch (error) {
    room.leaving = false;
    room.refuse(error);
  }
}

export function SeatControls({ room }: InRoom) {
  const words = spoken('menu');
  const move = () => offerMove(room).catch((error: unknown) => room.refuse(error));
  return (
    <>
      <h3 class="group">{words.seat}</h3>
      <div class="lines">
        <Button id="rename" icon="person" look="item" onClick={() => room.show(<RenameSheet room={room} />)}>
          {spoken('member').rename}
        </Button>
        <Button id="move-seat" icon="qr" look="item" onClick={move}>
          {words.move}
        </Button>
        <SwitchPlayer room={room} />
        <Button id="go-home" icon="home" look="item" onClick={() => go(HOME)}>
          {words.homeKeeping}
        </Button>
        <Button
          id="leave"
          icon="leave"
          look="item grave"
          onClick={() => confirmThen(room, words.leaving, () => leave(room))}
        >
          {words.leave}
        </Button>
      </div>
    </>
  );
}
