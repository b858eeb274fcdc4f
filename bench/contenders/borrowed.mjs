import { createRequire } from 'node:module';

/** Loads one of the server's own dependencies, so that the floor stands on the very same `ws`. */
export const borrow = createRequire(new URL('../../apps/server/package.json', import.meta.url));

/** @type {typeof import('../../apps/server/node_modules/@types/ws/index.d.mts')} */
export const { WebSocket, WebSocketServer } = borrow('ws');
