// Has the service worker store the server's latest build, and then moves this page on to it.
import { effect } from '@preact/signals';
import { route } from '../../shared/browser/navigation.ts';
import { BUILD, isAtTable, keepUpWith, reloadHolds } from '../../shared/browser/upgrade.ts';
import { locale } from '../../shared/words/locale.ts';
import { unfinishedPractice } from '../practice/unfinished.ts';
import type { CopyAnswer, CopyRequest } from './messages.ts';
import { register } from './register.ts';

const CHECK_MS = 15 * 60_000;
/** A browser stops a worker that has been at one task for five minutes, and it then never answers. */
const ANSWER_MS = 5 * 60_000;

let isFollowing = false;
/** The server's build, once it is known to be another than this page's and may be loaded. */
let nextBuild = '';

function savesData(): boolean {
  return !!(navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
}

/** The server's own worker, once it has taken over. Rejects with no network. */
async function latestWorker(): Promise<ServiceWorker> {
  const registration = await register();
  if (registration.active) await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && worker.state !== 'redundant') {
    if (worker.state === 'activated') return worker;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  throw new Error('The service worker did not start.');
}

function askToStore(worker: ServiceWorker, language: string | undefined): Promise<CopyAnswer> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type: 'store', language } satisfies CopyRequest, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<CopyAnswer>) => resolve(data);
    setTimeout(reject, ANSWER_MS);
  });
}

/** On the home page with nothing begun, or out of sight at a practice match that is saved. A table sees to itself. */
function mayReload(): boolean {
  const here = route.peek();
  if (reloadHolds.size > 0 || document.querySelector('dialog[open]')) return false;
  if (here?.page === 'home') return [...document.querySelectorAll('input')].every(({ value }) => !value);
  if (here?.page !== 'practice' || !document.hidden) return false;
  return unfinishedPractice().some(({ slot, kind }) => slot === here.slot && kind !== 'lesson');
}

function moveOn(): void {
  if (nextBuild && mayReload()) keepUpWith(nextBuild);
}

async function check(): Promise<void> {
  try {
    const here = route.peek();
    const worker = await latestWorker();
    // A table that has been opened meanwhile loads first.
    if (route.peek() !== here && isAtTable()) return;
    const { build, isWhole } = await askToStore(worker, savesData() ? undefined : locale.peek());
    nextBuild = build !== BUILD && (isWhole || savesData()) ? build : '';
    document.documentElement.toggleAttribute('data-works-offline', isWhole);
    moveOn();
  } catch {
    // Whatever is stored stays as it is until the next check.
  }
}

/** Checks now, and from now on when the language changes, the network or the person comes back, or time has passed. */
export function keepCopyCurrent(): void {
  if (isFollowing) return void check();
  isFollowing = true;
  const checkUnlessAtTable = (): void => void (isAtTable() || document.hidden || check());
  locale.subscribe(() => void check());
  addEventListener('online', checkUnlessAtTable);
  setInterval(checkUnlessAtTable, CHECK_MS);
  document.addEventListener('visibilitychange', () => {
    moveOn();
    checkUnlessAtTable();
  });
  effect(() => {
    void route.value;
    // The page that has been left is taken down first.
    setTimeout(moveOn, 50);
  });
}
