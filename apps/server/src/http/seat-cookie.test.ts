import { afterAll, beforeAll, expect, test } from 'vitest';
import { TestServer } from '../testing/server.ts';
import { post } from '../testing/wire.ts';

let server;
beforeAll(async () => void (server = await TestServer.start({ KEEP_TITLED_DAYS: '380' })));
afterAll(() => server.stop());

/** One browser's requests to one table, with the cookie that it would keep. */
function browserAt({ code }) {
  const browser = async (route, body = {}) => {
    const response = await post(server.url, `tables/${code}/${route}`, body, {
      cookie: browser.cookie.split(';')[0],
    });
    browser.cookie = response.headers.get('set-cookie') ?? browser.cookie;
    return response.json();
  };
  browser.cookie = '';
  return browser;
}

test('the cookie lasts as long as a titled table, and the server says how long that is', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const browser = browserAt(ada);
  await browser('join', { token: ada.token });
  expect(browser.cookie).toContain(`Max-Age=${380 * 86_400};`);
  expect(await (await fetch(`${server.url}/api/server`)).json()).toMatchObject({
    keepDays: 30,
    keepTitledDays: 380,
  });
});

test('it keeps the seats of two people, and opens neither until the page says which', async () => {
  const [host, bo, cy] = await server.lobby('golf6', 3);
  const browser = browserAt(host);
  for (const { token } of [bo, cy, bo]) expect(await browser('join', { token })).toMatchObject({ token });

  expect(await browser('join')).toEqual({ code: 'name-needed', detail: { seats: 2 } });
  expect((await browser('seats')).seats).toEqual([
    { token: bo.token, member: bo.member, name: 'Bo' },
    { token: cy.token, member: cy.member, name: 'Cy' },
  ]);
  await host.command({ type: 'remove', member: bo.member });
  expect(await browser('join')).toEqual({ code: 'name-needed', detail: { seats: 1 } });
});

test('someone alone who joins again after being removed is still let straight in', async () => {
  const [host, bo] = await server.lobby('golf6', 2);
  const browser = browserAt(host);
  await browser('join', { token: bo.token });
  await host.command({ type: 'remove', member: bo.member });
  const { token } = await browser('join', { name: 'Bo' });
  expect(await browser('join')).toMatchObject({ token });
});

test('a seat can be put into the cookie and taken out, and a wrong token is neither kept nor told anything', async () => {
  const [ada] = await server.lobby('golf6', 1);
  const browser = browserAt(ada);
  expect(await browser('seats', { add: 'wrong' })).toEqual({ seats: [] });
  expect(await browserAt({ code: '00000000' })('seats', { add: 'wrong' })).toEqual({ seats: [] });
  expect(await browser('seats', { add: 'a; Path=/' })).toMatchObject({ code: 'bad-request' });
  await browser('seats', { add: ada.token });
  expect(await browser('join')).toMatchObject({ token: ada.token });
  await browser('seats', { drop: ada.token });
  expect(browser.cookie).toMatch(/^facedown_seat=; Max-Age=0;/);
});
