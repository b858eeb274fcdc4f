import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:https';
import { describeServer, joinTable, watchTable } from '@facedown/client';
import { caughtUp } from '@facedown/server/testing/play';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { LIMITS } from '../../apps/server/src/limits.ts';
import { runFacedown, ServerProcess } from '../process.ts';
import { runCaddy, startCaddy } from './rig/caddy.ts';
import { GolfMatch, closeAfterTest, post } from './rig/golf-match.ts';
import { startNginx } from './rig/nginx.ts';
import { freePort } from './rig/program.ts';

const PROXIES = {
  Caddy: (home, site) => startCaddy(home, 'Caddyfile', site),
  nginx: startNginx,
};

/** One server behind a proxy, for the tests of a `describe`. */
function proxied(proxy, PREFIX, env) {
  const site = {};
  beforeAll(async () => {
    const DOMAIN = `localhost:${await freePort()}`;
    site.url = `https://${DOMAIN}${PREFIX}`;
    site.server = await ServerProcess.start({ PUBLIC_URL: site.url, RATE_LIMITS: 'on', ...env });
    const SERVER = `127.0.0.1:${site.server.port}`;
    site.proxy = await PROXIES[proxy](inject('caddyHome'), { DOMAIN, PREFIX, SERVER });
  });
  afterAll(() => Promise.all([site.proxy?.kill(), site.server?.stop()]));
  return site;
}

/** The status that a wrong code gets, sent from one of this machine's loopback addresses. */
async function guess({ url }, localAddress, more = {}) {
  const headers = { 'content-type': 'application/json', ...more };
  const options = { method: 'POST', family: 4, localAddress, headers };
  const [response] = await once(
    request(`${url}/api/tables/00000000/join`, options).end('{"name":"Ed"}'),
    'response',
  );
  return response.resume().statusCode;
}

async function guessUntilRefused(site, from) {
  for (let tries = 0; tries < 500; tries++) if ((await guess(site, from)) !== 404) break;
  expect(await guess(site, from)).toBe(429);
}

function doctorOn({ url, server }, NODE_EXTRA_CA_CERTS = process.env.NODE_EXTRA_CA_CERTS) {
  const place = { HOST: '127.0.0.1', PORT: String(server.port), DATA_DIR: server.dataDir };
  return runFacedown(['doctor'], { ...place, PUBLIC_URL: url, NODE_EXTRA_CA_CERTS });
}

async function seatCookie({ url }) {
  const { code, token } = await (await post(url, 'tables', { game: 'golf6', name: 'Ada' })).json();
  const response = await post(url, `tables/${code}/join`, { token });
  const [pair, ...attributes] = response.headers.get('set-cookie').split('; ');
  return { code, token, pair, attributes, from: new URL(response.url) };
}

describe.for(['Caddy', 'nginx'])('behind %s under /cards/, with TRUST_PROXY', (proxy) => {
  const site = proxied(proxy, '/cards', { TRUST_PROXY: '1' });

  test('a match is played and watched over HTTPS, and both links lead to it', async () => {
    const match = await GolfMatch.start(site.url);
    const { share } = await describeServer(site.url);
    expect(share).toEqual({ url: `${site.url}/`, reach: 'anywhere' });
    const [invitation, spectating] = [`t/${match.code}`, `w/${match.host.watchKey}`].map(
      (path) => share.url + path,
    );
    for (const link of [invitation, spectating]) expect((await fetch(link)).status).toBe(200);
    const guest = await closeAfterTest(joinTable(site.url, invitation, { name: 'Cy' }));
    const spectator = await closeAfterTest(watchTable(site.url, match.host.watchKey));
    await match.finish();
    await caughtUp([match.host, guest, spectator]);
    expect([guest.result, spectator.result]).toEqual([match.host.result, match.host.result]);
  });

  test.for(['', '/', '/t/01234567', '/w/key', '/r/id'])(
    'the page at /cards%s loads all its files',
    async (path) => {
      const page = await (await fetch(site.url + path)).text();
      const [base, ...files] = [...page.matchAll(/(?:href|src)="([^"#]+)"/g)].map(([, address]) => address);
      expect(base).toBe('/cards/');
      const addresses = files.map((file) => new URL(file, `${site.url}/`));
      expect(addresses.some(({ pathname }) => pathname.endsWith('.js'))).toBe(true);
      // The list grows by what each style sheet names.
      for (const address of addresses) {
        expect(address.href.startsWith(`${site.url}/`), address.href).toBe(true);
        const response = await fetch(address);
        expect(response.status, address.href).toBe(200);
        const text = await response.text();
        if (!address.pathname.endsWith('.css')) continue;
        for (const [, file] of text.matchAll(/url\("?([^")#]+)"?\)/g)) addresses.push(new URL(file, address));
      }
    },
  );

  test('nothing is served outside the prefix', async () => {
    for (const path of ['/', '/api/server']) expect((await fetch(new URL(path, site.url))).status).toBe(404);
  });

  test('the seat cookie is secure, goes only to its own table, and takes the seat back', async () => {
    const { code, token, pair, attributes, from } = await seatCookie(site);
    expect(attributes).toEqual(expect.arrayContaining(['Secure', 'HttpOnly', 'SameSite=Strict']));
    // With no Path, a browser takes the folder of the address that set it.
    const path =
      attributes.find((each) => /^path=/i.test(each))?.slice(5) ?? from.pathname.replace(/\/[^/]*$/, '');
    expect(path).toBe(`/cards/api/tables/${code}`);
    const headers = { 'content-type': 'application/json', cookie: pair };
    expect(await (await fetch(from, { method: 'POST', headers, body: '{}' })).json()).toMatchObject({
      token,
    });
  });

  test('limits count each visitor by their own address, which they cannot choose', async () => {
    await guessUntilRefused(site, '127.0.0.2');
    expect(await guess(site, '127.0.0.3')).toBe(404);
    expect(await guess(site, '127.0.0.2', { 'x-forwarded-for': '127.0.0.3' })).toBe(429);
  });

  test('doctor finds nothing wrong', async () => {
    const report = await doctorOn(site);
    expect(report).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`A socket reaches this server at ${site.url}`),
    });
  });

  test("the proxy's log holds no code, even when the server is down", async () => {
    await site.server.kill();
    expect((await fetch(`${site.url}/t/31415926`)).status).toBe(502);
    if (proxy === 'Caddy') await expect.poll(() => site.proxy.output).toContain('"status":502');
    await site.proxy.kill();
    const accesses = proxy === 'nginx' ? readFileSync(site.proxy.accessLog, 'utf8') : '';
    expect(site.proxy.output + accesses).not.toMatch(/\/cards\/|31415926/);
  });
});

describe.for(['Caddy', 'nginx'])('behind %s at the root, without TRUST_PROXY', (proxy) => {
  const site = proxied(proxy, '', {});

  test('a match is played over HTTPS', async () => {
    const match = await GolfMatch.start(site.url);
    await match.finish();
    expect(match.host.phase).toBe('over');
  });

  test('doctor names TRUST_PROXY, and a certificate that is not trusted', async () => {
    expect(await doctorOn(site)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Set TRUST_PROXY'),
    });
    expect((await doctorOn(site, '')).stdout).toContain('a valid certificate');
  });

  test('forwarded headers count for nothing', async () => {
    expect((await seatCookie(site)).attributes).not.toContain('Secure');
    await guessUntilRefused(site, '127.0.0.2');
    expect(await guess(site, '127.0.0.3')).toBe(429);
  });
});

test.for(['Caddyfile', 'cluster.Caddyfile'])(
  '%s has no admin API or access log, and installs no trust',
  (file) => {
    const servers = { SERVER_A: '127.0.0.1:1', SERVER_B: '127.0.0.1:2' };
    const env = { DOMAIN: 'localhost', CADDY_OPTIONS: '', ...servers };
    const { admin, apps } = JSON.parse(runCaddy('adapt', inject('caddyHome'), file, env));
    expect(admin.disabled).toBe(true);
    expect(apps.pki.certificate_authorities.local.install_trust).toBe(false);
    expect(Object.values(apps.http.servers).map(({ logs }) => logs)).toEqual([undefined]);
  },
);

test.for(['Caddyfile', 'cluster.Caddyfile'])(
  '%s gives up an idle connection before the server does',
  (file) => {
    const env = { DOMAIN: 'localhost', SERVER_A: '127.0.0.1:1', SERVER_B: '127.0.0.1:2' };
    const proxies = [];
    JSON.parse(runCaddy('adapt', inject('caddyHome'), file, env), (_key, value) => {
      if (value?.handler === 'reverse_proxy') proxies.push(value);
      return value;
    });
    // Any before the last carry only sockets, whose connections are never used again.
    const nanoseconds = proxies.at(-1).transport.keep_alive.idle_timeout;
    expect(nanoseconds / 1e6).toBeLessThan(LIMITS.keepAliveMs);
  },
);
