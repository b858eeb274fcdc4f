import type { MemberView, Standing } from '@facedown/client';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import type { InRoom, Room } from '../room/room.ts';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import './members.css';
import { showMember } from './MemberSheet.tsx';

/** In a team game, the team that this seat of the next match will play for. */
export function sideAt(room: Room, seat: number): string | undefined {
  const { game, options, phase } = room.now;
  const side = phase === 'lobby' ? game.sides?.(options, room.lineup.length)?.[seat] : undefined;
  return side === undefined ? undefined : spoken('members').side({ number: side + 1 });
}

function marksOf(room: Room, member: MemberView): string[] {
  const words = spoken('members');
  const { table, phase } = room.now;
  const unseated = phase === 'playing' && !member.sitsOut && !table.seats.includes(member.id);
  return [
    sideAt(
      room,
      room.lineup.findIndex(({ id }) => id === member.id),
    ),
    member.id === room.now.member && words.you,
    member.id === table.owner ? words.host : member.id === table.host && !room.relaxed && words.standIn,
    member.bot && `${words.bot} · ${words.levels[member.bot]}`,
    room.relaxed
      ? !member.away && !member.bot && member !== room.me && words.here
      : member.away && words.away,
    member.claims && words.claims({ name: isolate(member.claims.name) }),
    member.covered && words.covered,
    member.sitsOut && words.sitsOut,
    unseated && words.unseated,
    (member.muted || room.ignored.value.includes(member.id)) && words.muted,
  ].filter((mark): mark is string => !!mark);
}

function Wins({ wins, played }: Standing) {
  if (played === 0) return null;
  const label = spoken('members').record({ wins, played });
  return (
    <span class={wins > 0 ? 'wins some' : 'wins'} role="img" data-testid="wins" aria-label={label}>
      <Icon name="trophy" />
      {wins}
    </span>
  );
}

function Row({ room, member, choosing }: InRoom & { member: MemberView; choosing: boolean }) {
  const words = spoken('members');
  const { id, name, bot, sitsOut } = member;
  // At a relaxed table most people are away most of the time.
  const away = member.away && !room.relaxed;
  const { host, owner } = room.now.table;
  const mayChoose = choosing && (room.hosting || id === room.now.member);
  const face = (
    <>
      <span class="member-face">
        <Avatar look={id} bot={!!bot} size={40} />
        {away ? <Icon name="clock" /> : id === (room.relaxed ? owner : host) && <Icon name="crown" />}
      </span>
      <span class="caption">
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <span class="muted">{marksOf(room, member).join(' · ')}</span>
      </span>
      <Wins {...member} />
    </>
  );
  return (
    <li
      class="member"
      data-testid="member"
      data-member={id}
      data-away={away || undefined}
      data-out={sitsOut || undefined}
    >
      {room.me ? (
        <button type="button" class="button item" aria-haspopup="dialog" onClick={() => showMember(room, id)}>
          {face}
          {!mayChoose && <Icon name="forward" />}
        </button>
      ) : (
        <div class="setting">{face}</div>
      )}
      {mayChoose && (
        <input
          type="checkbox"
          role="switch"
          class="switch"
          data-testid="plays"
          aria-label={words.playing({ name: isolate(name) })}
          checked={!sitsOut}
          onChange={({ currentTarget }) =>
            room.send({ type: 'sitOut', member: id, out: !currentTarget.checked })
          }
        />
      )}
    </li>
  );
}

/** Everybody at the table. In a lobby with more of them than seats, each has a switch for who plays. */
export function Members({ room }: InRoom) {
  const { members, now } = room;
  const choosing =
    now.phase === 'lobby' && (members.length > now.game.seats.max || members.some(({ sitsOut }) => sitsOut));
  return (
    <ul class="plain-list lines">
      {members.map((member) => (
        <Row key={member.id} room={room} member={member} choosing={choosing} />
      ))}
    </ul>
  );
}
