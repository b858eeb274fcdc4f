import type { Front } from '../board/front.ts';
import { ChatSheet } from '../chat/ChatSheet.tsx';
import { unreadLines } from '../chat/unread.ts';
import { CHAT_WORDS } from '../chat/words.ts';
import { coverOf } from '../games/index.ts';
import { Menu } from '../menu/Menu.tsx';
import { Icon } from '../parts/Icon.tsx';
import { spoken } from '../words/locale.ts';
import { Bar, BarButton } from './Bar.tsx';
import type { InRoom, Room } from './room.ts';
import { ROOM_WORDS } from './words.ts';

/** What this page is to the table, where that is not simply a player. */
function roleLine(room: Room): string | undefined {
  const words = spoken(ROOM_WORDS);
  if (!room.me) return words.watching;
  if (room.now.phase === 'lobby' || room.now.seat !== undefined) return undefined;
  if (room.me.sitsOut) return words.sittingOut;
  const botPlays = room.now.table.seats.some((id) => room.member(id)?.bot);
  if (botPlays && room.roundsToCome) return words.botSeat;
  const { max } = room.now.game.seats;
  return room.lineup.length > max ? words.noSeat(max) : words.nextMatch;
}

export function RoomBar({ room, front }: InRoom & { readonly front: Front | undefined }) {
  const words = spoken(ROOM_WORDS);
  const { game, spectators, settings } = room.now.table;
  const cover = coverOf(game);
  const unread = unreadLines(room).length;
  const openMenu = () => room.show(<Menu room={room} front={front} />);

  return (
    <Bar
      title={cover ? spoken(cover.words).name : game}
      note={roleLine(room)}
      lead={<BarButton id="menu" icon="menu" label={words.menu} onClick={openMenu} />}
    >
      {spectators > 0 && (
        <span class="bar-count" role="img" data-testid="spectators" aria-label={words.spectators(spectators)}>
          <Icon name="eye" />
          {spectators}
        </span>
      )}
      {(room.me || settings.spectatorChat) && (
        <BarButton
          id="chat"
          icon="chat"
          label={spoken(CHAT_WORDS).open(unread)}
          badge={unread}
          onClick={() => room.show(<ChatSheet room={room} />)}
        />
      )}
    </Bar>
  );
}
