// Times each turn of the event loop, as the gap between two runs of a timer that is always due.
import { existsSync, openSync, readSync } from 'node:fs';

/** Linux's account of this thread: nanoseconds on a core, and nanoseconds waiting for one. */
const SCHEDULER_FILE = '/proc/thread-self/schedstat';
const text = Buffer.alloc(128);

const file = existsSync(SCHEDULER_FILE) ? openSync(SCHEDULER_FILE, 'r') : undefined;
/** @type {ReturnType<typeof readClocks> | undefined} */
let last;
let longest = { cpuMs: 0, wallMs: 0 };

/** On other systems, Node before 22.19 can give only the CPU time of all threads, which overstates a pause. */
function cpuUsage() {
  return (
    /** @type {{ threadCpuUsage?: typeof process.cpuUsage }} */ (process).threadCpuUsage?.() ??
    process.cpuUsage()
  );
}

export function readClocks() {
  // This also makes Linux bring its account up to date, which it otherwise does only every few milliseconds.
  const { user, system } = cpuUsage();
  if (file === undefined) return { cpuMs: (user + system) / 1000, wallMs: performance.now() };
  const length = readSync(file, text, 0, text.length, 0);
  const [running = 0, waiting = 0] = text.toString('latin1', 0, length).split(' ').map(Number);
  return { cpuMs: running / 1e6, wallMs: performance.now() - waiting / 1e6 };
}

function endTurn() {
  const now = readClocks();
  const { cpuMs, wallMs } = last ?? now;
  longest = {
    cpuMs: Math.max(longest.cpuMs, now.cpuMs - cpuMs),
    wallMs: Math.max(longest.wallMs, now.wallMs - wallMs),
  };
  last = now;
}

/** Since the last call. The timer starts with the first, so that it costs other scenarios nothing. */
export function longestPause() {
  if (!last) setInterval(endTurn, 1).unref();
  endTurn();
  const answer = longest;
  longest = { cpuMs: 0, wallMs: 0 };
  return answer;
}
