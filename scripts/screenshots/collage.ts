import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Page } from '@playwright/test';
import type { Shot } from './studio.ts';

/** A larger screen is scaled down to this. */
const LONGEST = 920;

export interface CollageOptions {
  /** Shots wrap beyond this. */
  readonly maxWidth: number;
  /** Draws a phone's body round each shot. Otherwise each has a caption. */
  readonly framed: boolean;
}

/** Lays shots side by side in one picture, whose format is its file's ending: png or webp. */
export async function saveCollage(
  blankPage: Page,
  shots: readonly Shot[],
  file: string,
  { maxWidth, framed }: CollageOptions,
): Promise<void> {
  const body =
    'border: 9px solid #10151a; border-radius: 30px; box-shadow: 0 0 0 1.5px #5b6870; margin: 12px';
  const images = shots.map(({ name, width, height, png }) => {
    const shown = width * Math.min(1, LONGEST / width, LONGEST / height);
    const image = `<img width="${shown}" style="${framed ? body : ''}" src="data:image/png;base64,${png.toString('base64')}">`;
    const caption = name.replaceAll('&', ' ').replaceAll('<', '&lt;');
    return framed
      ? image
      : `<div style="width: ${shown}px; margin: 4px; font: 13px sans-serif; color: #fff">${image}${caption}</div>`;
  });
  await blankPage.setViewportSize({ width: maxWidth, height: 100 });
  await blankPage.setContent(`<body style="margin: 0; background: ${framed ? '#e9e2d0' : '#555'}">
    <main style="display: inline-flex; flex-wrap: wrap; align-items: start; padding: ${framed ? 12 : 0}px">${images.join('')}</main>`);
  const clip = await blankPage.locator('main').boundingBox();
  if (!clip) throw new Error('There is no shot to lay out.');
  // Playwright's own screenshots cannot be WebP.
  const session = await blankPage.context().newCDPSession(blankPage);
  const { data } = await session.send('Page.captureScreenshot', {
    ...(file.endsWith('.webp') ? { format: 'webp', quality: 85 } : { format: 'png' }),
    clip: { ...clip, scale: 1 },
    captureBeyondViewport: true,
  });
  await session.detach();
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, Buffer.from(data, 'base64'));
}
