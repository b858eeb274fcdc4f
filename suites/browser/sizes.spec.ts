import { sample } from '@facedown/engine/testing/sample';
import { findGame } from '@facedown/games';
import { seal, selfPlay } from '@facedown/engine';
import { MATCH_SPECS } from './driver/match-specs.ts';
import { expect, test } from './driver/test.ts';
import { layoutFaults } from './pages/inspection.ts';
import type { Visitor } from './rig/visitor.ts';

const STEPS_AT_EACH = 3;
const SMALLEST = [
  { width: 320, height: 480 },
  { width: 568, height: 280 },
];
const ODD = [
  ...SMALLEST,
  { width: 640, height: 360 },
  { width: 375, height: 553 },
  { width: 640, height: 304 },
];

async function resize({ page }: Visitor, size): Promise<void> {
  await page.setViewportSize(size);
  // The board learns its size in one frame, and is laid out by the next.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Nothing spills sideways or is too small, and every button can be scrolled into view. */
async function expectUsable({ page }: Visitor, scope: string): Promise<void> {
  const hidden = await page.locator(scope).evaluate(async (root) => {
    await Promise.all(root.getAnimations().map(({ finished }) => finished));
    return [...root.querySelectorAll('button, input')].flatMap((control) => {
      control.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = control.getBoundingClientRect();
      const met = document.elementFromPoint(x + width / 2, y + height / 2);
      return width === 0 || control.contains(met) ? [] : [control.outerHTML];
    });
  });
  expect
    .soft([...hidden, ...(await page.evaluate(layoutFaults))], JSON.stringify(page.viewportSize()))
    .toEqual([]);
}

for (const game of sample(['golf9', 'skru', 'thwart', 'routines'], 2, 'odd sizes')) {
  test(`${game} is played by touch at short and odd sizes`, async ({ startMatch }) => {
    const spec = MATCH_SPECS.find((each) => each.game === game);
    const { match, visitors } = await startMatch(spec, { traits: [{}, { language: 'ar', large: true }] });
    for (const size of ODD) {
      await Promise.all(visitors.map((visitor) => resize(visitor, size)));
      for (let step = 0; step < STEPS_AT_EACH; step += 1) await match.advance();
    }
    for (const { board } of visitors) await expect(board).toHaveAttribute('data-step', String(match.step));
  });
}

test('the sheets and a replay can be used on the smallest screens, in large Arabic', async ({
  startMatch,
}) => {
  const spec = MATCH_SPECS.find(({ game }) => game === 'thwart');
  const { visitors } = await startMatch(spec, { traits: [{ language: 'ar', large: true }] });
  const [visitor] = visitors;
  const { page } = visitor;
  const openers = [
    visitor.id('menu'),
    visitor.id('chat'),
    visitor.action('scores'),
    visitor.action('how-to-play'),
    visitor.piece('contract'),
  ];
  for (const size of SMALLEST) {
    await resize(visitor, size);
    for (const opener of openers) {
      await opener.press('Enter');
      await expectUsable(visitor, 'dialog[open]');
      await page.locator('dialog[open] [data-action="close"]').click();
      await page.locator('dialog[open]').waitFor({ state: 'detached' });
    }
  }

  const game = findGame('golf9');
  const players = Array.from({ length: 8 }, () => 'easy');
  const { header, steps, positions } = selfPlay({
    game,
    bot: await game.loadBot(),
    players,
    options: { holes: 1 },
    seed: 'a',
  });
  const json = seal({ ...header, steps, ending: { how: 'played', result: positions.at(-1).result } });
  await page.route('**/api/replays/golf9', (route) => route.fulfill({ json }));
  await page.goto('r/golf9');
  await visitor.seesTable();
  for (const size of SMALLEST) {
    await resize(visitor, size);
    await expectUsable(visitor, '.bar');
    await expectUsable(visitor, '.dock');
  }
});
