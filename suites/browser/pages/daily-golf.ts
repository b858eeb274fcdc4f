import type { Visitor } from '../rig/visitor.ts';

/** On this date the day's game is Golf. */
export const GOLF_DAY = '2027-01-01';

/** Sets the date from the next load on, and leaves the timers alone. */
export async function setDate({ page }: Visitor, local: string): Promise<void> {
  await page.context().addInitScript((text) => {
    const Real = (window.RealDate ??= Date);
    window.fakeNow = text;
    window.Date = new Proxy(Real, {
      construct: (_, given) => new Real(...(given.length ? given : [window.fakeNow])),
    });
  }, local);
}

/** Waits for the player's turn, or the end. */
export async function stepOf(visitor: Visitor): Promise<number> {
  await visitor.shows('[data-board][data-acting]:not([data-busy]), [data-phase="over"]');
  return Number(await visitor.board.getAttribute('data-step'));
}

/** Turns up or replaces a face-down card where that can be done, and otherwise draws. */
export async function move(visitor: Visitor): Promise<void> {
  const step = await stepOf(visitor);
  const lit = visitor.page.locator('[data-piece][data-lit]');
  const names = await lit.evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent ?? ''));
  const faceDown = names.findIndex((name) => /face down|مقلوب/i.test(name));
  await lit.nth(Math.max(0, faceDown)).press('Enter');
  await visitor.shows(`[data-board]:not([data-step="${step}"])`);
}

export async function finish(visitor: Visitor): Promise<void> {
  const over = visitor.page.locator('[data-phase="over"]');
  for (await stepOf(visitor); !(await over.count()); await stepOf(visitor)) await move(visitor);
  await visitor.sheet('winner').waitFor();
}
