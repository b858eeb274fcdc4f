import { TABLE_LIMITS } from '@facedown/client';
import { sample } from '@facedown/engine/testing/sample';
import { games } from '@facedown/games';
import type { Page } from '@playwright/test';
import { expect, openSeat, test } from './test.ts';
import { plainHttpUrl } from './plain-http.ts';

const TABLE_BYTES = 330_000;
/** Between them they have letters from every file of the whole font, and some from none. */
const NAMES = [
  'Nguyễn Thị Hằng',
  'Çağrı Łukasz',
  'José Müller',
  'پریسا گلچین',
  'ٹیپو ڈار',
  'ڕێژین',
  'Иван',
  '美咲 🎲',
];

const LONG_LINE = NAMES.join(' ').padEnd(TABLE_LIMITS.chatLength, 'ễ');

export interface Download {
  readonly path: string;
  readonly headers: Readonly<Record<string, string>>;
  /** Headers and body, as sent. */
  readonly bytes: number;
}

export const total = (all: readonly Download[]): number => all.reduce((sum, { bytes }) => sum + bytes, 0);

/** Notes every response and socket frame that a page receives. What it returns waits until no more is coming. */
export function recordDownloads(page: Page): () => Promise<Download[]> {
  const all: Promise<Download>[] = [];
  page.on('response', (response) => {
    const [path, headers] = [new URL(response.url()).pathname, response.headers()];
    const sizes = response.request().sizes();
    all.push(
      sizes.then((size) => ({ path, headers, bytes: size.responseHeadersSize + size.responseBodySize })),
    );
  });
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) =>
      all.push(Promise.resolve({ path: 'socket', headers: {}, bytes: Buffer.byteLength(payload) })),
    ),
  );
  return async () => {
    await page.evaluate(() => document.fonts.ready);
    await page.waitForLoadState('networkidle');
    return Promise.all(all);
  };
}

/** The heaviest way in: an empty cache, gzip for want of HTTPS, Arabic, a full table and a full chat. */
export function testTableWeights(renderer: 'webgl' | 'canvas'): void {
  // Thwart is the heaviest.
  const chosen = sample(games, 1, renderer);
  for (const { id, seats } of games.filter((game) => game.id === 'thwart' || chosen.includes(game))) {
    test(`a table of ${id} drawn by ${renderer} loads at most 330 KB`, async ({ visit, server, api }) => {
      const visitor = await visit({ language: 'ar', site: plainHttpUrl(server) });
      const [name, ...guests] = NAMES.slice(0, seats.max);
      const host = await api.create(id, {}, name);
      const players = [host];
      for (const guest of guests) players.push(await api.join(host.code, guest));
      for (let line = 0; line < TABLE_LIMITS.backlog; line++)
        await players[line % players.length].command({ type: 'say', text: LONG_LINE });
      const downloads = recordDownloads(visitor.page);
      await openSeat(visitor, host);
      await visitor.start();
      await expect(visitor.canvas).toHaveAttribute('data-renderer', renderer);
      await visitor.id('chat').click();
      await expect(visitor.sheet('chat')).toContainText(LONG_LINE);

      const all = await downloads();
      const fonts = all.filter(({ path }) => path.endsWith('.woff2'));
      console.log(`${id}, ${renderer}: ${total(all)} bytes, of which fonts ${total(fonts)}`);
      expect(fonts).toHaveLength(2);
      expect(total(all)).toBeLessThanOrEqual(TABLE_BYTES);
    });
  }
}
