import { signal } from '@preact/signals';
import { chooseSeat, chosenSeatAt } from '../stored/chosenSeat.ts';
import { closedByBack, isOnExtraEntry, noteEntry } from './back.ts';
import { addressOf, readRoute, type Route } from './route.ts';

export const SITE = document.baseURI;
export const HOME: Route = { page: 'home' };

export const route = signal<Route | undefined>(HOME);

/** Counts the times that a page was opened afresh at the same address. */
export const reopenings = signal(0);

function arrive(): void {
  const to = readRoute(location.href, SITE);
  chooseSeat(to?.page === 'table' ? chosenSeatAt(to.code) : undefined);
  route.value = to;
  // The same link opens its sheet or its seat again.
  if (to?.page === 'home' ? (to.rules ?? to.tables) !== undefined : to?.page === 'table' && to.seat) reopen();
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

/** Opens the table that is on show afresh, without the seat link that it may have come by. */
export function reopenTable(code: string): void {
  route.value = { page: 'table', code };
  reopen();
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
