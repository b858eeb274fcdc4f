import { signal } from '@preact/signals';
import { closedByBack, isOnExtraEntry, noteEntry } from './back.ts';
import { addressOf, readRoute, type Route } from './route.ts';

export const SITE = document.baseURI;
export const HOME: Route = { page: 'home' };

export const route = signal<Route | undefined>(HOME);

/** Counts the times that a page was opened afresh at the same address. */
export const reopenings = signal(0);

function arrive(): void {
  const to = readRoute(location.href, SITE);
  route.value = to;
  // The same link to a rule set opens its sheet again.
  if (to?.page === 'home' && to.rules !== undefined) reopen();
  // Neither a seat's token nor what was stuck to a link must stay where it could be copied along with the address.
  const plain = to?.page === 'table' ? { ...to, seat: undefined } : to?.page === 'home' ? HOME : to;
  history.replaceState(history.state, '', plain ? addressOf(plain, SITE) : location.pathname);
  noteEntry();
}

export function followHistory(): void {
  addEventListener('popstate', () => closedByBack() || arrive());
  arrive();
}

export function go(to: Route): void {
  history[isOnExtraEntry() ? 'replaceState' : 'pushState'](null, '', addressOf(to, SITE));
  scrollTo(0, 0);
  arrive();
}

export function reopen(): void {
  reopenings.value++;
}

/** Props for a link that changes the page without a reload, and can still be opened in a new tab. */
export function linkTo(to: Route) {
  return {
    href: addressOf(to, SITE),
    onClick(event: MouseEvent): void {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      go(to);
    },
  };
}
