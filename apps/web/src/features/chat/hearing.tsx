import type { Notice } from '@facedown/client';
import { play } from '../../board/sound/sounds.ts';
import { Avatar } from '../../shared/ui/Avatar.tsx';
import { preferences } from '../../shared/stored/preferences.ts';
import type { Room } from '../room/room.ts';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { Emote } from './Emote.tsx';

const NUDGE_BUZZ = [120, 80, 120];

/** A notice in words. For chat that is only what was said, without who said it. */
export function noticeLine(room: Room, notice: Notice): string {
  const words = spoken('chat');
  const by = isolate(notice.by.name);
  switch (notice.kind) {
    case 'said':
      return notice.text;
    case 'reacted':
      return words.reactions[notice.reaction];
    case 'nudged': {
      if (isNudged(room, notice)) return words.nudgedYou({ by });
      const names = notice.members.map((id) => isolate(room.member(id)?.name ?? ''));
      return words.nudged({ by, whom: names });
    }
    case 'handedOver':
      return words.handedOver({ by, whom: isolate(notice.member.name), to: isolate(notice.to.name) });
    case 'removed':
    case 'tookSeat':
    case 'playedFor':
    case 'madeHost':
      return words[notice.kind]({ by, whom: isolate(notice.member.name) });
    default:
      return words[notice.kind]({ by });
  }
}

function isNudged(room: Room, notice: Notice): boolean {
  return notice.kind === 'nudged' && notice.members.some((id) => id === room.remote.member);
}

export function isTalk({ kind }: Notice): boolean {
  return kind === 'said' || kind === 'reacted';
}

/** Muting someone hides their chat and their nudges, but not what they do to the table. */
export function isIgnored(room: Room, notice: Notice): boolean {
  return (isTalk(notice) || notice.kind === 'nudged') && room.ignored.value.includes(notice.by.id);
}

/** Brings a notice that has just arrived to this person's attention. */
export function hear(room: Room, notice: Notice): void {
  // A new host is announced from the table's view, however they came to be one.
  if (isIgnored(room, notice) || notice.kind === 'madeHost') return;
  const line = noticeLine(room, notice);
  if (isNudged(room, notice)) {
    room.toast('urgent', line);
    play('call');
    if (preferences.vibration.value && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(NUDGE_BUZZ);
  } else if (!isTalk(notice)) room.toast('news', line);
  else if (!room.chatOpen.value && !room.chatDocked.value) {
    room.toast(
      'talk',
      <>
        {notice.kind === 'reacted' ? (
          <Emote reaction={notice.reaction} size={30} />
        ) : (
          <Avatar look={notice.by.id} size={28} />
        )}
        <span>
          <b dir="auto">{notice.by.name}</b> <span dir="auto">{line}</span>
        </span>
      </>,
      notice.by.id,
    );
  }
}
