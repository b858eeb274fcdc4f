import type { GameUi } from '../../board/gameUi.ts';
import { CallButton } from '../../features/call/CallButtons.tsx';
import { focusDockedChat, isWide, wantsSide } from '../../features/chat/docking.ts';
import { ChatSheet } from '../../features/chat/ChatSheet.tsx';
import { useUnreadCount } from '../../features/chat/unread.ts';
import { ClaimsButton } from '../../features/lobby/Claims.tsx';
import { listingOf } from '../../games/index.ts';
import { sheetOnDemand } from '../../features/room/onDemand.tsx';
import { Button } from '../../shared/ui/controls.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { Bar, BarButton } from '../../shared/ui/Bar.tsx';
import type { InRoom, Room } from '../../features/room/room.ts';

const Menu = sheetOnDemand(['sheets'], async () => (await import('../../features/menu/Menu.tsx')).Menu);

/** The viewer's role at the table, unless they are simply playing. */
function roleLine(room: Room): string | undefined {
  const words = spoken('room');
  if (room.followsReplay) return undefined;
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
  const hasBoard = !!room.now.frame || room.followsReplay;
  const mayDock = hasBoard && isWide.value;
  const mayChat = !!room.me || settings.spectatorChat;

  function openChat(): void {
    if (!mayDock) return room.show(<ChatSheet room={room} />);
    wantsSide.value = true;
    focusDockedChat();
  }

  return (
    <Bar
      title={settings.title || gameName}
      note={roleLine(room) ?? (settings.title && gameName)}
      lead={<BarButton id="menu" icon="menu" label={words.menu} onClick={openMenu} />}
    >
      <ClaimsButton room={room} />
      {room.now.table.sharedReplay && !room.followsReplay && (
        <Button
          id="rejoin-replay"
          icon="play"
          look="primary bar-replay"
          onClick={() => (room.leftReplay.value = undefined)}
        >
          {words.rejoinReplay}
        </Button>
      )}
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
      {hasBoard && <CallButton room={room} />}
      {mayDock && !mayChat && !wantsSide.value && (
        <BarButton id="show-side" icon="scores" label={spoken('board').scores} isInline onClick={openChat} />
      )}
      {mayChat && (
        <BarButton
          id="chat"
          icon="chat"
          label={spoken('chat').open({ unread })}
          badge={unread}
          isInline={mayDock}
          onClick={openChat}
        />
      )}
    </Bar>
  );
}
