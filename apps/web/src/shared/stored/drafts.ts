import { signal, type Signal } from '@preact/signals';
import { forgetInTab, keep, recall, type Area } from './storage.ts';

const drafts = new Map<string, Signal<string | null>>();

/** Unfinished text, which outlasts its sheet, its page and a reload of this tab. It is null when there is none. */
export function draftOf(name: string, area: Area = 'sessionStorage'): Signal<string | null> {
  const key = `draft.${name}`;
  let draft = drafts.get(key);
  if (!draft) {
    const found = recall(key, area);
    draft = signal(typeof found === 'string' ? found : null);
    // A link that holds a seat is a secret, so it stays in memory.
    draft.subscribe((text) => keep(key, /#(seat|tables)=/i.test(text ?? '') ? null : text, area));
    drafts.set(key, draft);
  }
  return draft;
}

/** Call when a seat is gone, so that the tab's next user finds neither its unsent lines nor its hand. */
export function forgetTable(code: string): void {
  const isOfTable = (key: string): boolean => key.split('.').includes(code);
  for (const [key, draft] of drafts) if (isOfTable(key)) draft.value = null;
  forgetInTab(isOfTable);
}
