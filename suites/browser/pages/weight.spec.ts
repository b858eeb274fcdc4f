import { expect, openSeat, test } from './test.ts';
import { plainHttpLaunch, plainHttpUrl } from './plain-http.ts';
import { total, recordDownloads, testTableWeights } from './downloads.ts';

test.use({ launchOptions: plainHttpLaunch() });

testTableWeights('canvas');

test('the home page loads at most 60 KB of script, gzipped', async ({ visit, server }) => {
  const visitor = await visit({ site: plainHttpUrl(server) });
  const downloads = recordDownloads(visitor.page);
  await visitor.page.goto('./');
  await visitor.id('create-golf6').waitFor();

  const all = await downloads();
  const scripts = all.filter(({ path }) => path.endsWith('.js'));
  console.log(`home: ${total(all)} bytes, of which script ${total(scripts)}`);
  expect(new Set(scripts.map(({ headers }) => headers['content-encoding']))).toEqual(new Set(['gzip']));
  expect(total(scripts)).toBeLessThanOrEqual(60_000);
});

test('the home page asks for its own code and messages while the entry is still on its way', async ({
  visit,
}) => {
  const { page } = await visit({ language: 'ar' });
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.route('**/assets/index-*.js', async (route) => {
    await expect
      .poll(() => asked.filter((url) => /\/(Home-.+\.(js|css)|ar\.home-.+)$/.test(url)))
      .toHaveLength(3);
    await route.continue();
  });
  await page.goto('./');
  await page.getByTestId('create-golf6').waitFor();
});

test('assets come precompressed, and a second visit asks for none of them', async ({ visit, api }) => {
  const visitor = await visit({ language: 'ar' });
  const host = await api.create('thwart');
  await host.addBot('easy');
  await host.start();
  const downloads = recordDownloads(visitor.page);
  await openSeat(visitor, host);
  await visitor.seesTable();
  const all = await downloads();
  console.log(`thwart, canvas, Brotli: ${total(all)} bytes`);
  const assets = all.filter(({ path }) => path.startsWith('/assets/'));
  expect(assets.length).toBeGreaterThan(5);
  for (const { path, headers } of assets) {
    expect(headers['cache-control'], path).toBe('public, max-age=31536000, immutable');
    if (!path.endsWith('.woff2')) expect(headers['content-encoding'], path).toBe('br');
  }

  await visitor.page.reload();
  await visitor.seesTable();
  const transfers = await visitor.page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.includes('/assets/'))
      .map(({ transferSize }) => transferSize),
  );
  expect(new Set(transfers)).toEqual(new Set([0]));
});
