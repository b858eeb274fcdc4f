import type { TableClient } from '@facedown/client';
import { allSeats, resolveOptions } from '@facedown/engine';
import { keepPlace, placesAt } from '../../shared/stored/places.ts';
import { keepUpWith } from '../../shared/browser/upgrade.ts';
import { forgetTable } from '../../shared/stored/drafts.ts';
import { witnessTable } from '../../features/fairness/witnesses.ts';
import { seenAt } from '../../features/play/seen.ts';
import { announceArrivals } from './arrivals.ts';
import type { Room } from '../../features/room/room.ts';

const SOLO_PLAYERS = 3;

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

function canDeal({ game, table }: TableClient, players: number): boolean {
  try {
    resolveOptions(game.options, table.chosenOptions, players);
    return true;
  } catch {
    return false;
  }
}

/** With the usual number of players if the rules allow it. Teams need more, and a very short deck fewer. */
async function dealSolo(remote: TableClient): Promise<void> {
  const { min, max } = remote.game.seats;
  const counts = allSeats(max + 1).slice(Math.max(SOLO_PLAYERS, min));
  const wanted = counts.find((count) => canDeal(remote, count)) ?? min;
  for (let players = remote.table.members.length; players < wanted; players++) await remote.addBot();
  await remote.start();
}

/** Starts the background work of an open table. `stop` disconnects. `dealing` is the start of a match against bots. */
export function startEffects(room: Room): { readonly dealing: Promise<void> | undefined; stop(): void } {
  const { remote } = room;
  const solo = placesAt(remote.code)[0]?.solo && remote.table.match === 0;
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

  return {
    dealing: solo ? dealSolo(remote).catch((error: unknown) => room.refuse(error)) : undefined,
    stop() {
      stopEffects();
      listening.abort();
      void remote.close();
    },
  };
}
