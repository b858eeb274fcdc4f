import { sample } from '@facedown/engine/testing/sample';
import { messagesOf, TAGS } from '../rig/languages.ts';
import { inspect } from './inspection.ts';
import { expect, openSeat, test } from './test.ts';

/** The message files that a page asks for, such as `ar.table`. */
function recordMessages(page): string[] {
  const files = [];
  page.on('request', (request) => {
    const file = /\/assets\/([a-z]{2}(?:-\w+)?\.\w+)-.*\.js$/.exec(request.url())?.[1];
    if (file) files.push(file);
  });
  return files;
}

async function startGolf(api) {
  const host = await api.create('golf6');
  await host.addBot();
  await host.start();
  return host;
}

test('a table loads one language and one game’s messages, and another language when it is chosen', async ({
  visit,
  api,
}) => {
  const visitor = await visit({ context: { locale: 'ar-SA' } });
  const files = recordMessages(visitor.page);
  await openSeat(visitor, await startGolf(api));
  await visitor.seesTable();
  expect(files.splice(0).toSorted()).toEqual(['ar.golf', 'ar.start', 'ar.table']);

  await visitor.id('menu').click();
  await visitor.id('prefer-language').selectOption({ label: 'English' });
  await expect(visitor.sheet('menu')).toContainText('This device');
  expect(files.splice(0).toSorted()).toEqual(['ar.sheets', 'en.golf', 'en.sheets', 'en.start', 'en.table']);

  await visitor.page.reload();
  await visitor.seesTable();
  expect(files.toSorted()).toEqual(['en.golf', 'en.start', 'en.table']);
});

test('messages are asked for while their code is still on its way', async ({ visit, api }) => {
  const visitor = await visit({ language: 'ar' });
  const files = recordMessages(visitor.page);
  for (const [code, messages] of Object.entries({ index: 'ar.start', table: 'ar.table', ui: 'ar.golf' })) {
    await visitor.page.route(`**/assets/${code}-*.js`, async (route) => {
      await expect.poll(() => files).toContain(messages);
      await route.continue();
    });
  }
  await openSeat(visitor, await startGolf(api));
  await visitor.seesTable();
});

test('messages that fail to load once are fetched again', async ({ visit, api }) => {
  const host = await startGolf(api);
  for (const file of ['ar.start', 'ar.table', 'ar.golf']) {
    const visitor = await visit({ language: 'ar' });
    const files = recordMessages(visitor.page);
    await visitor.page.route(`**/assets/${file}-*.js`, (route) => route.abort(), { times: 1 });
    await visitor.page.goto(`w/${host.watchKey}`);
    await visitor.seesTable();
    await expect(visitor.page.locator('html')).toHaveAttribute('lang', 'ar');
    // A preload and its import may each ask once, if the first has failed before the second begins.
    expect([2, 3]).toContain(files.filter((each) => each === file).length);
  }
});

test('a language that will not load leaves the page in English', async ({ visit }) => {
  const visitor = await visit({ language: 'ar' });
  await visitor.page.route('**/assets/ar.*.js', (route) => route.abort());
  await visitor.page.goto('./');
  await expect(visitor.page.getByText('Pull up a chair')).toBeVisible();
});

const BY_REGION = {
  'pt-PT': 'pt-BR',
  'es-419': 'es',
  'zh-CN': 'zh-Hans',
  'de-AT': 'de',
  'fr-CA': 'fr',
  'ar-EG': 'ar-EG',
};

for (const [asked, tag] of sample(Object.entries(BY_REGION), 1, 'regions')) {
  test(`a browser in ${asked} gets ${tag}, its fonts and its bots, and nothing of another language`, async ({
    visit,
  }) => {
    const visitor = await visit({ language: asked });
    const { page } = visitor;
    const files = recordMessages(page);
    await visitor.create('golf6');
    await visitor.addBots(1);
    await expect(page.locator('html')).toHaveAttribute('lang', tag);
    const [botName] = messagesOf(tag, 'start/app').botNames.match(/\p{L}+/u);
    await expect(visitor.id('member').last()).toContainText(botName);
    await visitor.id('menu').click();
    const names = TAGS.map((each) => messagesOf(each, 'language').name);
    const offered = visitor.id('prefer-language').locator('option');
    await expect(offered).toHaveCount(names.length);
    expect((await offered.allTextContents()).toSorted()).toEqual(names.toSorted());
    await inspect(visitor, 'menu');
    expect(files.filter((file) => !file.startsWith(`${tag}.`))).toEqual([]);
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(fetched.some((address) => address.includes('baloo-arabic'))).toBe(tag === 'ar-EG');
  });
}

test('the page’s own text and the manifest come in the browser’s language', async ({ server }) => {
  for (const [asked, tag] of [...Object.entries(BY_REGION), ['sw, *;q=0.1', 'en'], ['"><b>', 'en']]) {
    const get = (path) => fetch(`${server.url}/${path}`, { headers: { 'accept-language': asked } });
    // A regional language may leave some of these to its parent.
    const { title } = messagesOf(tag, 'preview').site;
    const page = await get('');
    expect(page.headers.get('vary')).toMatch(/accept-language/i);
    const html = await page.text();
    for (const text of [`<html lang="${tag}"`, title]) expect(html).toContain(text);
    expect(/Try again|has not loaded|needs JavaScript|No sign-up/.test(html), asked).toBe(tag === 'en');
    expect(await (await get('manifest.webmanifest')).json()).toMatchObject({ lang: tag, name: 'Facedown' });
  }
});

test('a television’s language is chosen with a remote’s arrows', async ({ visit }) => {
  const screen = await visit({ size: 'desktop' });
  const { page } = screen;
  await page.goto('tv');
  await screen.id('screen-code').waitFor();
  // The buttons hide after a while, so a slow machine may have to go round them again.
  await expect(async () => {
    await page.keyboard.press('ArrowRight');
    const wanted = '[data-testid="language"][aria-expanded="false"]:focus, [data-testid="language-ar"]:focus';
    if (await page.locator(wanted).count()) await page.keyboard.press('Enter');
    expect(await page.locator('html').getAttribute('lang')).toBe('ar');
  }).toPass({ intervals: [50] });
});

test('a code is typed with an input method, in full-width digits', async ({ visit, api }) => {
  const [visitor, host] = [await visit(), await api.create('golf6')];
  const { page } = visitor;
  await page.goto('./');
  await visitor.id('code-input').focus();
  const session = await page.context().newCDPSession(page);
  const wide = host.code.replace(/\d/g, (digit) => String.fromCodePoint(0xff10 + Number(digit)));
  for (let end = 1; end <= wide.length; end++) {
    const text = wide.slice(0, end);
    await session.send('Input.imeSetComposition', { text, selectionStart: end, selectionEnd: end });
  }
  // The Enter that ends a composition belongs to the input method.
  await session.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await session.send('Input.insertText', { text: wide });
  await expect(visitor.id('code-input')).toHaveValue(wide);
  await page.keyboard.press('Enter');
  await visitor.screen('join').waitFor();
});
