import { go, HOME } from '../../shared/browser/navigation.ts';
import type { GameUi } from '../../board/gameUi.ts';
import { JoinCall } from '../call/JoinCall.tsx';
import { GameOptions } from '../rules/GameOptions.tsx';
import { HelpSheet } from '../lobby/GameSheets.tsx';
import { Invite, WatchLink } from '../lobby/Invite.tsx';
import { Members } from '../lobby/Members.tsx';
import { LeagueSheet, NotifySheet, TvSheet } from '../lobby/sheets.ts';
import { TableSettings } from '../lobby/TableSettings.tsx';
import { ReminderButton } from '../notifications/ReminderButton.tsx';
import { Button } from '../../shared/ui/controls.tsx';
import type { InRoom } from '../room/room.ts';
import { RoomSheet } from '../room/RoomSheet.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { HostControls } from './HostControls.tsx';
import { Preferences } from './Preferences.tsx';
import { SeatControls } from './SeatControls.tsx';

interface Props extends InRoom {
  readonly ui: GameUi | undefined;
}

function LinksSheet({ room }: InRoom) {
  return (
    <RoomSheet room={room} name="links" title={spoken('menu').links}>
      {room.me && <Invite room={room} />}
      <h3>{spoken('invite').watchLink}</h3>
      <WatchLink room={room} />
    </RoomSheet>
  );
}

function PeopleSheet({ room }: InRoom) {
  return (
    <RoomSheet room={room} name="people" title={spoken('members').players}>
      <Members room={room} />
    </RoomSheet>
  );
}

function SettingsSheet({ room, ui }: Props) {
  return (
    <RoomSheet room={room} name="settings" title={spoken('lobby').settings}>
      <TableSettings room={room} />
      <h3 class="group">{spoken('menu').rules}</h3>
      {ui && <GameOptions room={room} ui={ui} />}
    </RoomSheet>
  );
}

/** The lobby shows most of these itself, so they are offered only once it has gone. */
function TableItems({ room, ui }: Props) {
  const words = spoken('menu');
  const awaited =
    room.me && !room.now.table.paused ? room.awaited.map(({ member }) => isolate(member.name)) : [];
  return (
    <>
      {ui && (
        <Button
          id="menu-help"
          icon="help"
          look="item"
          onClick={() => room.showForGame(<HelpSheet room={room} ui={ui} />)}
        >
          {spoken('board').howToPlay}
        </Button>
      )}
      <Button id="league" icon="trophy" look="item" onClick={() => room.show(<LeagueSheet room={room} />)}>
        {words.league}
      </Button>
      <Button id="people" icon="people" look="item" onClick={() => room.show(<PeopleSheet room={room} />)}>
        {spoken('members').players}
      </Button>
      <Button id="links" icon="link" look="item" onClick={() => room.show(<LinksSheet room={room} />)}>
        {words.links}
      </Button>
      <Button
        id="settings"
        icon="settings"
        look="item"
        onClick={() => room.showForGame(<SettingsSheet room={room} ui={ui} />)}
      >
        {spoken('lobby').settings}
      </Button>
      {awaited.length > 0 && (
        <Button id="menu-nudge" icon="bell" look="item" onClick={() => room.hideAndSend({ type: 'nudge' })}>
          {words.nudge({ names: awaited })}
        </Button>
      )}
      <ReminderButton room={room} look="item" />
    </>
  );
}

export function Menu({ room, ui }: Props) {
  const { phase } = room.now;
  const notifications = room.me && (
    <Button id="notifications" icon="bell" look="item" onClick={() => room.show(<NotifySheet room={room} />)}>
      {spoken('lobby').notify}
    </Button>
  );
  return (
    <RoomSheet room={room} name="menu" title={spoken('room').menu}>
      <JoinCall room={room} />
      <div class="lines">
        {room.relaxed && notifications}
        {phase !== 'lobby' && <TableItems room={room} ui={ui} />}
        <Button id="menu-tv" icon="tv" look="item" onClick={() => room.show(<TvSheet room={room} />)}>
          {spoken('lobby').onTv}
        </Button>
        {!room.relaxed && notifications}
      </div>
      {phase === 'playing' && room.hosting && <HostControls room={room} />}
      <Preferences others={room.me ? ['confirm', 'sound', 'vibration', 'title'] : ['sound']} />
      {room.me ? (
        <SeatControls room={room} />
      ) : (
        <Button id="go-home" icon="home" look="item" onClick={() => go(HOME)}>
          {spoken('menu').home}
        </Button>
      )}
    </RoomSheet>
  );
}
