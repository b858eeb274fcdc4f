import { setTimeout as pause } from 'node:timers/promises';
import { expect, type BrowserContextOptions, type Locator, type Page } from '@playwright/test';

export const SIZES = {
  phone: { width: 360, height: 640 },
  landscape: { width: 844, height: 390 },
  desktop: { width: 1440, height: 900 },
} as const;

const TIMEOUT_MS = 60_000;

export interface Traits {
  readonly name?: string;
  /** All but `desktop` have a touch screen. */
  readonly size?: keyof typeof SIZES;
  /** The browser's. */
  readonly language?: string;
  readonly large?: boolean;
  /** Motion is reduced unless this is set. */
  readonly motion?: boolean;
  /** Sound is off unless this is set: making it costs a tenth of a test's time. */
  readonly sound?: boolean;
  /** Service workers are blocked unless this is set: each would store the whole app, and hide requests from `route`. */
  readonly worker?: boolean;
  /** The server's address, where it is not the `server` fixture's. */
  readonly site?: string;
  readonly context?: BrowserContextOptions;
}

/** Drawn in software, a full desktop would cost as much as five phones. */
export const LAPTOP: Traits = { size: 'desktop', context: { viewport: { width: 900, height: 600 } } };

/** Runs in the page. It needs no timer, since a test may have stopped the page's clock. */
function untilPresent(selector: string): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look(): void {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });
}

/** One person in one tab, who uses only the interface. */
export class Visitor {
  readonly page: Page;
  readonly name: string;
  readonly traits: Traits;

  constructor(page: Page, name: string, traits: Traits) {
    this.page = page;
    this.name = name;
    this.traits = traits;
  }

  get board(): Locator {
    return this.page.locator('[data-board]');
  }

  get canvas(): Locator {
    return this.page.locator('.stage-canvas');
  }

  id(testId: string): Locator {
    return this.page.getByTestId(testId);
  }

  action(id: string): Locator {
    return this.page.locator(`[data-action="${id}"]`);
  }

  piece(id: string): Locator {
    return this.page.locator(`[data-piece="${id}"]`);
  }

  sheet(name: string): Locator {
    return this.page.locator(`[data-sheet="${name}"]`);
  }

  screen(name: string): Locator {
    return this.page.locator(`[data-screen="${name}"]`);
  }

  /** One call to the browser, for waits that come at every step. Playwright's own take several, and back off. */
  async shows(selector: string): Promise<void> {
    const late = new AbortController();
    const giveUp = pause(TIMEOUT_MS, undefined, { signal: late.signal }).then(() => {
      throw new Error(`${this.name} was not shown ${selector}.`);
    });
    await Promise.race([this.page.evaluate(untilPresent, selector), giveUp]).finally(() => late.abort());
  }

  /** From the home page to a new lobby. Returns its code as shown. */
  async create(game: string): Promise<string> {
    await this.page.goto('./');
    const isKnown = await this.page.evaluate(() => {
      try {
        return localStorage.getItem('facedown.name') !== null;
      } catch {
        return false;
      }
    });
    await this.id('code-input').waitFor();
    if (await this.id(`create-${game}`).isVisible()) await this.id(`create-${game}`).click();
    else {
      // Golf is the one family with variants.
      await this.id('about-golf6').click();
      await this.id(`variant-${game}`).click();
      await this.id('sheet-create').click();
    }
    if (!isKnown) await this.giveName();
    return this.id('table-code').innerText();
  }

  /** From the home page, by typing the code. */
  async join(code: string): Promise<void> {
    await this.page.goto('./');
    await this.id('code-input').fill(code);
    await this.id('code-join').click();
    await this.giveName();
    await this.id('menu').waitFor();
  }

  async watch(link: string): Promise<void> {
    await this.page.goto(link);
    await this.id('menu').waitFor();
  }

  async giveName(): Promise<void> {
    await this.id('name').fill(this.name);
    await this.id('submit-name').click();
  }

  /** In the lobby. */
  watchLink(): Promise<string> {
    return this.id('watch-link').inputValue();
  }

  async addBots(count: number): Promise<void> {
    const present = await this.id('member').count();
    for (let added = 1; added <= count; added++) {
      await this.id('add-bot').click();
      await expect(this.id('member')).toHaveCount(present + added);
    }
  }

  /** Sets the game's options in the lobby, each by its own kind of control. */
  async choose(options: Readonly<Record<string, string | number | boolean>>): Promise<void> {
    for (const [name, value] of Object.entries(options)) {
      const control = this.id(`option-${name}`);
      await this.id('house-rules').waitFor();
      const inSheet = !(await control.isVisible());
      if (inSheet) await this.openHouseRules();
      const kind = await control.evaluate(({ tagName }) => tagName);
      if (kind === 'SELECT') await control.selectOption(String(value));
      else if (kind === 'INPUT') await control.setChecked(value === true);
      else if (kind === 'OUTPUT') await this.#stepTo(name, Number(value));
      else {
        await control.click();
        await this.id('option-text').fill(String(value));
        await this.id('option-save').click();
        await expect(this.id('option-text')).toBeHidden();
      }
      if (inSheet) await this.page.locator('[data-sheet="house-rules"] [data-action="close"]').click();
    }
  }

  /** With every group unfolded. */
  async openHouseRules(): Promise<void> {
    await this.id('house-rules').click();
    await this.page.locator('[data-sheet="house-rules"]').waitFor();
    const folded = this.page.locator('.option-group:not([open]) > summary');
    while ((await folded.count()) > 0) await folded.first().click();
  }

  async start(): Promise<void> {
    await this.id('start').click();
    await this.seesTable();
  }

  /** Resolves once the canvas has drawn, and the table has its socket. */
  async seesTable(): Promise<void> {
    await this.page.locator('html:not([data-opening]) .stage-canvas[data-frames]').waitFor();
  }

  async #stepTo(name: string, wanted: number): Promise<void> {
    const control = this.id(`option-${name}`);
    for (let value = Number(await control.getAttribute('data-value')); value !== wanted;) {
      await this.id(`option-${name}-${value < wanted ? 'more' : 'fewer'}`).click();
      value += Math.sign(wanted - value);
      await expect(control).toHaveAttribute('data-value', String(value));
    }
  }
}
