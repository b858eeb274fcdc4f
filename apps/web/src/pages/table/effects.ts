import type { TableClient } from '@facedown/client';
import { keepPlace } from '../../shared/stored/places.ts';
import { keepUpWith } from '../../shared/browser/upgrade.ts';
import { forgetTable } from '../../shared/stored/drafts.ts';
import { witnessTable } from '../../features/fairness/witnesses.ts';
import { seenAt } from '../../features/play/seen.ts';
import { announceArrivals } from './arrivals.ts';
import type { Room } from '../../features/room/room.ts';

/** Keeps the seat's token, and what the home page shows of the table. */
function rememberPlace(remote: TableClient): () => void {
  let kept = '';
  return () => {
    const { code, token, table, member, ended } = remote;
    if (!token || ended) return;
    const company = table.members.filter(({ id, gone }) => id !== member && !gone).map(({ name }) => name);
    const name = table.members.find(({ id }) => id === member)?.name;
    const place = { code, token, member, name, game: table.game, company };
    if (JSON.stringify(place) !== kept) keepPlace(place);
    kept = JSON.stringify(place);
  };
}

/** Starts the background work of an open table. Returns a function that stops it, and disconnects. */
export function startEffects(room: Room): () => void {
  const { remote } = room;
  const effects = [
    rememberPlace(remote),
    announceArrivals(room),
    () => seenAt(remote).review(),
    () => witnessTable(remote),
    () => remote.ended === 'seat-lost' && forgetTable(remote.code),
    () => keepUpWith(remote.build),
  ];
  const runEffects = (): void => effects.forEach((effect) => effect());
  const stopEffects = remote.onChange(runEffects);
  runEffects();

  const listening = new AbortController();
  const wake = (): void => void (document.hidden || remote.wake());
  function noteVisibility(): void {
    remote.setLooking(!document.hidden);
    seenAt(remote).review();
    wake();
  }
  if (document.hidden) remote.setLooking(false);
  document.addEventListener('visibilitychange', noteVisibility, { signal: listening.signal });
  for (const event of ['online', 'pageshow']) addEventListener(event, wake, { signal: listening.signal });

  return () => {
    stopEffects();
    listening.abort();
    void remote.close();
  };
}
