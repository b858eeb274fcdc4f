import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { BrowserContext, CDPSession, Page } from '@playwright/test';

const MARKS = fileURLToPath(new URL('marks.mjs', import.meta.url));
const PRESS_MS = 80;
const PATIENCE_MS = 30_000;

/** See `marks.mjs`. */
type Mark = 'form' | 'drawn' | 'connected' | 'tap' | 'motion';

/** A page whose main thread is slowed. Its times are taken in the page, in ms since its navigation began. */
export class Tab {
  readonly page: Page;
  readonly #devtools: CDPSession;

  private constructor(page: Page, devtools: CDPSession) {
    this.page = page;
    this.#devtools = devtools;
  }

  static async open(context: BrowserContext, address: string, slowdown: number): Promise<Tab> {
    const page = await context.newPage();
    const tab = new Tab(page, await context.newCDPSession(page));
    await page.addInitScript({ path: MARKS });
    await tab.#slow(slowdown);
    await page.goto(address, { waitUntil: 'commit' });
    return tab;
  }

  async timeOf(mark: Mark): Promise<number> {
    const late = pause(PATIENCE_MS, undefined, { ref: false });
    const time = await Promise.race([this.page.evaluate<number>(`marks.timeOf('${mark}')`), late]);
    if (time === undefined) throw new Error(`The page never reached "${mark}".`);
    return time;
  }

  /** The middle of an element. */
  async find(selector: string): Promise<{ x: number; y: number }> {
    const box = await this.page.locator(selector).first().boundingBox();
    if (!box) throw new Error(`${selector} is not on show.`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Gives the time at which the finger lifted. */
  async tap(point: { x: number; y: number }): Promise<number> {
    await this.page.evaluate('marks.forgetTap()');
    await this.#devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await pause(PRESS_MS);
    await this.#devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    return this.timeOf('tap');
  }

  /** How many times slower the page really is. It ends the slowing. */
  async measureSlowdown(): Promise<number> {
    const work = async (): Promise<number> =>
      Math.min(...(await this.page.evaluate<number[]>('[0, 1, 2].map(marks.work)')));
    const slow = await work();
    await this.#slow(1);
    return slow / (await work());
  }

  async #slow(rate: number): Promise<void> {
    await this.#devtools.send('Emulation.setCPUThrottlingRate', { rate });
  }
}
