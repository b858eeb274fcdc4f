import { randomBytes } from 'node:crypto';
import type { Clock, TableDeps } from '@facedown/table';

/** The date at which the process started, and the time that has really passed since. */
function now(): number {
  return Math.floor(performance.timeOrigin + performance.now());
}

export const systemClock: Clock = {
  now,
  date: Date.now,
  after(ms, run) {
    const due = now() + ms;
    // A timer may fire a moment early, and what it wakes would then find nothing due.
    const check = (): void => {
      const left = due - now();
      if (left > 0) timer = setTimeout(check, left);
      else run();
    };
    let timer = setTimeout(check, ms);
    return () => clearTimeout(timer);
  },
};

export const systemSecret: TableDeps['secret'] = (kind) =>
  kind === 'seed' ? randomBytes(32).toString('hex') : randomBytes(16).toString('base64url');
