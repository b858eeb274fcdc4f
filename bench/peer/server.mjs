// boardgame.io with its matches in memory and no polling transport. With --delta it sends JSON patches.
import { createRequire } from 'node:module';
import { golf } from './golf.mjs';

/** @type {typeof import('boardgame.io/server')} */
const { Server, SocketIO } = createRequire(import.meta.url)('boardgame.io/server');

const { app, run } = Server({
  games: [{ ...golf, deltaState: process.argv.includes('--delta') }],
  origins: false,
  // Its types ask for every option of socket.io.
  transport: new SocketIO({ socketOpts: /** @type {never} */ ({ transports: ['websocket'] }) }),
});

// `run` takes a port but no address, and this must answer on loopback alone.
const listen = app.listen.bind(app);
app.listen = (_, ready) => listen(0, '127.0.0.1', /** @type {() => void} */ (ready));
const { appServer } = await run(0);
const { port } = /** @type {import('node:net').AddressInfo} */ (appServer.address());
console.log(`http://127.0.0.1:${port}/`);
