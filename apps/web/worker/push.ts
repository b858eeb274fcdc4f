import type { PushMessage } from '@facedown/protocol';
import { readRecord, type NotifiedSeat } from '../src/features/notifications/record.ts';
import { subscribe } from '../src/features/notifications/subscription.ts';
import { markWaiting } from '../src/shared/browser/badge.ts';
import { addressOf, readRoute } from '../src/shared/browser/route.ts';
import { wordingOf } from './wording.ts';

type Worker = ServiceWorkerGlobalScope;

function messageIn({ data }: PushEvent): Partial<PushMessage> {
  try {
    return { ...(data?.json() as PushMessage) };
  } catch {
    return {};
  }
}

/** This site's tabs that are at a table, or with none given, on the home page. The last one used comes first. */
async function tabsAt({ clients, registration }: Worker, seat?: NotifiedSeat): Promise<WindowClient[]> {
  const tabs = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  return tabs.filter(({ url }) => {
    const route = url.startsWith(registration.scope) ? readRoute(url, registration.scope) : undefined;
    return seat ? route?.page === 'table' && route.code === seat.code : route?.page === 'home';
  });
}

/** It always shows something: a browser ends a subscription whose messages are not seen. */
async function show(worker: Worker, message: Partial<PushMessage>): Promise<void> {
  const { registration } = worker;
  const { words, seats } = await readRecord(registration.scope);
  const seat = seats.find(({ id }) => id === message.place);
  const { heading, ...text } = wordingOf(message, words, !!seat?.isShared);
  const tag = message.place ?? 'facedown';
  // The person may have come back while the message was on its way.
  const tabs = seat && !seat.isShared ? await tabsAt(worker, seat) : [];
  const isSeen = tabs.some(({ visibilityState }) => visibilityState === 'visible');
  const close = async (): Promise<void> =>
    (await registration.getNotifications({ tag })).forEach((each) => each.close());
  // Closing the older one first makes the new one sound, and Safari does not replace by tag.
  await close();
  await registration.showNotification(heading, { ...text, tag, silent: isSeen, icon: 'icon-192.png' });
  if (isSeen) await close();
  else if (seat && message.kind !== 'match') await markWaiting(seat.code, true);
}

async function open(worker: Worker, place: string): Promise<void> {
  const { scope } = worker.registration;
  const seat = (await readRecord(scope)).seats.find(({ id }) => id === place);
  const token = seat?.isShared ? seat.token : undefined;
  const address = seat ? addressOf({ page: 'table', code: seat.code, seat: token }, scope) : scope;
  // A tab at another table is left to its game.
  const [tab] = [...(await tabsAt(worker, seat)), ...(await tabsAt(worker))];
  try {
    if (tab) await Promise.all([tab.url === address || tab.navigate(address), tab.focus()]);
    else await worker.clients.openWindow(address);
  } catch {
    await worker.clients.openWindow(address);
  }
}

export function handlePush(worker: Worker): void {
  worker.addEventListener('push', (event) => event.waitUntil(show(worker, messageIn(event))));
  worker.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(open(worker, event.notification.tag));
  });
  worker.addEventListener('pushsubscriptionchange', (event) =>
    event.waitUntil(subscribe(worker.registration)),
  );
}
