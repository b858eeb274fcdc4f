// The service worker. It serves any version's stored files, so a new one can take over at once.
import { handleOffline } from './offline.ts';
import { handlePush } from './push.ts';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', () => void self.skipWaiting());
// The page of the first visit needs it too, and a worker may send only the tabs that it controls to a table.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
handlePush(self);
handleOffline(self);
