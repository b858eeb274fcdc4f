import type { CDPSession, Locator } from '@playwright/test';
import type { Visitor } from '../rig/visitor.ts';
import type { Input } from './input.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

const DRAG_STEPS = 3;

/** Runs in the page. A point at which a pointer meets this button, or the canvas under this piece's accessible button. */
function uncoveredPoint(element: HTMLElement): Point | undefined {
  const isPiece = element.matches('[data-piece]');
  if (!isPiece) element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const shares = [0.5, 0.25, 0.75, 0.05];
  return shares
    .flatMap((down) => shares.map((across) => ({ x: left + width * across, y: top + height * down })))
    .find(({ x, y }) => {
      const hit = document.elementFromPoint(x, y);
      return isPiece ? hit?.matches('.stage-canvas') : element.contains(hit);
    });
}

/** Real touches on a touch screen, and otherwise a mouse. Pieces are reached through the canvas, not their buttons. */
export class Pointer implements Input {
  readonly visitor: Visitor;
  readonly #touches: boolean;
  #session: CDPSession | undefined;

  constructor(visitor: Visitor) {
    this.visitor = visitor;
    this.#touches = visitor.traits.size !== 'desktop';
  }

  async aim(target: Locator): Promise<Point> {
    const point = await target.evaluate(uncoveredPoint);
    if (!point) throw new Error(`Something covers ${target}.`);
    return point;
  }

  async press(target: Locator): Promise<void> {
    const { page } = this.visitor;
    await this.tapAt(await this.aim(target.and(page.locator(':not([aria-disabled="true"])'))));
  }

  tapAt({ x, y }: Point): Promise<void> {
    const { page } = this.visitor;
    return this.#touches ? page.touchscreen.tap(x, y) : page.mouse.click(x, y);
  }

  async drag(from: Locator, to: Locator): Promise<void> {
    const [start, end] = [await this.aim(from), await this.aim(to)];
    if (this.#touches) return this.#slide(start, end);
    const { mouse } = this.visitor.page;
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, end.y, { steps: DRAG_STEPS });
    await mouse.up();
  }

  /** Playwright's touch screen only taps. */
  async #slide(start: Point, end: Point): Promise<void> {
    const { page } = this.visitor;
    this.#session ??= await page.context().newCDPSession(page);
    const session = this.#session;
    for (let step = 0; step <= DRAG_STEPS; step++) {
      const along = (axis: keyof Point) => start[axis] + ((end[axis] - start[axis]) * step) / DRAG_STEPS;
      await session.send('Input.dispatchTouchEvent', {
        type: step === 0 ? 'touchStart' : 'touchMove',
        touchPoints: [{ x: along('x'), y: along('y') }],
      });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
}
