import { signal } from '@preact/signals';
import { addressOf, readRoute, type Route } from './route.ts';

export const SITE = document.baseURI;
export const HOME: Route = { page: 'home' };

export const route = signal<Route | undefined>(HOME);

/** Counts the times that a page was opened afresh at the same address. */
export const reopenings = signal(0);

function arrive(): void {
  route.value = readRoute(location.href, SITE);
  // A seat's token must not stay where it could be copied along with the address.
  if (location.hash) history.replaceState(history.state, '', location.pathname);
}

export function followHistory(): void {
  addEventListener('popstate', arrive);
  arrive();
}

export function go(to: Route): void {
  history.pushState(null, '', addressOf(to, SITE));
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
