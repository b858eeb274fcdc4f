// Moves the toast of a chat line to its speaker's seat.
import './bySpeaker.css';

const GAP = 5;
/** A tail keeps this far from its bubble's corners. */
const CORNER = 18;
/** How far into a seat its avatar is. */
const AVATAR = 22;

function overlaps(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function between(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** Above the seat, where it hides none of the speaker's cards, or else below it. With no room for either, it stays a toast. */
function place(toast: HTMLElement, seat: number): void {
  const mat = document.querySelector(`.board-canvas:not([inert]) [data-piece="seat-${seat}"]`);
  if (!mat) return void delete toast.dataset.tail;
  toast.dataset.tail = 'down';
  const { left, top, bottom } = mat.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = toast;
  const x = between(GAP, left - GAP, document.documentElement.clientWidth - width - GAP);
  const taken = [...document.querySelectorAll('.toast[data-tail], [data-prompt]')]
    .filter((other) => other !== toast)
    .map((other) => other.getBoundingClientRect());
  const y = [top - height - GAP, bottom + GAP].find((each) => {
    const area = new DOMRect(x, each, width, height);
    return each >= 0 && area.bottom <= innerHeight && !taken.some((other) => overlaps(area, other));
  });
  if (y === undefined) return void delete toast.dataset.tail;
  toast.dataset.tail = y < top ? 'down' : 'up';
  toast.style.setProperty('--x', `${x}px`);
  toast.style.setProperty('--y', `${y}px`);
  toast.style.setProperty('--tail', `${between(CORNER, left + AVATAR - x, width - CORNER)}px`);
}

/** Keeps it there as the seats move or turn their page. Returns a function that stops. */
export function keepBySeat(toast: HTMLElement, seat: number): () => void {
  const observer = new MutationObserver(() => place(toast, seat));
  const canvas = document.querySelector('.board-canvas');
  if (canvas)
    observer.observe(canvas, { subtree: true, childList: true, attributeFilter: ['style', 'inert'] });
  place(toast, seat);
  return () => {
    observer.disconnect();
    delete toast.dataset.tail;
  };
}
