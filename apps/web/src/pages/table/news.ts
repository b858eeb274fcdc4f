import type { TableClient } from '@facedown/client';
import { markWaiting } from '../../shared/browser/badge.ts';
import { isWaiting } from '../../shared/stored/inbox.ts';
import { amendPlaces, placesAt, type News, type Place } from '../../shared/stored/places.ts';

/** As the server's `placesToConfirm`. Of those who could stand in, only the one who does is known here. */
function claimantsFor({ table }: TableClient, member: number | undefined): string[] {
  return table.members.flatMap(({ id, gone, claims }) => {
    if (!claims || gone || id === member || (table.phase === 'playing' && table.seats.includes(id)))
      return [];
    return member === table.owner || (member === table.host && claims.id === table.owner) ? claims.name : [];
  });
}

/** What the server's inbox would say to a member. All of it is public at the table, so it serves any seat there. */
function newsFor(remote: TableClient, { member, news }: Place): News {
  const { table, frame, deadline, game } = remote;
  const isRunning = table.phase === 'playing' && !table.paused;
  const isRelaxed = table.settings.pace === 'relaxed';
  const needsNoReady = isRelaxed && !!frame && game.progress(frame.view.shared).between;
  const waiting = isRunning && !needsNoReady ? (frame?.waiting ?? []).map((seat) => table.seats[seat]) : [];
  const others = table.members.filter(({ id, gone }) => id !== member && !gone);
  return {
    title: table.settings.title,
    hasPeople: others.some(({ bot }) => !bot),
    isRelaxed,
    phase: table.phase === 'playing' && table.paused ? 'paused' : table.phase,
    yourTurn: waiting.includes(member),
    awaited: others.filter(({ id }) => waiting.includes(id)).map(({ name }) => name),
    unread: news?.unread ?? 0,
    claimants: claimantsFor(remote, member),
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
