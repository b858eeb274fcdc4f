import { effect } from '@preact/signals';
import { route, SITE } from '../../shared/browser/navigation.ts';
import { chosenSeatAt } from '../../shared/stored/chosenSeat.ts';
import { hasChoiceAt } from '../../shared/stored/people.ts';
import { places, placesRevision } from '../../shared/stored/places.ts';
import { formatLocale } from '../../shared/words/formats.ts';
import { direction, locale, spoken, withMessages } from '../../shared/words/locale.ts';
import { register } from '../offline/register.ts';
import { changeRecord, readRecord, type Words } from './record.ts';
import { subscribe, unsubscribe } from './subscription.ts';

let isKept = false;

/** Resolves once the worker is active. A newer one is looked for when the page is idle, since the old one must be idle to give way. */
export async function registerWorker(): Promise<ServiceWorkerRegistration> {
  await register();
  return navigator.serviceWorker.ready;
}

async function wordsForWorker(): Promise<Words> {
  await withMessages(['push'], Promise.resolve());
  const push = spoken('push');
  return {
    lang: locale.peek(),
    dir: direction(),
    dateLocale: formatLocale(),
    games: Object.fromEntries(Object.entries(spoken('games')).map(([id, { name }]) => [id, name])),
    lines: {
      ...push,
      nudge: push.nudge({ by: '{by}' }),
      named: push.named({ name: '{name}', news: '{news}' }),
      playBy: push.playBy({ time: '{time}' }),
    },
  };
}

/** Tells the worker what has changed in the page, and takes away the notification of a table that is on show. */
async function catchUp(registration: ServiceWorkerRegistration): Promise<void> {
  const words = await wordsForWorker().catch(() => undefined);
  const { seats } = await changeRecord(SITE, (record) => ({
    ...record,
    words: words ?? record.words,
    seats: record.seats.map((seat) => ({ ...seat, isShared: hasChoiceAt(seat.code) })),
  }));
  const here = route.peek();
  if (here?.page === 'table' && !document.hidden) {
    const shown = seats.find(({ token }) => token === chosenSeatAt(here.code)?.token);
    for (const each of shown ? await registration.getNotifications({ tag: shown.id }) : []) each.close();
  }
  const held = new Set(places().map(({ token }) => token));
  await unsubscribe(registration, ({ token }) => !held.has(token));
}

/** From now on, follows the page's language and seats. What fails is tried again at the next change. */
export function followPage(registration: ServiceWorkerRegistration): void {
  const run = (): void => void catchUp(registration).catch(() => {});
  if (isKept) return run();
  isKept = true;
  effect(() => {
    void [locale.value, route.value, placesRevision.value];
    run();
  });
  document.addEventListener('visibilitychange', run);
}

/** For each load of a page. The subscription or the server's keys may have changed since the last. */
export async function keepNotificationsCurrent(): Promise<void> {
  if ((await readRecord(SITE)).seats.length === 0) return;
  try {
    const registration = await registerWorker();
    followPage(registration);
    await subscribe(registration);
  } catch {
    // The sheet says what is wrong, to someone who opens it.
  }
}
