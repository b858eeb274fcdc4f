import type { Page } from '@playwright/test';
import type { Traits } from '../rig/visitor.ts';

export function television(width = 1920): Traits {
  return { size: 'desktop', context: { viewport: { width, height: (width * 9) / 16 } } };
}

/** Runs in the page. */
function faultsInText(): string[] {
  const least = (28 * innerWidth) / 1920;
  const picture = document.querySelector('.television-picture');
  const scale = picture.getBoundingClientRect().width / picture.offsetWidth;
  const cards = document
    .querySelector('.television-play:not([inert]) .stage-canvas')
    ?.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = [];
  const inks = [];
  const walker = document.createTreeWalker(picture, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [text, parent] = [node.textContent.trim(), node.parentElement];
    if (!text || !parent.checkVisibility() || parent.closest('.spoken-only, [inert]')) continue;
    const turned = parent.getScreenCTM?.();
    const size =
      parseFloat(getComputedStyle(parent).fontSize) * (turned ? Math.hypot(turned.a, turned.b) : scale);
    if (size < least - 0.01) faults.push(`"${text}" is ${size} px`);
    if (/\b(tap|copy|click)|اضغط|انسخ/i.test(text)) faults.push(`"${text}" is for a hand`);
    // These lie over the rest on purpose, and a game's picture is a fan of cards.
    if (turned || parent.closest('.television-reactions, .television-trouble')) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    let clipper = parent;
    while (getComputedStyle(clipper).overflow === 'visible') clipper = clipper.parentElement;
    const clip = clipper.contains(picture) ? undefined : clipper.getBoundingClientRect();
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // The font's line is much taller than its letters.
      const middle = (top + bottom) / 2;
      const ink = { text, top: middle - size * 0.4, bottom: middle + size * 0.35 };
      Object.assign(ink, {
        left: Math.max(left, clip?.left ?? left),
        right: Math.min(right, clip?.right ?? right),
      });
      if (clip && !overlap(ink, clip)) continue;
      if (Math.min(ink.left, ink.top) < 0 || ink.right > innerWidth || ink.bottom > innerHeight)
        faults.push(`"${text}" leaves the screen`);
      if (cards && overlap(ink, cards)) faults.push(`"${text}" lies on the cards`);
      const under = inks.find((other) => other.node !== node && overlap(ink, other));
      if (under) faults.push(`"${text}" lies on "${under.text}"`);
      inks.push({ ...ink, node });
    }
  }
  if (inks.length === 0) faults.push('There is no text.');
  const controls = picture.querySelectorAll('a, input, select, button:not([aria-disabled="true"])');
  return [...faults, ...Array.from(controls, ({ outerHTML }) => `${outerHTML} needs a pointer`)];
}

/** What in the page, apart from its canvas, is too small, overlaps, leaves the screen or is meant for a hand. */
export async function sofaFaults(page: Page): Promise<string[]> {
  await page.evaluate(() => document.fonts.ready);
  return page.evaluate(faultsInText);
}
