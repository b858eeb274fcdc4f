import { reaches } from '../driver/match-driver.ts';
import { select } from '../driver/input.ts';
import { expect, test } from '../driver/test.ts';
import { doubleTapAt } from '../rig/double-tap.ts';
import { SIZES } from '../rig/visitor.ts';

/** A double tap on `target`, whose first half makes the next step and whose second lands on `then`. */
async function doubleTap(match, target, then) {
  const { input } = match.next;
  await reaches(input.visitor, match.step);
  const point = await input.aim(target);
  await doubleTapAt(input.visitor, point, async () => {
    match.step += 1;
    await reaches(input.visitor, match.step);
    const { x, y, width, height } = await then.boundingBox();
    expect([point.x > x, point.x < x + width, point.y > y, point.y < y + height]).not.toContain(false);
  });
  await expect(input.visitor.board).not.toHaveAttribute('data-busy');
  await expect(input.visitor.board).toHaveAttribute('data-step', String(match.step));
}

test('a double tap on the discard pile takes its card, and does not throw it back', async ({
  startMatch,
}) => {
  const spec = { game: 'golf6', seats: 2, options: { holes: 1 }, kinds: ['draw from the discard'] };
  const { match } = await startMatch(spec);
  await match.until(({ move }) => move.from === 'discard');
  const { visitor } = match.next.input;
  await doubleTap(match, visitor.piece('discard'), visitor.piece('discard'));

  await expect(visitor.piece('discard')).toHaveAttribute('data-lit');
  await expect(visitor.piece('held')).toBeAttached();
});

test('a double tap neither wastes a Skru power nor dismisses a look', async ({ startMatch }) => {
  const { match } = await startMatch({ game: 'skru', seats: 2, options: { rounds: 2 }, kinds: ['peek'] });
  await match.until(() => match.plan.steps[match.step + 1].move.type === 'look');
  const user = match.next.input.visitor;
  await doubleTap(match, user.action('discard'), user.action('decline'));

  await match.until(({ move, seat }) => move.type === 'ready' && seat === 1);
  const last = match.next.input.visitor;
  // With the scores put aside, Ready is where the button that ends the next look will be.
  await last.action('see-table').tap();
  await doubleTap(match, last.page.locator('.dock').locator(last.action('ready')), last.action('end-look'));
  await expect(last.action('end-look')).toBeVisible();
});

test('“Lay down” is a few keys from the hand, Escape takes it back, and a double tap does not play it', async ({
  startMatch,
}) => {
  const spec = { game: 'thwart', seats: 2, options: { hands: 1 }, kinds: ['lay down as proposed'] };
  const { match } = await startMatch(spec);
  await match.until(({ move }) => move.groups?.length > 0);
  const { visitor } = match.next.input;
  const { page } = visitor;
  await reaches(visitor, match.step);
  await page.locator('[data-piece^="hand-"]').first().focus();
  const stops = [];
  while (stops.length < 5 && stops.at(-1) !== 'lay-down') {
    await page.keyboard.press('Tab');
    stops.push(await page.evaluate(() => document.activeElement.dataset.action));
  }
  expect(stops).toContain('lay-down');
  await page.keyboard.press('Enter');
  await visitor.action('play').waitFor();
  await page.keyboard.press('Escape');
  await expect(visitor.action('play')).toBeHidden();

  // The end of the button that Play will cover.
  const { x, y, width, height } = await visitor.action('lay-down').boundingBox();
  const point = { x: x + width - 12, y: y + height / 2 };
  await doubleTapAt(visitor, point, async () => {
    await visitor.action('play').waitFor();
    expect(await page.evaluate((at) => document.elementFromPoint(at.x, at.y).dataset.action, point)).toBe(
      'play',
    );
  });
  await expect(visitor.board).not.toHaveAttribute('data-busy');
  await expect(visitor.board).toHaveAttribute('data-step', String(match.step));
  await expect(visitor.action('play')).toBeVisible();
});

test('turning the phone keeps the selection', async ({ startMatch }) => {
  const { match } = await startMatch({ game: 'thwart', seats: 2, options: { hands: 1 } });
  await match.until(({ move }) => move.type === 'discard');
  const { input, move } = match.next;
  const { visitor } = input;
  const card = visitor.piece(`hand-${move.card}-0`);
  await select(input, card);

  await visitor.page.setViewportSize(SIZES.landscape);
  await expect
    .poll(async () => (await visitor.canvas.boundingBox()).width)
    .toBeGreaterThan(SIZES.phone.width);
  await expect(card).toHaveAttribute('aria-pressed', 'true');
  const name = (await card.getAttribute('aria-label')).split(',')[0];
  await input.press(visitor.piece('discard'));
  await reaches(visitor, match.step + 1);
  await expect(visitor.piece('discard')).toHaveAttribute('aria-label', new RegExp(name));
});
