import type { TableClient } from '@facedown/client';
import { markWaiting } from '../../shared/browser/badge.ts';
import { isWaiting } from '../../shared/stored/inbox.ts';
import { amendPlaces, placesAt, type News, type Place } from '../../shared/stored/places.ts';

/** What the server's inbox would say to a member. All of it is public at the table, so it serves any seat there. */
function newsFor({ table, frame, deadline }: TableClient, { member, news }: Place): News {
  const isRunning = table.phase === 'playing' && !table.paused;
  const isRelaxed = table.settings.pace === 'relaxed';
  const waiting = isRunning ? (frame?.waiting ?? []).map((seat) => table.seats[seat]) : [];
  const others = table.members.filter(({ id, gone }) => id !== member && !gone);
  return {
    title: table.settings.title,
    hasPeople: others.some(({ bot }) => !bot),
    isRelaxed,
    phase: table.phase === 'playing' && table.paused ? 'paused' : table.phase,
    yourTurn: waiting.includes(member),
    awaited: others.filter(({ id }) => waiting.includes(id)).map(({ name }) => name),
    unread: news?.unread ?? 0,
    claimants: member === table.owner ? others.flatMap(({ claims }) => claims?.name ?? []) : [],
    isClaiming: table.members.some(({ id, claims }) => id === member && claims),
    endsAt: isRelaxed ? deadline : undefined,
  };
}

/** Keeps the home page's line and the app's badge true while a table is open. Returns a function that stops. */
export function keepNews(remote: TableClient): () => void {
  const { code } = remote;
  let wasWaiting: boolean | undefined;
  function update(): void {
    if (!code || (remote.ended && remote.ended !== 'seat-lost')) return;
    amendPlaces((place) => {
      if (place.code !== code) return false;
      if (remote.ended) return place.token === remote.token && { hasEnded: true };
      return place.member !== undefined && { news: newsFor(remote, place) };
    });
    const waits = placesAt(code).some(isWaiting);
    if (waits !== wasWaiting) void markWaiting(code, waits);
    wasWaiting = waits;
  }
  update();
  return remote.onChange(update);
}
