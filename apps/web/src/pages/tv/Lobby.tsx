import { showCode, type MemberView } from '@facedown/client';
import { allSeats } from '@facedown/engine';
import type { GameUi } from '../../board/gameUi.ts';
import { differences, rulesInForce } from '../../board/houseRules.ts';
import { publicAddressOf } from '../../features/lobby/invitation.ts';
import { obstacle } from '../../features/lobby/obstacle.ts';
import { qrOf } from '../../features/lobby/qr.ts';
import { useServerFacts } from '../../features/lobby/serverFacts.ts';
import { waitingForHost } from '../../features/lobby/Start.tsx';
import type { InRoom, Room } from '../../features/room/room.ts';
import { listingOf } from '../../games/index.ts';
import { SITE } from '../../shared/browser/navigation.ts';
import { addressOf } from '../../shared/browser/route.ts';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { Heading } from '../../shared/ui/Heading.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { spoken } from '../../shared/words/locale.ts';
import './lobby.css';

const RULES_SHOWN = 2;
/** More members than this stand in two rows. */
const ONE_ROW = { alone: 8, besideCode: 6 };
/** A longer name of a game is set smaller. */
const LONG_NAME = 8;

/** The code, if the host lets this screen show it and it would let somebody in. */
export function codeOnShow(room: Room): string | undefined {
  const { shownCode, settings } = room.now.table;
  return shownCode && !settings.locked ? shownCode : undefined;
}

function Invitation({ code }: { readonly code: string }) {
  const words = spoken('television');
  const { site } = publicAddressOf(SITE, useServerFacts()?.share);
  const { size, path } = qrOf(addressOf({ page: 'table', code }, site));
  return (
    <section class="television-invitation">
      <h2>{words.join}</h2>
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words.qr} shape-rendering="crispEdges">
        <path d={path} />
      </svg>
      <p dir="ltr">{site.replace(/^https?:\/\/|\/$/g, '')}</p>
      <strong dir="ltr" data-testid="table-code">
        {showCode(code)}
      </strong>
    </section>
  );
}

function Member({ room, member }: InRoom & { readonly member: MemberView }) {
  const words = spoken('television');
  const { id, name, bot, away, sitsOut, wins } = member;
  const isAway = away && !bot && !room.relaxed;
  const isHost = id === room.now.table.host;
  const note = sitsOut ? words.sitsOut : isAway ? spoken('board').away : isHost && words.host;
  return (
    <li data-testid="member" data-faint={sitsOut || isAway ? '' : undefined}>
      <span class="television-portrait">
        <Avatar look={id} bot={!!bot} />
        {wins > 0 && (
          <b role="img" aria-label={words.wins({ count: wins })}>
            <Icon name="trophy" />
            {wins}
          </b>
        )}
        {note && <small>{note}</small>}
      </span>
      <bdi>{name}</bdi>
    </li>
  );
}

/** Before a match and after one: the game, the company, and how to join them. */
export function Lobby({ room, ui }: InRoom & { readonly ui: GameUi }) {
  const words = spoken('television');
  const { game, table } = room.now;
  const { members, lineup } = room;
  const listing = listingOf(table.game);
  const code = codeOnShow(room);
  const rules = differences(rulesInForce(game, ui, table.chosenOptions, lineup.length));
  const name = listing?.words().name ?? '';
  const missing = Math.max(0, game.seats.min - lineup.length);
  const places = members.length + missing;
  const rows = places > ONE_ROW[code ? 'besideCode' : 'alone'] ? 2 : 1;
  return (
    <div class="television-lobby" data-testid="television-lobby" data-invites={code && ''}>
      <header data-long={name.length > LONG_NAME ? '' : undefined}>
        <div class="television-art">{listing && <listing.Picture />}</div>
        <div>
          <p class="television-title">
            <bdi>{table.settings.title || 'Facedown'}</bdi>
          </p>
          <Heading title={name} />
          <p>{listing?.words().sentence}</p>
          {rules.length > 0 && (
            <ul aria-label={spoken('board').houseRules}>
              {rules.slice(0, RULES_SHOWN).map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
              {rules.length > RULES_SHOWN && (
                <li>{words.moreRules({ count: rules.length - RULES_SHOWN })}</li>
              )}
            </ul>
          )}
        </div>
      </header>
      {code && <Invitation code={code} />}
      <ul
        class="television-company"
        data-crowded={rows > 1 ? '' : undefined}
        style={{ '--across': Math.ceil(places / rows) }}
      >
        {members.map((member) => (
          <Member key={member.id} room={room} member={member} />
        ))}
        {allSeats(missing).map((place) => (
          <li key={`empty ${place}`} aria-hidden="true">
            <span class="television-portrait" data-empty>
              ?
            </span>
          </li>
        ))}
      </ul>
      <p class="television-status" role="status">
        {obstacle(room, ui) ?? waitingForHost(room)}
      </p>
    </div>
  );
}
