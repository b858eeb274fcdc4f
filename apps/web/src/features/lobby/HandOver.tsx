import { Refusal, type MemberView } from '@facedown/client';
import { useEffect } from 'preact/hooks';
import { Button } from '../../shared/ui/controls.tsx';
import type { InRoom, Room } from '../room/room.ts';
import { confirmThen } from '../room/RoomSheet.tsx';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';

function offer(room: Room, absent: MemberView, taker: MemberView): void {
  const words = spoken('members');
  const isForMe = taker.id === room.remote.member;
  const name = isolate(absent.name);
  const to = isolate(taker.name);
  const { claiming, handing } = words;
  const question = isForMe
    ? { ...claiming, title: claiming.title({ name }) }
    : { ...handing, title: handing.title({ name, to }), text: handing.text({ to }) };
  confirmThen(room, question, () =>
    room.remote.command({ type: 'handOver', member: absent.id, to: taker.id }).catch((error: unknown) => {
      // Whoever takes a place is reconnected as its member, and so gets no reply.
      if (!(isForMe && error instanceof Refusal && error.code === 'offline')) room.refuse(error);
    }),
  );
}

/** Who could be this member on another device: someone here who is not the host, nor a player of the same match. */
function takersOf(room: Room, member: MemberView): MemberView[] {
  const { phase, table } = room.now;
  const isSeated = (id: number): boolean => phase !== 'lobby' && table.seats.includes(id);
  return room.members.filter(({ id, bot, away }) => {
    const isRival = isSeated(id) && (phase === 'playing' || isSeated(member.id));
    const isAllowed = room.hosting || id === room.now.member;
    return isAllowed && !bot && !away && id !== member.id && id !== table.owner && !isRival;
  });
}

/** Hands another person's place to whoever came back without its token, or says what must happen first. */
export function HandOver({ room, member }: InRoom & { readonly member: MemberView }) {
  const words = spoken('members');
  const { lone, owner } = room.now.table;
  if (!room.hosting && !(lone && member.id === owner)) return null;
  const takers = takersOf(room, member);
  if (!member.away || takers.length === 0) {
    const help = member.away ? words.handHelp : words.stillConnected;
    return (
      (member.away || takers.length > 0) && (
        <p class="muted setting" data-testid="hand-over-help">
          {help}
        </p>
      )
    );
  }
  return (
    <>
      {takers.map((taker) => (
        <Button
          key={taker.id}
          id="hand-over"
          icon="person"
          look="item"
          onClick={() => offer(room, member, taker)}
        >
          {taker.id === room.now.member ? words.claim : words.handTo({ name: isolate(taker.name) })}
        </Button>
      ))}
    </>
  );
}

/** Where only one person has ever sat, asks a newcomer whether they are that person. In a lobby they may be a guest. */
export function useOwnPlaceOffer(room: Room): void {
  const { phase, table } = room.now;
  const [owner, me] = [room.member(table.owner), room.me];
  const isLikely = table.lone && owner?.away && me && (phase !== 'lobby' || me.name.startsWith(owner.name));
  useEffect(() => {
    if (isLikely && me !== owner) offer(room, owner, me);
  }, [!!isLikely]);
}
