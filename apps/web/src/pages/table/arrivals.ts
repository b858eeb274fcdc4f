import type { TableClient } from '@facedown/client';
import { NOBODY } from '@facedown/engine';
import { isolate } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { Room } from '../../features/room/room.ts';

/** Who has come to the table and who has its controls now. The server seldom sends a notice of these, so they are found by comparing table views. */
function newsSince(before: TableClient['table'], { table, member }: TableClient): string[] {
  const words = spoken('room');
  const known = new Set(before.members.map(({ id }) => id));
  const people = table.members.filter(({ bot }) => !bot);
  const news = people
    .filter(({ id }) => !known.has(id))
    .map(({ name }) => words.joined({ name: isolate(name) }));
  // At a relaxed table the controls change hands at most visits, which is no news.
  const role = table.settings.pace === 'relaxed' ? 'owner' : 'host';
  const host = table[role] !== before[role] && people.find(({ id }) => id === table[role]);
  if (host) {
    const [you, other] =
      host.id === table.owner ? [words.youHost, words.hosts] : [words.youStandIn, words.standsIn];
    news.push(host.id === member ? you : other({ name: isolate(host.name) }));
  }
  const askedBefore = before.members.find(({ id }) => id === member)?.asksFor ?? NOBODY;
  const isWaiting = table.phase === 'playing' && !table.seats.includes(member ?? NOBODY);
  const asksNow = people.find(({ id }) => id === member)?.asksFor;
  if (askedBefore !== NOBODY && asksNow === NOBODY && isWaiting) news.push(words.seatNotGiven);
  return news;
}

/** Call what it returns at every change. */
export function announceArrivals(room: Room): () => void {
  let before = room.remote.table;
  return () => {
    for (const line of newsSince(before, room.remote)) room.toast('news', line);
    before = room.remote.table;
  };
}
