import { expect, fromMenu, test } from './company.ts';
import { misfits } from './inspection.ts';

/** As typed, and as shown. */
const NAMES = [
  ['<img src=x>&amp;', '<img src=x>&amp;'],
  ['عبد الرحمن', 'عبد الرحمن'],
  ['👩‍👩‍👧‍👦🎉', '👩‍👩‍👧‍👦🎉'],
  ['\u202Eevil\u2069', 'evil'],
  ['﷽'.repeat(20), '﷽'.repeat(20)],
];

test('markup, Arabic, emoji and overrides in names are plain text, on the canvas too', async ({
  visit,
  company,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  const written = new Map<string, boolean>();
  await page.exposeFunction('wrote', (text: string, fits: boolean) => written.set(text, fits));
  await page.addInitScript(() => {
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const { fillText } = prototype;
      prototype.fillText = function (text, x, y, maxWidth = Infinity) {
        const width = Math.min(this.measureText(text).width, maxWidth) * this.getTransform().a;
        window.wrote(text, width <= this.canvas.width);
        fillText.apply(this, arguments);
      };
    }
  });
  await company.host(
    visitor,
    'golf6',
    {},
    NAMES.map(([typed]) => typed),
  );
  const shown = ['Ada', ...NAMES.map(([, name]) => name)];
  await expect(visitor.id('member').locator('bdi')).toHaveText(shown);
  expect(await misfits(visitor)).toEqual([]);

  await visitor.start();
  expect(await misfits(visitor)).toEqual([]);
  // Each is drawn as typed, or cut short, behind the mark that fences off its direction.
  const fenced = () => [...written.keys()].flatMap((text) => /^\u2068([^\u2069…]+)/u.exec(text)?.[1] ?? []);
  await expect
    .poll(() => shown.filter((name) => !fenced().some((start) => name.startsWith(start))))
    .toEqual([]);
  expect([...written].filter(([text, fits]) => !fits || text.includes('\u202E'))).toEqual([]);
  await fromMenu(visitor, 'people');
  expect(await misfits(visitor)).toEqual([]);
  await expect(page.locator('img')).toHaveCount(0);
});

test('chat lines are plain text, each in its own direction', async ({ visit, company }) => {
  const visitor = await visit();
  await company.host(visitor, 'golf6');
  const lines = [...NAMES, ['<script>alert(1)</script>'], ['W'.repeat(300)]];
  await visitor.id('chat').click();
  for (const [typed] of lines) {
    await visitor.id('chat-input').fill(typed);
    await visitor.id('chat-send').click();
  }

  const texts = visitor.id('chat-line').locator('p');
  await expect(texts).toHaveText(lines.map((line) => line.at(-1)));
  await expect(texts.locator('*')).toHaveCount(0);
  await expect(texts.nth(0)).toHaveCSS('direction', 'ltr');
  await expect(texts.nth(1)).toHaveCSS('direction', 'rtl');
  expect(await misfits(visitor)).toEqual([]);
});

test('10,000 characters meet a clear limit, as a name and as a chat line', async ({ visit, company }) => {
  const [visitor, host] = [await visit(), await company.create('golf6')];
  const { page } = visitor;
  const paste = async (field: string) => {
    await visitor.id(field).focus();
    await page.keyboard.insertText('ع'.repeat(10_000));
  };
  await page.goto(`t/${host.code}`);
  await paste('name');
  await visitor.id('submit-name').click();
  await expect(page.getByRole('alert')).toHaveText('A name can have at most 20 characters.');
  await visitor.giveName();

  await visitor.id('chat').click();
  await paste('chat-input');
  await expect(page.getByRole('alert')).toHaveText('A message can have at most 300 characters.');
  await visitor.id('chat-send').click();
  await expect(visitor.id('chat-line').locator('p')).toHaveText('ع'.repeat(300));
});
