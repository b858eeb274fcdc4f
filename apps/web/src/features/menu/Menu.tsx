import { go, HOME } from '../../shared/browser/navigation.ts';
import type { GameUi } from '../../board/gameUi.ts';
import { BOARD_WORDS } from '../../board/words.ts';
import { GameOptions } from '../lobby/GameOptions.tsx';
import { HelpSheet } from '../lobby/GameSheets.tsx';
import { Invite, WatchLink } from '../lobby/Invite.tsx';
import { INVITE_WORDS } from '../lobby/inviteWords.ts';
import { Standings } from '../lobby/Members.tsx';
import { Replays } from '../lobby/Replays.tsx';
import { TableSettings } from '../lobby/TableSettings.tsx';
import { LOBBY_WORDS } from '../lobby/words.ts';
import { Button } from '../../shared/ui/controls.tsx';
import type { InRoom } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { ROOM_WORDS } from '../../shared/words/roomWords.ts';
import { isolate, listIn } from '../../shared/words/grammar.ts';
import { locale, spoken } from '../../shared/words/locale.ts';
import { HostControls } from './HostControls.tsx';
import { Preferences } from './Preferences.tsx';
import { SeatControls } from './SeatControls.tsx';
import { MENU_WORDS } from './words.ts';

interface Props extends InRoom {
  readonly ui: GameUi | undefined;
}

function LinksSheet({ room }: InRoom) {
  return (
    <RoomSheet room={room} name="links" title={spoken(MENU_WORDS).links}>
      {room.me && <Invite room={room} />}
      <h3>{spoken(INVITE_WORDS).watchLink}</h3>
      <WatchLink room={room} />
    </RoomSheet>
  );
}

function PeopleSheet({ room }: InRoom) {
  return (
    <RoomSheet room={room} name="people" title={spoken(MENU_WORDS).people}>
      <Standings room={room} />
      {room.now.replays.length > 0 && <h3 class="group">{spoken(LOBBY_WORDS).earlier}</h3>}
      <Replays room={room} />
    </RoomSheet>
  );
}

function SettingsSheet({ room, ui }: Props) {
  return (
    <RoomSheet room={room} name="settings" title={spoken(LOBBY_WORDS).settings}>
      <TableSettings room={room} />
      <h3 class="group">{spoken(MENU_WORDS).rules}</h3>
      {ui && <GameOptions room={room} ui={ui} />}
    </RoomSheet>
  );
}

/** The lobby shows most of these itself, so they are offered only once it has gone. */
function TableItems({ room, ui }: Props) {
  const words = spoken(MENU_WORDS);
  const awaited =
    room.me && !room.now.table.paused ? room.awaited.map(({ member }) => isolate(member.name)) : [];
  return (
    <div class="lines">
      {ui && (
        <Button
          id="menu-help"
          icon="help"
          look="item"
          onClick={() => room.show(<HelpSheet room={room} ui={ui} />)}
        >
          {spoken(BOARD_WORDS).howToPlay}
        </Button>
      )}
      <Button id="people" icon="trophy" look="item" onClick={() => room.show(<PeopleSheet room={room} />)}>
        {words.people}
      </Button>
      <Button id="links" icon="link" look="item" onClick={() => room.show(<LinksSheet room={room} />)}>
        {words.links}
      </Button>
      <Button
        id="settings"
        icon="settings"
        look="item"
        onClick={() => room.show(<SettingsSheet room={room} ui={ui} />)}
      >
        {spoken(LOBBY_WORDS).settings}
      </Button>
      {awaited.length > 0 && (
        <Button
          id="menu-nudge"
          icon="bell"
          look="item"
          onClick={() => (room.hide(), room.send({ type: 'nudge' }))}
        >
          {words.nudge(listIn(locale.value)(awaited))}
        </Button>
      )}
    </div>
  );
}

export function Menu({ room, ui }: Props) {
  const { phase } = room.now;
  return (
    <RoomSheet room={room} name="menu" title={spoken(ROOM_WORDS).menu}>
      {phase !== 'lobby' && <TableItems room={room} ui={ui} />}
      {phase === 'playing' && room.hosting && <HostControls room={room} />}
      <Preferences others={room.me ? ['confirm', 'sound', 'vibration', 'title'] : ['sound']} />
      {room.me ? (
        <SeatControls room={room} />
      ) : (
        <Button id="go-home" icon="home" look="item" onClick={() => go(HOME)}>
          {spoken(MENU_WORDS).home}
        </Button>
      )}
    </RoomSheet>
  );
}
