import { setTimeout as pause } from 'node:timers/promises';
import type { Engine, Point } from './engine.ts';

const POLL_MS = 50;
/** This only ends a run that is stuck. */
const TIMEOUT_MS = 90_000;

/** Runs in the page. Nothing while cards or a sheet are still on their way. */
function centreOf(selector: string): Point | null {
  const element = document.querySelector(selector);
  const sheets = [...document.querySelectorAll('dialog, .results')];
  const sliding = sheets.some((sheet) =>
    sheet.getAnimations().some(({ playState }) => playState === 'running'),
  );
  if (!element || sliding || document.querySelector('[data-moving], [data-busy]')) return null;
  if (!element.matches('[data-piece], h1')) element.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** Runs in the page. */
function noteFaults(): void {
  const { dataset } = document.documentElement;
  dataset.faults = '';
  addEventListener('error', ({ message }) => (dataset.faults += `${message}\n`));
  addEventListener('unhandledrejection', ({ reason }) => (dataset.faults += `${reason}\n`));
  addEventListener('securitypolicyviolation', (event) => (dataset.faults += `${event.violatedDirective}\n`));
}

/** A page in any engine, used with the mouse. */
export class Tab {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  async open(address: string): Promise<void> {
    await this.checkFaults();
    await this.#engine.goto(address);
    await this.#engine.evaluate(noteFaults);
  }

  /** Throws if the page has had an uncaught error or has broken its content security policy. */
  async checkFaults(): Promise<void> {
    const faults = await this.#engine.evaluate(() => document.documentElement.dataset.faults);
    if (faults) throw new Error(`The page reported:\n${faults}`);
  }

  has(selector: string): Promise<boolean> {
    return this.#engine.evaluate((wanted) => document.querySelector(wanted) !== null, selector);
  }

  async find(selector: string): Promise<Point> {
    for (const end = Date.now() + TIMEOUT_MS; Date.now() < end; await pause(POLL_MS)) {
      const point = await this.#engine.evaluate(centreOf, selector);
      if (point) return point;
      await this.checkFaults();
    }
    throw new Error(`The page never showed ${selector}.`);
  }

  /** WebKit's screenshot is of the last frame painted, which may be behind the DOM. */
  async painted(): Promise<void> {
    await this.#engine.evaluate(() => {
      const { dataset } = document.body;
      delete dataset.painted;
      requestAnimationFrame(() => requestAnimationFrame(() => (dataset.painted = '')));
    });
    await this.find('body[data-painted] h1');
  }

  /** A select's list is the system's, so no click in the page reaches it. */
  async choose(selector: string, value: string): Promise<void> {
    await this.find(selector);
    await this.#engine.evaluate((wanted) => {
      const option = document.querySelector<HTMLOptionElement>(wanted);
      if (option) option.selected = true;
      option?.parentElement?.dispatchEvent(new Event('change', { bubbles: true }));
    }, `${selector} [value="${value}"]`);
  }

  async click(selector: string): Promise<void> {
    await this.#engine.click(await this.find(selector));
  }
}
