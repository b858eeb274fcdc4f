import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import { locate } from '../../cluster/rig/program.ts';

/** Chromium without its own windows, which cost more to open than most tests do to run. */
const SHELL = 'chromium-headless-shell';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Turns off the browser's own network traffic. */
const QUIET = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

function findChromium(names: readonly string[]): string {
  const { CHROMIUM } = process.env;
  const places = CHROMIUM ? [CHROMIUM] : [...names.map(locate), chromium.executablePath()];
  const found = places.find((path) => path && existsSync(path));
  if (found) return found;
  throw new Error(
    CHROMIUM
      ? `CHROMIUM is set to ${CHROMIUM}, and there is no such file.`
      : 'The browser suite needs Chromium. Put it on PATH, or set CHROMIUM to its executable.',
  );
}

/**
 * WebGL is off unless asked for: drawn in software, it is several times slower than the canvas renderer.
 * `whole` is for what the shell lacks, such as installing a page.
 */
export function launchOptions({ webgl = false, whole = false } = {}): LaunchOptions {
  const graphics = webgl ? ['--enable-unsafe-swiftshader'] : ['--disable-3d-apis', '--disable-gpu'];
  return { executablePath: findChromium(whole ? NAMES : [SHELL, ...NAMES]), args: [...QUIET, ...graphics] };
}
