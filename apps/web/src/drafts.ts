import { signal, type Signal } from '@preact/signals';
import { keep, recall } from './storage.ts';

const drafts = new Map<string, Signal<string | null>>();

/** Unfinished text, which outlasts its sheet, its page and a reload of this tab. It is null when there is none. */
export function draftOf(name: string): Signal<string | null> {
  const key = `draft.${name}`;
  let draft = drafts.get(key);
  if (!draft) {
    const found = recall(key, 'sessionStorage');
    draft = signal(typeof found === 'string' ? found : null);
    draft.subscribe((text) => keep(key, text, 'sessionStorage'));
    drafts.set(key, draft);
  }
  return draft;
}
