import { signal, type Signal } from '@preact/signals';
import { keep, recall } from './storage.ts';

/** A value that this browser remembers once it is changed. */
export function remembered<T>(key: string, fallback: T, isValid: (value: unknown) => boolean): Signal<T> {
  const found = recall(key);
  const value = signal(isValid(found) ? (found as T) : fallback);
  let first = true;
  value.subscribe((now) => {
    if (!first) keep(key, now);
    first = false;
  });
  return value;
}

function toggle(key: string, { on }: { on: boolean }): Signal<boolean> {
  return remembered(key, on, (value) => typeof value === 'boolean');
}

const large = toggle('large', { on: false });
// Large mode once confirmed moves too, so a browser that has stored only that goes on confirming.
const confirm = toggle('confirm', { on: large.value });
large.subscribe((on) => on && keep('confirm', confirm.peek()));

export const preferences = {
  /** Larger text and indices, and slower motion. */
  large,
  /** Select-then-confirm for every move. */
  confirm,
  sound: toggle('sound', { on: true }),
  vibration: toggle('vibration', { on: true }),
  /** Announces your turn in the tab's title. */
  title: toggle('title', { on: true }),
};
