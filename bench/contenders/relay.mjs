// The floor: no rules, no state and no storage. Each message goes as it is to every socket at the same path.
import { WebSocketServer } from './borrowed.mjs';

/** @type {Map<unknown, Set<InstanceType<typeof import('./borrowed.mjs').WebSocket>>>} */
const tables = new Map();

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}/`);
});

server.on('connection', (socket, { url }) => {
  const table = tables.get(url) ?? new Set();
  tables.set(url, table.add(socket));
  socket.on('message', (message) => table.forEach((each) => each.send(message)));
  socket.on('close', () => table.delete(socket));
});
