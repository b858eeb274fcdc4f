import { defineConfig } from '@playwright/test';
import { launchOptions } from './rig/chromium.ts';

export default defineConfig({
  testMatch: '**/*.spec.ts',
  // Tests tagged `@full` are too long for every run. `TEST_SAMPLE=all`, as in the full checks, runs them.
  grepInvert: process.env.TEST_SAMPLE === 'all' ? [] : /@full/,
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // These only end a test that is stuck, so they allow for a very busy machine.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: { launchOptions: launchOptions(), actionTimeout: 60_000, navigationTimeout: 60_000 },
});
