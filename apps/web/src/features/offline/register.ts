import { SITE } from '../../shared/browser/navigation.ts';

/** Rejects in a browser that blocks the site's storage. */
export function register(): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker.register(new URL('sw.js', SITE), { updateViaCache: 'none' });
}
