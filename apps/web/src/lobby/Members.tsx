import type { MemberPicture } from '@facedown/client';
import { Avatar } from '../parts/Avatar.tsx';
import { Icon } from '../parts/Icon.tsx';
import type { InRoom, Room } from '../room/room.ts';
import { isolate } from '../words/grammar.ts';
import { spoken } from '../words/locale.ts';
import './members.css';
import { showMember } from './MemberSheet.tsx';
import { MEMBER_WORDS } from './memberWords.ts';

function marksOf(room: Room, member: MemberPicture): string[] {
  const words = spoken(MEMBER_WORDS);
  const { table, phase } = room.now;
  const unseated = phase === 'playing' && !member.sitsOut && !table.seats.includes(member.id);
  return [
    member.id === room.now.member && words.you,
    member.id === table.host && words.host,
    member.bot && `${words.bot} · ${words.levels[member.bot]}`,
    member.away && words.away,
    member.covered && words.covered,
    member.sitsOut && words.sitsOut,
    unseated && words.unseated,
    (member.muted || room.ignored.value.includes(member.id)) && words.muted,
  ].filter((mark): mark is string => !!mark);
}

function Row({ room, member, choosing }: InRoom & { member: MemberPicture; choosing: boolean }) {
  const words = spoken(MEMBER_WORDS);
  const { id, name, bot, away, sitsOut, wins, played } = member;
  const mayChoose = choosing && (room.hosting || id === room.now.member);
  const face = (
    <>
      <span class="member-face">
        <Avatar look={id} bot={!!bot} size={40} />
        {away ? <Icon name="clock" /> : id === room.now.table.host && <Icon name="crown" />}
      </span>
      <span class="caption">
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <span class="muted">{marksOf(room, member).join(' · ')}</span>
      </span>
      {played > 0 && (
        <span
          class={wins > 0 ? 'wins some' : 'wins'}
          role="img"
          data-testid="wins"
          aria-label={words.record(wins, played)}
        >
          <Icon name="trophy" />
          {wins}
        </span>
      )}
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
          aria-label={words.playing(isolate(name))}
          checked={!sitsOut}
          onChange={({ currentTarget }) =>
            room.send({ type: 'sitOut', member: id, out: !currentTarget.checked })
          }
        />
      )}
    </li>
  );
}

interface Props extends InRoom {
  /** Most wins first, instead of in the order of play. */
  readonly ranked?: boolean;
}

/** Everybody at the table. In a lobby with more of them than seats, each has a switch for who plays. */
export function Members({ room, ranked = false }: Props) {
  const { members, now } = room;
  const choosing =
    now.phase === 'lobby' && (members.length > now.game.seats.max || members.some(({ sitsOut }) => sitsOut));
  return (
    <ul class="plain-list lines">
      {(ranked ? members.toSorted((a, b) => b.wins - a.wins) : members).map((member) => (
        <Row key={member.id} room={room} member={member} choosing={choosing} />
      ))}
    </ul>
  );
}
