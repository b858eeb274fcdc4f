import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { launchOptions } from '../../suites/browser/rig/chromium.ts';

export interface Shot {
  readonly width: number;
  readonly height: number;
  readonly png: Buffer;
}

export interface Studio {
  take(shot: string): Promise<Shot>;
  /** An empty page, for laying shots out. */
  readonly easel: Page;
}

const ROOT = fileURLToPath(new URL('../../apps/web/src/board/studio', import.meta.url));

async function take(page: Page, shot: string): Promise<Shot> {
  const [game = '', query = ''] = shot.split('?');
  const size = new URLSearchParams(query).get('size') ?? '360x640';
  const [width = 0, height = 0] = size.split('x').map(Number);
  if (!(width > 0 && height > 0)) throw new Error(`A size looks like 360x640, not "${size}".`);
  await page.setViewportSize({ width, height });
  await page.evaluate(`pose(${JSON.stringify(game)}, ${JSON.stringify(query)})`);
  return { width, height, png: await page.screenshot({ animations: 'disabled' }) };
}

/** Builds the studio page, and keeps it open in Chromium for as long as `work` takes. */
export async function inStudio(density: number, work: (studio: Studio) => Promise<void>): Promise<void> {
  const outDir = await mkdtemp(join(tmpdir(), 'facedown-studio-'));
  const config = { root: ROOT, configFile: false, logLevel: 'error', build: { outDir } } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  try {
    const browser = await chromium.launch(launchOptions({ webgl: false }));
    try {
      const page = await browser.newPage({ deviceScaleFactor: density });
      page.on('pageerror', (error) => {
        console.error(error);
        process.exitCode = 1;
      });
      await page.goto(server.resolvedUrls?.local[0] ?? '');
      await work({ take: (shot) => take(page, shot), easel: await browser.newPage() });
    } finally {
      await browser.close();
    }
  } finally {
    await server.close();
    await rm(outDir, { recursive: true });
  }
}
