import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Page } from '@playwright/test';
import type { Shot } from './studio.ts';

export interface Mount {
  /** Picture pixels to one pixel of a shot's screen. */
  readonly scale: number;
  /** Shots wrap beyond this. */
  readonly maxWidth: number;
  /** Draws a phone's body round each shot. */
  readonly framed: boolean;
}

/** Lays shots side by side in one picture, whose format is its file's ending: png or webp. */
export async function mount(
  easel: Page,
  shots: readonly Shot[],
  file: string,
  { scale, maxWidth, framed }: Mount,
): Promise<void> {
  const body =
    'border: 9px solid #10151a; border-radius: 30px; box-shadow: 0 0 0 1.5px #5b6870; margin: 12px';
  const images = shots.map(
    ({ width, png }) =>
      `<img width="${width}" style="${framed ? body : 'margin: 4px'}" src="data:image/png;base64,${png.toString('base64')}">`,
  );
  await easel.setViewportSize({ width: maxWidth, height: 100 });
  await easel.setContent(`<body style="margin: 0; background: ${framed ? '#e9e2d0' : '#777'}">
    <main style="display: inline-flex; flex-wrap: wrap; align-items: start; zoom: ${scale}; padding: ${framed ? 12 : 0}px">${images.join('')}</main>`);
  const clip = await easel.locator('main').boundingBox();
  if (!clip) throw new Error('There is no shot to lay out.');
  // Playwright's own screenshots cannot be WebP.
  const session = await easel.context().newCDPSession(easel);
  const { data } = await session.send('Page.captureScreenshot', {
    ...(file.endsWith('.webp') ? { format: 'webp', quality: 85 } : { format: 'png' }),
    clip: { ...clip, scale: 1 },
    captureBeyondViewport: true,
  });
  await session.detach();
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, Buffer.from(data, 'base64'));
}
