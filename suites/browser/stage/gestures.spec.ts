import { reaches } from '../driver/performance.ts';
import { select } from '../driver/hands.ts';
import { expect, test } from '../driver/test.ts';
import { SIZES } from '../rig/visitor.ts';

/**
 * Makes the next step by a tap on `target`, and taps the same point again once `then` has come to lie there.
 * The page's clock stands still in between, so the two are a double tap however slow the machine is.
 */
async function doubleTap(match, target, then) {
  const { hands } = match.next;
  const { page } = hands.visitor;
  await reaches(hands.visitor, match.step);
  const point = await hands.aim(target);
  const thaw = await page.evaluateHandle(() => {
    const [running, moment] = [performance.now, performance.now() + 1000];
    performance.now = () => moment;
    return () => (performance.now = running);
  });
  await hands.tapAt(point);
  await reaches(hands.visitor, ++match.step);

  const { x, y, width, height } = await then.boundingBox();
  expect([point.x > x, point.x < x + width, point.y > y, point.y < y + height]).not.toContain(false);
  const heard = await page.evaluateHandle(() => ({
    click: new Promise((resolve) => addEventListener('click', () => setTimeout(resolve), { once: true })),
  }));
  await hands.tapAt(point);
  await heard.evaluate(({ click }) => click);
  await thaw.evaluate((restore) => void restore());
  await expect(hands.visitor.board).not.toHaveAttribute('data-busy');
  await expect(hands.visitor.board).toHaveAttribute('data-step', String(match.step));
}

test('a double tap on the discard pile takes its card, and does not throw it back', async ({ sitDown }) => {
  const wish = { game: 'golf6', seats: 2, options: { holes: 1 }, kinds: ['draw from the discard'] };
  const { match } = await sitDown(wish);
  await match.until(({ move }) => move.from === 'discard');
  const { visitor } = match.next.hands;
  await doubleTap(match, visitor.piece('discard'), visitor.piece('discard'));

  await expect(visitor.piece('discard')).toHaveAttribute('data-lit');
  await expect(visitor.piece('held')).toBeAttached();
});

test('a double tap neither wastes a Skru power nor dismisses a look', async ({ sitDown }) => {
  const { match } = await sitDown({ game: 'skru', seats: 2, options: { rounds: 2 }, kinds: ['peek'] });
  await match.until(() => match.script.steps[match.step + 1].move.type === 'look');
  const user = match.next.hands.visitor;
  await doubleTap(match, user.action('discard'), user.action('decline'));

  await match.until(({ move, seat }) => move.type === 'ready' && seat === 1);
  const last = match.next.hands.visitor;
  // With the scores put aside, Ready is where the button that ends the next look will be.
  await last.action('see-table').tap();
  await doubleTap(match, last.page.locator('.dock').locator(last.action('ready')), last.action('end-look'));
  await expect(last.action('end-look')).toBeVisible();
});

test('turning the phone keeps the selection', async ({ sitDown }) => {
  const { match } = await sitDown({ game: 'thwart', seats: 2, options: { hands: 1 } });
  await match.until(({ move }) => move.type === 'discard');
  const { hands, move } = match.next;
  const { visitor } = hands;
  const card = visitor.piece(`hand-${move.card}-0`);
  await select(hands, card);

  await visitor.page.setViewportSize(SIZES.landscape);
  await expect
    .poll(async () => (await visitor.canvas.boundingBox()).width)
    .toBeGreaterThan(SIZES.phone.width);
  await expect(card).toHaveAttribute('aria-pressed', 'true');
  const name = (await card.getAttribute('aria-label')).split(',')[0];
  await hands.press(visitor.piece('discard'));
  await reaches(visitor, match.step + 1);
  await expect(visitor.piece('discard')).toHaveAttribute('aria-label', new RegExp(name));
});
