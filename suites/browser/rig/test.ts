import { test as base, expect, type BrowserContext } from '@playwright/test';
import { ServerProcess, type Env } from '../../process.ts';
import { SIZES, Visitor, type Traits } from './visitor.ts';
import { watchForFaults } from './faults.ts';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo'];

/** Runs in the page. Each press is dated a second later, so that a script's quick taps are not double taps. */
function spaceOutPresses(): void {
  const postdate = (event: Event) =>
    'hurried' in window || Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + 1000 });
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, postdate, true);
}

interface Fixtures {
  /** Opens a browser profile of its own, on a blank page. */
  visit: (traits?: Traits) => Promise<Visitor>;
  /** Starts a server for this test alone, to kill or to give settings. Pass its `url` to `visit` as `site`. */
  ownServer: (env?: Env) => Promise<ServerProcess>;
  /** What the pages did wrong. Anything left here fails the test. */
  faults: string[];
}

export const test = base.extend<Fixtures, { server: ServerProcess }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await ServerProcess.start();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  // oxlint-disable-next-line no-empty-pattern
  async ownServer({}, use) {
    const servers: ServerProcess[] = [];
    await use(async (env) => {
      const server = await ServerProcess.start(env);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop()));
  },

  // oxlint-disable-next-line no-empty-pattern
  async faults({}, use) {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  async visit({ browser, server, faults }, use, info) {
    const contexts: BrowserContext[] = [];
    await use(async (traits = {}) => {
      const { size = 'phone', language = 'en', site = server.url } = traits;
      const preferences = { large: !!traits.large, sound: !!traits.sound, botPaceMs: 0 };
      const localStorage = Object.entries(preferences).map(([key, value]) => ({
        name: `facedown.${key}`,
        value: String(value),
      }));
      const context = await browser.newContext({
        baseURL: site,
        viewport: SIZES[size],
        hasTouch: size !== 'desktop',
        isMobile: size !== 'desktop',
        locale: language,
        reducedMotion: traits.motion ? 'no-preference' : 'reduce',
        serviceWorkers: traits.worker ? 'allow' : 'block',
        storageState: { cookies: [], origins: [{ origin: new URL(site).origin, localStorage }] },
        ...traits.context,
      });
      const name = traits.name ?? NAMES[contexts.length] ?? `Guest ${contexts.length}`;
      contexts.push(context);
      await watchForFaults(context, site, faults);
      await context.addInitScript(spaceOutPresses);
      return new Visitor(await context.newPage(), name, traits);
    });
    if (info.status !== info.expectedStatus) {
      for (const [place, page] of contexts.flatMap((context) => context.pages()).entries())
        await page.screenshot({ path: info.outputPath(`page-${place}.png`) }).catch(() => {});
    }
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };
