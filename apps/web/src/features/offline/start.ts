import { effect } from '@preact/signals';
import { route } from '../../shared/browser/navigation.ts';
import { isAtTable } from '../../shared/browser/upgrade.ts';
import type { CopyRequest } from './messages.ts';

const WAIT_MS = 1500;
const WAIT_AT_TABLE_MS = 30_000;

/** Each time that a page has had time to load and is idle, sees to the offline copy. Plain HTTP has no worker. */
export function startOfflineUpkeep(): void {
  if (!('serviceWorker' in navigator)) return;
  // If it does not load, the next visit does its work.
  const begin = (): void =>
    void import('./upkeep.ts').then(
      ({ keepCopyCurrent }) => keepCopyCurrent(),
      () => {},
    );
  effect(() => {
    void route.value;
    if (isAtTable()) navigator.serviceWorker.controller?.postMessage({ type: 'pause' } satisfies CopyRequest);
    const timer = setTimeout(
      () => ('requestIdleCallback' in globalThis ? requestIdleCallback(begin, { timeout: 5000 }) : begin()),
      isAtTable() ? WAIT_AT_TABLE_MS : WAIT_MS,
    );
    return () => clearTimeout(timer);
  });
}
