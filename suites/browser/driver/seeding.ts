import type { Page } from '@playwright/test';
import type { Env } from '../../process.ts';
import type { MatchPlan } from './plan.ts';

/** Settings for a server whose first table is dealt these matches, in order. */
export function seedSettings(plans: readonly MatchPlan[]): Env {
  return {
    NODE_OPTIONS: `--import=${new URL('../rig/loaded-seeds.mjs', import.meta.url)}`,
    SEEDS: plans.map(({ seed }) => seed).join(),
    // A busy machine must not hand a seat to a bot.
    AWAY_SECONDS: '3600',
  };
}

/** Makes the page give `CONTRIBUTION` to every shuffle. */
export async function fixContribution(page: Page): Promise<void> {
  await page.context().addInitScript(() => {
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array.byteLength === 32 ? array : real(array));
  });
}
