import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, ServerProcess } from '../../process.ts';
import { expect, hasTurn, isOver, playUntil, test } from './test.ts';

test('under /cards/, the assets, the socket, both links and the replay stay under it', async ({
  visit,
  ownServer,
  api,
}) => {
  const server = await ownServer();
  const site = `${server.url}/cards/`;
  api.url = site;
  await server.restart('SIGTERM', { PUBLIC_URL: site });
  const visitors = [await visit({ site }), await visit({ site }), await visit({ site })];
  const [host, guest, watcher] = visitors;
  const asked: string[] = [];
  for (const { page } of visitors) {
    page.on('request', (request) => asked.push(request.url()));
    page.on('websocket', (socket) => asked.push(socket.url().replace('ws', 'http')));
  }

  const code = await host.create('golf-sudden');
  await guest.page.goto(await host.id('invite-link').inputValue());
  await guest.giveName();
  await watcher.watch(await host.watchLink());
  await expect(host.id('member')).toHaveCount(2);
  await host.start();
  for (const each of [guest, watcher]) await each.seesTable();
  await host.id('menu').click();
  await host.id('stop').click();
  await host.id('confirm-yes').click();
  await host.screen('lobby').getByTestId('league').click();
  await host.id('league-matches').click();
  await watcher.page.goto((await host.id('earlier-replay').getAttribute('href')) ?? '');
  await watcher.seesTable();

  expect(asked).toContain(`${site}t/${code.replace(' ', '')}`);
  expect(asked.filter((address) => address.includes('sessionId'))).toHaveLength(3);
  expect(asked.filter((address) => !address.startsWith(site))).toEqual([]);
});

test('a tab open through a restart says so and resumes; an upgrade reloads it once', async ({
  visit,
  api,
}, info) => {
  const installed = info.outputPath('dist');
  cpSync(DIST, installed, { recursive: true });
  const server = await ServerProcess.start({}, join(installed, 'node/facedown.js'));
  try {
    api.url = server.url;
    const visitor = await visit({ site: server.url });
    const players = await api.host(visitor, 'golf6', { holes: 1 });
    const build = () => visitor.page.locator('meta[name="build"]').getAttribute('content');
    const lit = visitor.page.locator('[data-piece][data-lit]');
    await visitor.start();
    await playUntil(players, hasTurn);
    const old = await build();
    let loads = 0;
    visitor.page.on('domcontentloaded', () => loads++);

    await server.kill();
    await expect(visitor.id('reconnecting')).toBeVisible();
    await server.start();
    await expect(visitor.id('reconnecting')).toBeHidden();
    expect(loads).toBe(0);

    appendFileSync(join(installed, 'web/index.html'), '<!-- The next release. -->');
    await server.restart('SIGTERM');
    await expect.poll(build).not.toBe(old);
    await lit.first().press('Enter');
    await expect(lit).toHaveCount(5);
    await playUntil(players, isOver);
    await expect(visitor.id('rematch')).toBeVisible();
    expect(loads).toBe(1);
  } finally {
    await server.stop();
  }
});

test('a table made at localhost says that its link opens nowhere else', async ({ visit, server }) => {
  const visitor = await visit({ site: `http://localhost:${server.port}` });
  await visitor.create('golf6');
  await expect(visitor.id('reach')).toContainText('This link opens only on this computer.');
});

test('a table made at localhost gives out the address that friends can open', async ({
  visit,
  ownServer,
}) => {
  const { port } = await ownServer({ PUBLIC_URL: 'https://cards.example' });
  const visitor = await visit({ site: `http://localhost:${port}` });
  const code = (await visitor.create('golf6')).replace(' ', '');
  await expect(visitor.id('invite-link')).toHaveValue(`https://cards.example/t/${code}`);
  await expect(visitor.id('watch-link')).toHaveValue(/^https:\/\/cards\.example\/w\//);
  await expect(visitor.id('reach')).toBeHidden();
});

test("the invitation offers the machine's other addresses, and follows a tunnel that starts again", async ({
  visit,
  server,
}) => {
  const visitor = await visit({ site: `http://localhost:${server.port}` });
  const { page } = visitor;
  // A test's server is on loopback, so it has no such addresses of its own.
  let share = {
    url: 'http://192.168.1.20:2567/',
    reach: 'network',
    others: ['http://100.101.102.103:2567/'],
  };
  await page.route('**/api/server', (route) => route.fulfill({ json: { password: false, share } }));
  const code = (await visitor.create('golf6')).replace(' ', '');
  const link = visitor.id('invite-link');
  for (const site of [share.url, ...share.others, share.url]) {
    await expect(link).toHaveValue(`${site}t/${code}`);
    await visitor.id('another-address').click();
  }

  share = { url: 'https://first.trycloudflare.com/', reach: 'anywhere' };
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(link).toHaveValue(`${share.url}t/${code}`);
  await expect(visitor.id('another-address')).toBeHidden();
  share = { url: 'https://second.trycloudflare.com/', reach: 'anywhere' };
  await expect(link).toHaveValue(`${share.url}t/${code}`);
});

test('a visit while the server lacks the table does not cost the seat', async ({
  visit,
  ownServer,
}, info) => {
  const server = await ownServer();
  const usual = { DATA_DIR: info.outputPath('usual') };
  await server.restart('SIGTERM', usual);
  const visitor = await visit({ site: server.url });
  const { page } = visitor;
  await visitor.create('golf6');
  const address = page.url();
  await page.goto('about:blank');

  await server.restart('SIGTERM', { DATA_DIR: info.outputPath('empty') });
  await page.goto(address);
  await expect(visitor.id('error')).toHaveAttribute('data-code', 'no-such-table');

  await server.restart('SIGTERM', usual);
  await page.context().clearCookies();
  await page.reload();
  await expect(visitor.id('start')).toBeVisible();
});
