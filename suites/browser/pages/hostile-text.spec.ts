import { expect, fromMenu, test } from './test.ts';
import { layoutFaultsAtEachSize } from './inspection.ts';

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
  api,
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
  await api.host(
    visitor,
    'golf6',
    {},
    NAMES.map(([typed]) => typed),
  );
  const shown = ['Ada', ...NAMES.map(([, name]) => name)];
  await expect(visitor.id('member').locator('bdi')).toHaveText(shown);
  expect(await layoutFaultsAtEachSize(visitor)).toEqual([]);

  await visitor.start();
  expect(await layoutFaultsAtEachSize(visitor)).toEqual([]);
  // Each is drawn as typed, or cut short, behind the mark that fences off its direction.
  const fenced = () => [...written.keys()].flatMap((text) => /^\u2068([^\u2069…]+)/u.exec(text)?.[1] ?? []);
  await expect
    .poll(() => shown.filter((name) => !fenced().some((start) => name.startsWith(start))))
    .toEqual([]);
  expect([...written].filter(([text, fits]) => !fits || text.includes('\u202E'))).toEqual([]);
  await fromMenu(visitor, 'people');
  expect(await layoutFaultsAtEachSize(visitor)).toEqual([]);
  await expect(page.locator('img')).toHaveCount(0);
});

test('an invitation shows such names as plain text, and fits them', async ({ visit, api }) => {
  const [visitor, host] = [await visit(), await api.create('golf6', {}, NAMES[0][0])];
  for (const [typed] of NAMES.slice(1)) await api.join(host.code, typed);
  await host.command({ type: 'configure', settings: { title: 'W'.repeat(30) } });
  await visitor.page.goto(`t/${host.code}`);
  await expect(visitor.id('company').locator('bdi')).toHaveText(NAMES.map(([, name]) => name));
  await expect(visitor.page.getByRole('heading')).toContainText(NAMES[0][1]);
  await expect(visitor.page.locator('img[src="x"]')).toHaveCount(0);
  expect(await layoutFaultsAtEachSize(visitor)).toEqual([]);
});

test('a name is set in one typeface: ours if it has all the letters, or else the system’s', async ({
  visit,
  api,
}) => {
  const [ours, others] = [
    ['José Müller', 'پریسا گلچین'],
    ['Çağrı Kaya', 'ڕێژین'],
  ];
  const visitor = await visit();
  const { page } = visitor;
  await page.addInitScript(() => {
    window.drawnText = {};
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.drawnText[text.slice(1, 4)] = this.font.includes('Baloo');
      fillText.call(this, text, ...rest);
    };
  });
  await api.host(visitor, 'golf6', {}, [...ours, ...others]);
  await visitor.start();
  await fromMenu(visitor, 'people');
  await page.evaluate(() => document.fonts.ready);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('DOM.enable');
  await devtools.send('CSS.enable');
  await devtools.send('DOM.getDocument');
  for (const name of [...ours, ...others]) {
    await page.getByText(name, { exact: true }).evaluate((element) => (window.named = element));
    const { result } = await devtools.send('Runtime.evaluate', { expression: 'named' });
    const node = await devtools.send('DOM.requestNode', { objectId: result.objectId });
    const { fonts } = await devtools.send('CSS.getPlatformFontsForNode', node);
    const inPage = fonts.map(({ isCustomFont }) => isCustomFont);
    const onCanvas = await page.evaluate((start) => window.drawnText[start], name.slice(0, 3));
    expect(new Set([...inPage, onCanvas]), name).toEqual(new Set([ours.includes(name)]));
  }
});

test('chat lines are plain text, each in its own direction', async ({ visit, api }) => {
  const visitor = await visit();
  await api.host(visitor, 'golf6');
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
  expect(await layoutFaultsAtEachSize(visitor)).toEqual([]);
});

test('10,000 characters meet a clear limit, as a name and as a chat line', async ({ visit, api }) => {
  const [visitor, host] = [await visit(), await api.create('golf6')];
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
