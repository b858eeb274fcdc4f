import type { Occupant } from '../../board/feed.ts';
import type { Room } from '../room/room.ts';

export function occupantsAt(room: Room): Occupant[] {
  const { table, phase } = room.now;
  return table.seats.map((id) => {
    const { name = '', bot = '', away = false, covered = false, gone = false } = room.member(id) ?? {};
    return {
      name,
      look: id,
      bot: !!bot,
      away: away && !room.relaxed,
      covered: covered || (gone && phase === 'playing'),
      coverAt: room.remote.coverStartsAt(id),
    };
  });
}
