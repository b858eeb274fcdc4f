// The installed app's badge counts the tables that wait. Their codes are the keys of a cache, which the pages and the
// service worker can both reach.

const CACHE = 'facedown-badge';
const keyOf = (code: string): string => `/waiting/${code}`;
let latest = Promise.resolve();

/** One change at a time. Where there is no badge, or no right to one, nothing happens. */
function change(edit: (cache: Cache) => Promise<unknown>): Promise<void> {
  latest = latest
    .then(async () => {
      if (!('setAppBadge' in navigator)) return;
      const cache = await caches.open(CACHE);
      await edit(cache);
      await navigator.setAppBadge((await cache.keys()).length);
    })
    .catch(() => {});
  return latest;
}

/** Leaves the other tables as they were last known. */
export function markWaiting(code: string, isWaiting: boolean): Promise<void> {
  return change((cache) => (isWaiting ? cache.put(keyOf(code), new Response()) : cache.delete(keyOf(code))));
}

/** These tables wait, and no others. */
export function showWaiting(codes: readonly string[]): Promise<void> {
  return change(async (cache) => {
    await Promise.all((await cache.keys()).map((key) => cache.delete(key)));
    await Promise.all([...new Set(codes)].map((code) => cache.put(keyOf(code), new Response())));
  });
}
