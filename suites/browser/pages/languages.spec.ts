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
    expect(files.filter((each) => each === file)).toHaveLength(2);
  }
});

test('a language that will not load leaves the page in English', async ({ visit }) => {
  const visitor = await visit({ language: 'ar' });
  await visitor.page.route('**/assets/ar.*.js', (route) => route.abort());
  await visitor.page.goto('./');
  await expect(visitor.page.getByText('Pull up a chair')).toBeVisible();
});
