import type { Locator } from '@playwright/test';
import type { Visitor } from './visitor.ts';

/** Every text and label in the page, whether it is shown or only spoken. */
export function wordsOn({ page }: Visitor): Promise<string> {
  return page.evaluate(() => {
    const labels = [...document.querySelectorAll('[aria-label]')].map(({ ariaLabel }) => ariaLabel);
    const leaves = [...document.querySelectorAll('title, body *')].flatMap(({ childNodes }) => [
      ...childNodes,
    ]);
    return [...labels, ...leaves.map(({ nodeValue }) => nodeValue)].filter(Boolean).join('\n');
  });
}

/** How much of a piece is near white on the screen, from 0 to 1. A card's face mostly is, and its back is not. */
export async function whiteShare(piece: Locator): Promise<number> {
  const png = await piece.screenshot();
  return piece.page().evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context?.drawImage(image, 0, 0);
      const { data = [] } = context?.getImageData(0, 0, image.width, image.height) ?? {};
      let pale = 0;
      for (let red = 0; red < data.length; red += 4)
        pale += Number(Math.min(...data.slice(red, red + 3)) > 200);
      return pale / (image.width * image.height);
    },
    [...png],
  );
}

/** Resolves after the browser has offered the page so many chances to draw. */
export function framesPass({ page }: Visitor, count: number): Promise<void> {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

/** Resolves once the fonts have come and the cards have stopped. */
export async function untilStill(visitor: Visitor): Promise<void> {
  await visitor.page.locator('.stage-canvas[data-frames]:not([data-moving])').waitFor();
  await visitor.page.evaluate(() => document.fonts.ready.then(() => {}));
  await framesPass(visitor, 2);
}
