import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { SIZES, type Visitor } from '../rig/visitor.ts';

/** Runs in the page. The board's own tests measure the pieces on the canvas, which the accessible layer's buttons mirror. */
export function layoutFaults(): string[] {
  const [TARGET, ROUNDING] = [44, 0.6];
  const root = document.documentElement;
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const name = (element: Element): string => element.outerHTML.slice(0, 110);
  const faults = root.scrollWidth > root.clientWidth ? ['The page scrolls sideways.'] : [];
  for (const element of [scope, ...scope.querySelectorAll('*')]) {
    if (!element.checkVisibility() || element.closest('.spoken-only, .stage-twin, [aria-hidden], [inert]'))
      continue;
    const { left, right, width, height } = element.getBoundingClientRect();
    // A name that ends in an ellipsis is measured by the line that cuts it short.
    const isCut = getComputedStyle(element.parentElement ?? root).textOverflow === 'ellipsis';
    if (!isCut && (left < -ROUNDING || right > root.clientWidth + ROUNDING))
      faults.push(`Off the screen: ${name(element)}`);
    const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX);
    if (scrolls && element.scrollWidth > element.clientWidth + 1)
      faults.push(`Scrolls sideways: ${name(element)}`);
    if (element.matches('a, button, input, select, textarea') && Math.min(width, height) < TARGET - ROUNDING)
      faults.push(`${width} x ${height}: ${name(element)}`);
  }
  return faults;
}

async function resize(page: Page, size: keyof typeof SIZES): Promise<void> {
  await page.setViewportSize(SIZES[size]);
  // The board learns its size in one frame, and is laid out by the next.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** What spills sideways or is too small to tap, at each of the three sizes. It ends at the size of a phone. */
export async function layoutFaultsAtEachSize({ page }: Pick<Visitor, 'page'>): Promise<string[]> {
  await page.evaluate(() => document.fonts.ready);
  const faults = [];
  for (const size of ['landscape', 'desktop', 'phone'] as const) {
    await resize(page, size);
    faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${size}: ${fault}`));
  }
  return faults;
}

/** Every rule that axe has on by default, its best practices included. */
export async function axeViolations({ page }: Pick<Visitor, 'page'>): Promise<string[]> {
  // Loading axe takes longer than running it, so a page keeps its copy.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  // The legacy mode spares a second page for each run, and differs only for frames, of which there are none.
  const axe = new AxeBuilder({ page, axeSource }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations: found } = await axe.analyze();
  return found.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** Waits for a screen or sheet by its name, and reports all that is wrong with it without ending the test. */
export async function inspect(visitor: Visitor, name: string): Promise<void> {
  await visitor.screen(name).or(visitor.sheet(name)).waitFor();
  expect
    .soft([...(await layoutFaultsAtEachSize(visitor)), ...(await axeViolations(visitor))], name)
    .toEqual([]);
}
