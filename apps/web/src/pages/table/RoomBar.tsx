import type { GameUi } from '../../board/gameUi.ts';
import { ChatSheet } from '../../features/chat/ChatSheet.tsx';
import { useUnreadCount } from '../../features/chat/unread.ts';
import { ClaimsButton } from '../../features/lobby/Claims.tsx';
import { listingOf } from '../../games/index.ts';
import { sheetOnDemand } from '../../features/room/onDemand.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { Bar, BarButton } from '../../shared/ui/Bar.tsx';
import type { InRoom, Room } from '../../features/room/room.ts';

const Menu = sheetOnDemand(['sheets'], async () => (await import('../../features/menu/Menu.tsx')).Menu);

/** The viewer's role at the table, unless they are simply playing. */
function roleLine(room: Room): string | undefined {
  const words = spoken('room');
  if (!room.me) return words.watching;
  if (room.me.claims) return words.unconfirmed;
  if (room.now.phase === 'lobby' || room.now.seat !== undefined) return undefined;
  if (room.me.sitsOut) return words.sittingOut;
  const botPlays = room.now.table.seats.some((id) => room.member(id)?.bot);
  // The score screen of a relaxed match does not wait for a latecomer.
  if (botPlays && room.roundsToCome && !room.relaxed) return words.botSeat;
  const { max } = room.now.game.seats;
  return room.lineup.length > max ? words.noSeat({ max }) : words.nextMatch;
}

export function RoomBar({ room, ui }: InRoom & { readonly ui: GameUi | undefined }) {
  const words = spoken('room');
  const { game, spectators, settings } = room.now.table;
  const gameName = listingOf(game)?.words().name ?? game;
  const unread = useUnreadCount(room);
  const openMenu = () => room.show(<Menu room={room} ui={ui} />);

  return (
    <Bar
      title={settings.title || gameName}
      note={roleLine(room) ?? (settings.title && gameName)}
      lead={<BarButton id="menu" icon="menu" label={words.menu} onClick={openMenu} />}
    >
      <ClaimsButton room={room} />
      {spectators > 0 && (
        <span
          class="bar-count"
          role="img"
          data-testid="spectators"
          aria-label={words.spectators({ count: spectators })}
        >
          <Icon name="eye" />
          {spectators}
        </span>
      )}
      {(room.me || settings.spectatorChat) && (
        <BarButton
          id="chat"
          icon="chat"
          label={spoken('chat').open({ unread })}
          badge={unread}
          onClick={() => room.show(<ChatSheet room={room} />)}
        />
      )}
    </Bar>
  );
}
