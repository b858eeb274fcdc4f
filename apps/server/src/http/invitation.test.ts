import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { invitationIn } from '@facedown/client/routes';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { TestServer } from '../testing/server.ts';
import { post } from '../testing/wire.ts';

const PAGE = '<meta property="og:title" content="Usual" /><meta property="og:description" content="Usual" />';
const WORDINGS = {
  en: { golf6: { title: '{host} invites you', description: 'Golf' } },
  ar: { golf6: { title: 'دعوة من {host}', description: 'غولف' } },
};
const webFolder = mkdtempSync(join(tmpdir(), 'facedown-web-'));
beforeAll(() => {
  writeFileSync(join(webFolder, 'index.html'), PAGE);
  writeFileSync(join(webFolder, 'previews.json'), JSON.stringify(WORDINGS));
});
afterAll(() => rmSync(webFolder, { recursive: true }));

let server;
const start = async (env) => (server = await TestServer.start(env, { webFolder }));
afterEach(() => server.stop());

const page = async (path, headers) => (await fetch(server.url + path, { headers })).text();
const tagsOf = async (path, headers) =>
  [...(await page(path, headers)).matchAll(/content="([^"]*)"/g)].map(([, text]) =>
    text.replace(/\p{Cf}/gu, ''),
  );
const knock = async (code, who = {}) => (await post(server.url, `tables/${code}/join`, who)).json();

test('a code shows the host, the game, the title and the company, and nothing else', async () => {
  await start();
  const [ada, bo, cy] = await server.lobby('golf6', 3);
  await ada.command({
    type: 'configure',
    settings: { title: 'Friday', callLink: 'https://call.example/room' },
  });
  await ada.command({ type: 'addBot', level: 'easy' });
  await ada.start();
  await ada.command({ type: 'remove', member: cy.member });

  const { code, detail } = await knock(ada.code);
  expect([code, Object.keys(detail)]).toEqual(['name-needed', ['invitation']]);
  expect(invitationIn(detail)).toEqual({
    host: 'Ada',
    game: 'golf6',
    title: 'Friday',
    company: [
      { id: ada.member, name: 'Ada', isBot: false },
      { id: bo.member, name: 'Bo', isBot: false },
      { id: 3, name: expect.any(String), isBot: true },
    ],
    isPlaying: true,
  });
  expect(await knock(ada.code, { token: cy.token })).toEqual({
    code: 'seat-lost',
    detail: { why: 'removed', ...detail },
  });
});

test('a link’s preview has the host and the game in the asker’s language, and wakes no table', async () => {
  await start();
  const [ada] = await server.lobby('golf6', 2);
  await ada.command({ type: 'configure', settings: { title: 'Friday' } });
  await ada.command({ type: 'rename', name: `"><b>$&'{{site}}` });
  await server.closeClients();
  await server.restart();

  const name = '&quot;&gt;&lt;b&gt;$&amp;&#39;{{site}}';
  expect(await tagsOf(`/t/${ada.code}).`)).toEqual([`${name} invites you`, 'Golf']);
  expect(await tagsOf(`/t/${ada.code}`, { 'accept-language': 'ar-EG' })).toEqual([`دعوة من ${name}`, 'غولف']);
  expect(await tagsOf(`/t/${ada.code}`, { 'accept-language': 'ja' })).toEqual([
    `${name} invites you`,
    'Golf',
  ]);
  expect(await page(`/t/${ada.code}`)).not.toMatch(/Bo|Friday/);
  expect(server.running.awakeTables.size).toBe(0);
});

test('a spectator link and a locked table have the page that a wrong code has', async () => {
  await start();
  const [ada] = await server.lobby('golf6', 1);
  const usual = await page('/t/00000000');
  for (const path of [`/w/${ada.watchKey}`, `/tv/w/${ada.watchKey}`, `/w/t/${ada.code}`])
    expect(await page(path)).toBe(usual);
  await ada.command({ type: 'configure', settings: { locked: true } });
  expect(await page(`/t/${ada.code}`)).toBe(usual);
  expect(await knock(ada.code)).toEqual({ code: 'name-needed', detail: { join: 'table-locked' } });
});

test.for([
  ['its page', () => page('/t/00000000')],
  ['its page’s headers', () => fetch(`${server.url}/t/00000000`, { method: 'HEAD' })],
  ['a join with no name', () => knock('00000000')],
])(
  'looking up an invitation by %s is a guess, and past the limit neither way tells anything',
  async ([, guess]) => {
    await start({ RATE_LIMITS: 'on' });
    const [{ code }] = await server.lobby('golf6', 1);
    await Promise.all(Array.from({ length: LIMITS.wrongCodes.points - 1 }, guess));
    // Neither a right code nor another site's picture of a wrong one uses up the last guess.
    for (let time = 0; time < 2; time++) {
      await page('/t/00000000', { 'sec-fetch-dest': 'image' });
      expect(await tagsOf(`/t/${code}`, { 'sec-fetch-dest': 'image' })).toEqual(['Usual', 'Usual']);
      expect(await tagsOf(`/t/${code}`)).toEqual(['Ada invites you', 'Golf']);
    }
    await guess();
    expect(await tagsOf(`/t/${code}`)).toEqual(['Usual', 'Usual']);
    for (const who of [{}, { token: 'nobody' }])
      expect(await knock(code, who)).toEqual({
        code: 'too-many-tries',
        detail: { seconds: expect.any(Number) },
      });
  },
);

test('the page is served when its table cannot be read', async () => {
  await start();
  const { code } = await (await post(server.url, 'tables', { game: 'golf6', name: 'Ada' })).json();
  await server.running.database.sql.updateTable('tables').set({ state: '{' }).execute();
  expect(await tagsOf(`/t/${code}`)).toEqual(['Usual', 'Usual']);
});
