// Moves the toast of a chat line to its speaker's seat.
import { clamp } from '../../board/layout/geometry.ts';

import './bySpeaker.css';

const GAP = 5;
/** A tail keeps this far from its bubble's corners. */
const CORNER = 18;
/** The height of a seat's name. */
const PLATE = 36;

/** The speaker's seat, and the viewer's, whose cards are never covered. */
interface Seats {
  readonly seat: number;
  readonly own: number | undefined;
}

function overlaps(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function areaOf(element: Element): DOMRect {
  return element.getBoundingClientRect();
}

/** Above the seat, or else under its name, where it hides only the speaker's cards. Nothing if there is no room. */
function place(toast: HTMLElement, { seat, own }: Seats, others: readonly DOMRect[]): DOMRect | undefined {
  const mat = document.querySelector(`.board-canvas:not([inert]) [data-piece="seat-${seat}"]`);
  if (!mat) return undefined;
  const { left, right, top } = areaOf(mat);
  const middle = (left + right) / 2;
  const { offsetWidth: width, offsetHeight: height } = toast;
  const x = clamp(GAP, middle - width / 2, document.documentElement.clientWidth - width - GAP);
  const kept = document.querySelectorAll(`[data-prompt], [data-piece="seat-${own}"], [data-piece^="hand-"]`);
  const taken = [...others, ...Array.from(kept, areaOf)];
  const area = [top - height - GAP, top + PLATE]
    .map((y) => new DOMRect(x, y, width, height))
    .find(
      (each) => each.y >= 0 && each.bottom <= innerHeight && !taken.some((other) => overlaps(each, other)),
    );
  if (!area) return undefined;
  toast.dataset.tail = area.y < top ? 'down' : 'up';
  toast.style.setProperty('--x', `${x}px`);
  toast.style.setProperty('--y', `${area.y}px`);
  toast.style.setProperty('--tail', `${clamp(CORNER, middle - x, width - CORNER)}px`);
  return area;
}

/** Where a toast at the top comes to rest, though it may still be dropping in. */
function restingArea({
  offsetParent,
  offsetLeft,
  offsetTop,
  offsetWidth,
  offsetHeight,
}: HTMLElement): DOMRect {
  const { x, y } = offsetParent ? areaOf(offsetParent) : { x: 0, y: 0 };
  return new DOMRect(x + offsetLeft, y + offsetTop, offsetWidth, offsetHeight);
}

const lines = new Map<HTMLElement, Seats>();

/** A line with no room joins the toasts at the top and stays there. The others are then placed again, clear of those. */
function arrange(): void {
  const taken = [...document.querySelectorAll<HTMLElement>('.toast:not([data-tail])')]
    // A line that has yet to be placed is unseen, and will keep clear of these when it is.
    .filter((toast) => lines.has(toast) || toast.style.opacity !== '0')
    .map(restingArea);
  for (const [toast, seats] of lines) {
    if (!toast.dataset.tail) continue;
    const area = place(toast, seats, taken);
    if (!area) {
      delete toast.dataset.tail;
      return arrange();
    }
    taken.push(area);
  }
}

/** Keeps it there as the seats move or turn their page, and other toasts come and go. Returns a function that stops. */
export function keepBySeat(toast: HTMLElement, seats: Seats): () => void {
  const observer = new MutationObserver(arrange);
  const canvas = document.querySelector('.board-canvas');
  if (canvas)
    observer.observe(canvas, { subtree: true, childList: true, attributeFilter: ['style', 'inert'] });
  if (toast.parentElement) observer.observe(toast.parentElement, { childList: true });
  lines.set(toast, seats);
  toast.dataset.tail = 'down';
  arrange();
  return () => {
    observer.disconnect();
    lines.delete(toast);
    delete toast.dataset.tail;
  };
}
