// The service worker. It caches nothing and answers no request, so a new one can take over at once.
import { handlePush } from './push.ts';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', () => void self.skipWaiting());
// A worker may send only the tabs that it controls to a table.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
handlePush(self);
