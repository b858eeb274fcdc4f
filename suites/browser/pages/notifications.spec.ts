import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { PushService } from '../../../apps/server/src/testing/push-service.ts';
import { DIST, ServerProcess } from '../../process.ts';
import { inspect } from './inspection.ts';
import { plainHttpLaunch, plainHttpUrl } from './plain-http.ts';
import { launchOptions } from '../rig/chromium.ts';
import { closeSheet, expect, expectToast, fromMenu, openSeat, test as base, textPattern } from './test.ts';

// The headless shell shows no notifications.
const { executablePath } = launchOptions({ whole: true });
base.use({ launchOptions: { ...plainHttpLaunch(), executablePath } });

const test = base.extend({
  async visit({ visit }, use) {
    await use((traits) => visit({ worker: true, ...traits }));
  },

  // oxlint-disable-next-line no-empty-pattern
  async service({}, use) {
    const service = await PushService.start();
    await use(service);
    service.stop();
    expect(service.faults).toEqual([]);
  },
});

const listing = (service) => ({ PUSH_SERVICES: service.host, NODE_EXTRA_CA_CERTS: service.certificateFile });

/** Runs in the page or the worker, so that Chromium never speaks to a push service. */
function standInForPushManager() {
  const store = () => caches.open('stand-in');
  PushManager.prototype.getSubscription = async () => {
    const held = await (await (await store()).match('/held'))?.json();
    if (!held) return null;
    return {
      endpoint: held.subscription.endpoint,
      options: { applicationServerKey: new Uint8Array(held.key).buffer },
      toJSON: () => held.subscription,
      unsubscribe: async () => (await store()).delete('/held'),
    };
  };
  PushManager.prototype.subscribe = async function ({ applicationServerKey }) {
    const key = [...applicationServerKey];
    const subscription = await self.newSubscription(key);
    await (await store()).put('/held', Response.json({ key, subscription }));
    return this.getSubscription();
  };
}

/** A visitor whose browser subscribes with the stand-in. `devices` has each subscription that it has made. */
async function withPush(visitor, service) {
  const context = visitor.page.context();
  const devices = [];
  await context.exposeFunction('newSubscription', (key) => {
    devices.push(service.device(Buffer.from(key).toString('base64url')));
    return devices.at(-1).subscription;
  });
  await context.addInitScript(standInForPushManager);
  await context.grantPermissions(['notifications']);
  const worker = () => context.serviceWorkers().at(-1);
  const cdp = await context.newCDPSession(visitor.page);
  const registrations = [];
  cdp.on('ServiceWorker.workerRegistrationUpdated', (event) => registrations.push(...event.registrations));
  const versions = new Map();
  cdp.on('ServiceWorker.workerVersionUpdated', (event) => {
    for (const version of event.versions) versions.set(version.versionId, version);
  });
  await cdp.send('ServiceWorker.enable');
  return {
    devices,
    worker,
    registrations,
    /**
     * A fetch that comes just as a worker is being replaced starts it again, and the new one waits until it is next
     * stopped for being idle. Chromium does not stop a worker that is being inspected, so this does.
     */
    async stopReplacedWorker() {
      const find = (wanted) => [...versions.values()].find(({ status }) => status === wanted);
      const [old, next] = [find('activated'), find('installed')];
      if (old && next) await cdp.send('ServiceWorker.stopWorker', { versionId: old.versionId });
    },
    async deliver(data) {
      const { registrationId, scopeURL } = registrations.at(-1);
      await cdp.send('ServiceWorker.deliverPushMessage', {
        origin: new URL(scopeURL).origin,
        registrationId,
        data,
      });
    },
    shown: () =>
      worker().evaluate(async () =>
        (await registration.getNotifications()).map(({ title, body, dir }) => ({ title, body, dir })),
      ),
    /** Only a real tap may focus a tab or open one, so those two are noted and not done. */
    tap: () =>
      worker().evaluate(async () => {
        const done = [];
        WindowClient.prototype.focus = async () => done.push('focus');
        clients.openWindow = async (address) => done.push(address);
        const [notification] = await registration.getNotifications();
        const event = new NotificationEvent('notificationclick', { notification });
        await new Promise((resolve) => dispatchEvent(Object.assign(event, { waitUntil: resolve })));
        return done;
      }),
  };
}

/** Zed hosts a relaxed table, at which the visitor has a seat as Bo. */
async function seat(api, visitor) {
  const host = await api.create('skru');
  await host.command({
    type: 'configure',
    settings: { pace: 'relaxed', title: 'Friday Club', turnHours: 48 },
  });
  const bo = await api.join(host.code, 'Bo');
  await bo.close();
  await openSeat(visitor, bo);
  return { host, bo };
}

const expectStatus = (visitor, status) =>
  expect(visitor.id('notify-status')).toHaveAttribute('data-status', status);

async function turnOn(visitor) {
  await fromMenu(visitor, 'notifications');
  await expectStatus(visitor, 'off');
  await visitor.id('notify-on').click();
  await expectStatus(visitor, 'on');
}

async function goAway({ page }, host) {
  await page.goto('./');
  await expect
    .poll(() => host.table.members.filter(({ away }) => away).length)
    .toBe(host.table.members.length - 1);
}

test('under /cards/, a deal is told in the device’s language, and a tap opens the table', async ({
  visit,
  ownServer,
  api,
  service,
}) => {
  const server = await ownServer(listing(service));
  const site = (api.url = `${server.url}/cards/`);
  await server.restart('SIGTERM', { PUBLIC_URL: site });
  const visitor = await visit({ site });
  const push = await withPush(visitor, service);
  const { host } = await seat(api, visitor);
  await fromMenu(visitor, 'notifications');
  await expectStatus(visitor, 'off');
  await inspect(visitor, 'notifications');
  expect([push.devices, push.registrations]).toEqual([[], []]);
  await visitor.id('notify-on').click();
  await expectStatus(visitor, 'on');
  await inspect(visitor, 'notifications');
  expect(push.registrations.at(-1).scopeURL).toBe(site);

  await goAway(visitor, host);
  await push.worker().evaluate(() => void (navigator.setAppBadge = async (count) => (self.badge = count)));
  await host.start();
  const [{ posts }] = push.devices;
  await expect.poll(() => posts.length).toBe(1);
  await push.deliver(posts[0].text);
  const body = expect.stringMatching(/Friday Club.* · Skru\nPlay by .*\d.*, or a bot plays this turn\./);
  await expect.poll(push.shown).toEqual([{ title: 'New match: your turn', body, dir: 'ltr' }]);
  await expect.poll(() => push.worker().evaluate(() => self.badge)).toBe(1);

  await visitor.page.evaluate(() => (localStorage['facedown.locale'] = '"ar"'));
  await visitor.page.reload();
  await expect(async () => {
    await push.deliver(JSON.stringify({ ...posts[0].message, kind: 'nudge', by: '<b>Zed' }));
    const title = expect.stringMatching(textPattern('تنبيه من <b>Zed: حان دورك'));
    await expect
      .poll(push.shown, { timeout: 1000 })
      .toEqual([{ title, body: expect.stringContaining('سكرو'), dir: 'rtl' }]);
  }).toPass();

  expect(await push.tap()).toEqual(['focus']);
  await visitor.seesTable();
  await expect.poll(push.shown).toEqual([]);

  await push.deliver('not JSON');
  await expect.poll(push.shown).toMatchObject([{ title: 'هناك جديد على طاولتك' }]);
  expect(await push.tap()).toEqual([site]);

  await fromMenu(visitor, 'notifications', 'notify-off');
  await expectStatus(visitor, 'off');
  await inspect(visitor, 'notifications');
  expect(await push.worker().evaluate(() => caches.match('/held').then(Boolean))).toBe(false);
});

test(
  'of two seats in one browser, a notification names and opens its own',
  { tag: '@full' },
  async ({ visit, ownServer, api, service }) => {
    api.url = (await ownServer(listing(service))).url;
    const visitor = await visit({ site: api.url });
    const push = await withPush(visitor, service);
    const { host } = await seat(api, visitor);
    await turnOn(visitor);
    const cy = await api.join(host.code, 'Cy');
    await cy.close();
    await visitor.page.goto('./');
    await visitor.page.goto(`t/${cy.code}#seat=${cy.token}`);
    await visitor.id('second-seat').click();
    await fromMenu(visitor, 'notifications');
    await expectStatus(visitor, 'off');
    await closeSheet(visitor);
    await host.start();
    const [{ posts }] = push.devices;
    await expect.poll(() => posts.length).toBe(1);
    await push.deliver(posts[0].text);
    await expect
      .poll(push.shown)
      .toMatchObject([{ title: expect.stringMatching(textPattern('Bo · New match')) }]);
    expect(await push.tap()).toEqual(['focus']);
    await expect
      .poll(() => host.table.members.filter(({ away }) => away).map(({ id }) => id))
      .toEqual([cy.member]);
  },
);

test(
  'a changed subscription, new server keys and an upgrade are all followed',
  { tag: '@full' },
  async ({ visit, api, service }, info) => {
    const installed = info.outputPath('dist');
    cpSync(DIST, installed, { recursive: true });
    const server = await ServerProcess.start(listing(service), join(installed, 'node/facedown.js'));
    try {
      api.url = server.url;
      const visitor = await visit({ site: server.url });
      const push = await withPush(visitor, service);
      const { host } = await seat(api, visitor);
      await turnOn(visitor);
      await goAway(visitor, host);

      const { key } = await (await fetch(`${server.url}/api/push`)).json();
      const changed = service.device(key);
      await push.worker().evaluate(standInForPushManager);
      await push.worker().evaluate(async (subscription) => {
        self.newSubscription = () => subscription;
        await navigator.locks.request('facedown-notifications', () => caches.delete('stand-in'));
        await new Promise((waitUntil) =>
          dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil })),
        );
      }, changed.subscription);
      await host.start();
      await expect.poll(() => changed.posts.length).toBe(1);

      await server.kill('SIGTERM');
      const database = new Database(join(server.dataDir, 'facedown.db'));
      database.exec('delete from push_keys');
      database.close();
      appendFileSync(join(installed, 'web/sw.js'), ';self.isUpgraded = true;');
      await server.start();
      expect((await fetch(`${server.url}/sw.js`)).headers.get('cache-control')).toBe('no-cache');
      const renewed = visitor.page.waitForResponse('**/push/subscribe');
      await visitor.page.reload();
      await renewed;
      await expect
        .poll(async () => {
          await push.stopReplacedWorker();
          return push.worker().evaluate(() => self.isUpgraded && serviceWorker.state);
        })
        .toBe('activated');
      await expect.poll(() => host.connected).toBe(true);
      await host.command({ type: 'nudge' });
      await expect.poll(() => push.devices.at(-1).posts.length).toBe(1);
      expect([push.devices[0].posts.length, changed.posts.length]).toEqual([0, 1]);
    } finally {
      await server.stop();
    }
  },
);

test('where there can be no notifications, the sheet says why, and a reminder can be sent', async ({
  visit,
  ownServer,
  api,
  service,
}) => {
  const unlisted = await PushService.start();
  const server = await ownServer(listing(service));
  api.url = server.url;
  const visitor = await visit({ site: server.url });
  const { page } = visitor;
  await withPush(visitor, unlisted);
  const { host, bo } = await seat(api, visitor);
  const expectAfter = async (change, status, text) => {
    await closeSheet(visitor);
    await page.evaluate(change);
    await fromMenu(visitor, 'notifications');
    await expectStatus(visitor, status);
    await expect(visitor.id('notify-status')).toContainText(text);
  };

  await fromMenu(visitor, 'notifications', 'notify-on');
  await expect(visitor.id('notify-status')).toContainText(unlisted.host);
  await inspect(visitor, 'notifications');
  unlisted.stop();
  await expectAfter(
    () => void Object.defineProperty(Notification, 'permission', { value: 'denied' }),
    'denied',
    'blocked',
  );
  await expectAfter(() => delete window.PushManager, 'unsupported', 'This browser cannot');
  await expectAfter(
    () => void Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' }),
    'not-installed',
    'Home Screen',
  );
  await inspect(visitor, 'notifications');

  await closeSheet(visitor);
  await host.start();
  await visitor.seesTable();
  await fromMenu(visitor, 'notifications');
  await page.evaluate(() => void (navigator.share = async ({ text }) => (window.shared = text)));
  await visitor.sheet('notifications').getByTestId('remind').click();
  const reminder = (site) => textPattern(`Zed, it is your turn at Friday Club.\n${site}/t/${host.code}`);
  await expect.poll(() => page.evaluate(() => window.shared ?? '')).toMatch(reminder(server.url));

  const plain = await visit({ site: plainHttpUrl(server) });
  await openSeat(plain, bo);
  await fromMenu(plain, 'notifications');
  await expectStatus(plain, 'plain-http');
  await plain.page.evaluate(() => addEventListener('copy', ({ target }) => (window.copied = target.value)));
  await plain.sheet('notifications').getByTestId('remind').click();
  await expectToast(plain, 'Reminder copied.');
  expect(await plain.page.evaluate(() => window.copied)).toMatch(reminder(plainHttpUrl(server)));

  await server.restart('SIGTERM', { PUSH_SERVICES: 'off' });
  await expectAfter(() => {}, 'push-off', 'This server sends no notifications.');
});
