import { serveStudio } from '../../../scripts/screenshots/studio.ts';
import { test as base, expect } from '../rig/test.ts';
import { watchForFaults } from '../rig/faults.ts';

/** Its `page` is for the studio, and like any other fails the test with an error. */
export const test = base.extend<object, { studio: { readonly url: string } }>({
  studio: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const studio = await serveStudio();
      await use(studio);
      await studio.close();
    },
    { scope: 'worker' },
  ],

  async context({ context, studio, faults }, use) {
    await watchForFaults(context, studio.url, faults);
    await use(context);
  },
});

export { expect };
