import type { Point } from '@facedown/renderer';

/** A tap made sooner than this after the last one took effect was not aimed at what that one brought up. */
export const DOUBLE_TAP_MS = 400;
const SAME_PLACE = 28;

export function isNear(one: Point, other: Point): boolean {
  return Math.hypot(one.x - other.x, one.y - other.y) < SAME_PLACE;
}

interface Press extends Point {
  readonly target: Element;
  readonly control: Element | null;
  readonly label: string | null | undefined;
  readonly stray: boolean;
}

/** A click that ends on a sheet where it did not begin: the tap that opened it, or a drag out to its backdrop. */
function endsElsewhere({ target: began }: Press, ended: Element): boolean {
  const sheet = ended.closest('dialog');
  return sheet === ended ? began !== sheet : sheet?.contains(began) === false;
}

/**
 * On every screen, drops the second half of a double tap if something else has come under the finger. A tap is
 * timed by its event, since a slow phone may handle it long after it was made.
 */
export function dropStrayTaps(): void {
  let press: Press | undefined;
  let last: Press | undefined;
  let shownAt = 0;

  function noteTap(): void {
    if (!press || press.stray) return;
    last = press;
    const stamp = () => (shownAt = performance.now());
    stamp();
    requestAnimationFrame(stamp);
  }

  function down(event: PointerEvent): void {
    const target = event.target as Element;
    const control = target.closest('button, a, label, input, dialog, canvas');
    const label = control?.matches('button') ? control.textContent : undefined;
    const point = { x: event.clientX, y: event.clientY };
    const again = last && event.timeStamp < shownAt + DOUBLE_TAP_MS && isNear(point, last);
    const stray = !!again && (control !== last?.control || label !== last.label);
    press = { ...point, target, control, label, stray };
    if (stray) event.stopPropagation();
  }

  function click(event: MouseEvent): void {
    // A key or a script clicks with no count.
    if (press && event.detail > 0 && (press.stray || endsElsewhere(press, event.target as Element))) {
      event.preventDefault();
      event.stopPropagation();
    }
    noteTap();
    press = undefined;
  }

  addEventListener('pointerdown', down, true);
  addEventListener('pointerup', noteTap, true);
  addEventListener('click', click, true);
}
