// Moves the toast of a chat line to its speaker's seat.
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

function between(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** Above the seat, or else under its name, where it hides only the speaker's cards. With no room, it stays a toast. */
function place(toast: HTMLElement, { seat, own }: Seats): void {
  const mat = document.querySelector(`.board-canvas:not([inert]) [data-piece="seat-${seat}"]`);
  if (!mat) return void delete toast.dataset.tail;
  toast.dataset.tail = 'down';
  const { left, right, top } = mat.getBoundingClientRect();
  const middle = (left + right) / 2;
  const { offsetWidth: width, offsetHeight: height } = toast;
  const x = between(GAP, middle - width / 2, document.documentElement.clientWidth - width - GAP);
  const taken = [
    ...document.querySelectorAll(
      `.toast[data-tail], [data-prompt], [data-piece="seat-${own}"], [data-piece^="hand-"]`,
    ),
  ]
    .filter((other) => other !== toast)
    .map((other) => other.getBoundingClientRect());
  const y = [top - height - GAP, top + PLATE].find((each) => {
    const area = new DOMRect(x, each, width, height);
    return each >= 0 && area.bottom <= innerHeight && !taken.some((other) => overlaps(area, other));
  });
  if (y === undefined) return void delete toast.dataset.tail;
  toast.dataset.tail = y < top ? 'down' : 'up';
  toast.style.setProperty('--x', `${x}px`);
  toast.style.setProperty('--y', `${y}px`);
  toast.style.setProperty('--tail', `${between(CORNER, middle - x, width - CORNER)}px`);
}

/** Keeps it there as the seats move or turn their page. Returns a function that stops. */
export function keepBySeat(toast: HTMLElement, seats: Seats): () => void {
  const observer = new MutationObserver(() => place(toast, seats));
  const canvas = document.querySelector('.board-canvas');
  if (canvas)
    observer.observe(canvas, { subtree: true, childList: true, attributeFilter: ['style', 'inert'] });
  place(toast, seats);
  return () => {
    observer.disconnect();
    delete toast.dataset.tail;
  };
}
