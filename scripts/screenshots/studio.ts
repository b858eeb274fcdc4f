import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { cutFont } from '../../apps/web/build/font.ts';
import { messages } from '../../apps/web/build/messages/plugin.ts';
import { launchOptions } from '../../suites/browser/rig/chromium.ts';

export interface Shot {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly png: Buffer;
}

export interface Studio {
  take(shot: string): Promise<Shot>;
  /** An empty page, for laying shots out. */
  readonly blankPage: Page;
}

const ROOT = fileURLToPath(new URL('../../apps/web/studio', import.meta.url));

/** Builds the studio page and serves it on loopback. */
export async function serveStudio(): Promise<{ readonly url: string; close(): Promise<void> }> {
  const outDir = await mkdtemp(join(tmpdir(), 'facedown-studio-'));
  const config = { root: ROOT, configFile: false, logLevel: 'error', build: { outDir } } as const;
  await build({ ...config, plugins: [cutFont(join(outDir, 'font')), messages()] });
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  return {
    url: server.resolvedUrls?.local[0] ?? '',
    async close() {
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}

/** Sets up a shot on a page that has the studio open. */
export async function pose(page: Page, shot: string): Promise<Omit<Shot, 'png'>> {
  const [game = '', query = ''] = shot.split('?');
  const size = new URLSearchParams(query).get('size') ?? '360x640';
  const [width = 0, height = 0] = size.split('x').map(Number);
  if (!(width > 0 && height > 0)) throw new Error(`A size looks like 360x640, not "${size}".`);
  await page.evaluate('clearStudio()');
  await page.setViewportSize({ width, height });
  await page.evaluate(`pose(${JSON.stringify(game)}, ${JSON.stringify(query)})`);
  return { name: shot, width, height };
}

/** Keeps the studio open in Chromium for as long as `work` takes. */
export async function inStudio(work: (studio: Studio) => Promise<void>): Promise<void> {
  const options = launchOptions();
  const studio = await serveStudio();
  const browser = await chromium.launch(options);
  try {
    const page = await browser.newPage();
    page.on('pageerror', (error) => {
      console.error(error);
      process.exitCode = 1;
    });
    await page.goto(studio.url);
    await work({
      take: async (shot) => ({
        ...(await pose(page, shot)),
        png: await page.screenshot({ animations: 'disabled' }),
      }),
      blankPage: await browser.newPage(),
    });
  } finally {
    await browser.close();
    await studio.close();
  }
}
