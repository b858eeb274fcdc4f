// Loaded into every server with --import, so that all are measured in the same way and none knows of it.
import { subscribe } from 'node:diagnostics_channel';
import { longestPause, readClocks } from './pause-meter.mjs';

/** @typedef {import('node:net').Socket} Socket */
/** @type {Set<Socket>} */
const sockets = new Set();
let sentToClosed = 0;

/** @this {Socket} */
function forget() {
  sockets.delete(this);
  sentToClosed += this.bytesWritten;
}

subscribe('net.server.socket', (message) => {
  sockets.add(/** @type {{ socket: Socket }} */ (message).socket.on('close', forget));
});

function usage() {
  const { user, system } = process.cpuUsage();
  const sent = [...sockets].reduce((total, each) => total + each.bytesWritten, sentToClosed);
  return { cpuUs: user + system, mainThreadMs: readClocks().cpuMs, sent };
}

function memory() {
  // The second pass takes what the first one's finalizers let go.
  for (let pass = 0; pass < 2; pass++) globalThis.gc?.();
  const { heapUsed, external, rss } = process.memoryUsage();
  return { heap: heapUsed + external, rss };
}

/** @type {Record<string, () => object>} */
const ANSWERS = { usage, memory, longestPause };

process.on('message', (question) => process.send?.(ANSWERS[String(question)]?.()));
process.on('disconnect', () => process.exit());
