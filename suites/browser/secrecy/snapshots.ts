import { expect, type Locator } from '@playwright/test';
import type { Visitor } from '../rig/visitor.ts';

const FRAME_MS = 50;
/** Longer than a double tap. */
const BETWEEN_TAPS_MS = 500;
/** Longer than the reveal before the scores. */
const REVEAL_MS = 2000;
const OPENERS =
  '[data-action="history"], [data-piece="contract"], [data-piece^="seat-"][aria-disabled="false"]';

export interface Snapshot {
  readonly title: string;
  /** One for each tag, with links to files first, then the storage, then a hash of the canvas. */
  readonly lines: readonly string[];
}

const isLink = (line: string): boolean => line.startsWith('<link ');

/** Playwright's clock, in the page. */
declare const __pwClock: { readonly controller: { runFor(ms: number): Promise<void> } };

/** Runs in the page. */
async function capture(frameMs: number): Promise<string> {
  // What `page.clock.runFor` calls, less the script that it would leave for every later load to run.
  const frame = () => __pwClock.controller.runFor(frameMs);
  // A frame may ask for a font, which is in the frame after it has come.
  await frame();
  await document.fonts.ready;
  await frame();
  const canvas = document.querySelector<HTMLCanvasElement>('.stage-canvas');
  const pixels = canvas?.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
  if (!pixels) throw new Error('The table is not on a 2D canvas.');
  const hash = new Uint32Array(await crypto.subtle.digest('SHA-256', pixels.data));
  const markup = document.documentElement.outerHTML
    // How often it has been drawn depends on when the fonts came.
    .replace(/ data-frames="\d+"/, '')
    // A `style` that script has set takes its place among the attributes only when something first reads them.
    .replace(/( [\w-]+="[^"]*")+/g, (run) => (run.match(/ [\w-]+="[^"]*"/g) ?? []).toSorted().join(''));
  return `${markup}<storage ${JSON.stringify(Object.entries(localStorage).toSorted())}<canvas ${hash.join()}`;
}

/** All that a page holds at each step. Its clock moves only here, so that no timer can make two runs differ. */
export class Snapshots {
  readonly taken: Snapshot[] = [];
  readonly #visitor: Visitor;
  readonly #ignored: readonly string[];

  private constructor(visitor: Visitor, ignored: readonly string[]) {
    this.#visitor = visitor;
    this.#ignored = ignored;
  }

  /** `ignored` are texts that differ from run to run and are no secret, such as the port. */
  static async open(visitor: Visitor, ignored: readonly string[]): Promise<Snapshots> {
    await visitor.page.clock.install({ time: 0 });
    await visitor.page.clock.pauseAt(3_600_000);
    return new Snapshots(visitor, ignored);
  }

  /** A page cannot load while its clock stands still. */
  async loads(wanted: Locator): Promise<void> {
    const tick = () => this.#visitor.page.clock.runFor(FRAME_MS).then(() => wanted.count());
    await expect.poll(tick, { intervals: [FRAME_MS] }).toBe(1);
  }

  async add(step: number, note = ''): Promise<void> {
    await this.#visitor.shows(`[data-step="${step}"] .stage-canvas[data-renderer]`);
    // What the page asks the server after a reload or a turn must have come.
    await this.#visitor.shows('[data-speech]:not([data-recalling])');
    await this.#keep(`step ${step} ${note}`);
  }

  /** The scores of a round, or the winner. */
  async addResults(step: number): Promise<void> {
    const { page } = this.#visitor;
    await page.clock.runFor(REVEAL_MS);
    await page.locator('.results').waitFor();
    await page.clock.runFor(FRAME_MS);
    if (await this.#visitor.sheet('winner').isVisible())
      await page.locator('[data-testid="verdict"]:not([data-outcome="checking"])').waitFor();
    await this.#keep(`step ${step}, results`);
  }

  /** The same on a television, which shows the cards for longer first. */
  async addTelevisedResults(step: number): Promise<void> {
    const { page } = this.#visitor;
    await page.clock.runFor(2 * REVEAL_MS);
    await page.locator('[data-sheet]').waitFor();
    await this.#keep(`step ${step}, results`);
  }

  /** Opens the log, the contract, and each seat's close-up or notebook. */
  async addSheets(step: number): Promise<void> {
    const { page } = this.#visitor;
    for (const [count, opener] of (await page.locator(OPENERS).all()).entries()) {
      await page.clock.runFor(BETWEEN_TAPS_MS);
      await opener.press('Enter');
      await this.#keep(`step ${step}, sheet ${count}`);
      await page.keyboard.press('Escape');
    }
  }

  async #keep(title: string): Promise<void> {
    const { page } = this.#visitor;
    const text = this.#ignored.reduce(
      (all, each) => all.replaceAll(each, ''),
      await page.evaluate(capture, FRAME_MS),
    );
    const lines = text.split(/(?=<)/);
    // Which files were asked for is compared. Their order depends on which script came first.
    const links = lines.filter(isLink).map((line) => line.trim());
    this.taken.push({ title, lines: [...links.toSorted(), ...lines.filter((line) => !isLink(line))] });
  }
}
