import { randomBytes } from 'node:crypto';
import type { Clock, World } from '@facedown/table';

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, run) {
    const due = Date.now() + ms;
    // A timer may fire a moment early by the wall clock, and what it wakes would then find nothing due.
    const check = (): void => {
      const left = due - Date.now();
      if (left > 0) timer = setTimeout(check, left);
      else run();
    };
    let timer = setTimeout(check, ms);
    return () => clearTimeout(timer);
  },
};

export const systemSecret: World['secret'] = (kind) =>
  kind === 'seed' ? randomBytes(32).toString('hex') : randomBytes(16).toString('base64url');
