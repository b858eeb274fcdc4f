// The offline copies: a cache for each build. Its page is stored last, so a copy that has its page is whole.
import { CacheFirst } from 'workbox-strategies';
import type { FileList } from '../src/features/offline/messages.ts';

declare const self: ServiceWorkerGlobalScope;

const FILE_MS = 60_000;
/** On the stored page: the languages that the copy has whole. */
const LANGUAGES = 'x-languages';
/** In an outdated copy: the tabs that were open when it was replaced. */
const TABS = 'tabs.json';

const { scope } = self.registration;
/** Two servers may share an origin, under different paths. */
const PREFIX = `facedown-copy ${scope} `;

const addressOf = (path: string): string => new URL(path, scope).href;

function stored(cacheName: string, address: string): Promise<Response | undefined> {
  return caches.match(address, { cacheName, ignoreVary: true });
}

/** The latest first. */
async function copyNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).toReversed();
}

/** From this build's copy if that has it, or else from any other. */
export async function fromCopies(build: string, address: string): Promise<Response | undefined> {
  const own = await stored(PREFIX + build, address);
  if (own) return own;
  for (const name of await copyNames()) {
    const found = await stored(name, address);
    if (found) return found;
  }
  return undefined;
}

/** With the server's own headers, which hold the content security policy. */
function pageLike(original: Response, html: string, languages: string): Response {
  const headers = new Headers(original.headers);
  for (const name of ['content-length', 'content-encoding', 'etag', 'set-cookie']) headers.delete(name);
  headers.set(LANGUAGES, languages);
  return new Response(html, { headers });
}

/** The page of a whole copy. It is told which languages it can load. */
export async function storedPage(build: string): Promise<Response | undefined> {
  const page = await fromCopies(build, scope);
  if (!page) return undefined;
  const languages = page.headers.get(LANGUAGES) ?? '';
  const html = (await page.text()).replace('<html', `<html data-stored="${languages}"`);
  return pageLike(page, html, languages);
}

/** One at a time and at low priority, so that the pages' own requests go first. */
async function download(
  cacheName: string,
  paths: readonly string[],
  event: ExtendableEvent,
  stop: AbortSignal,
) {
  const strategy = new CacheFirst({
    cacheName,
    matchOptions: { ignoreVary: true },
    plugins: [
      {
        async fetchDidSucceed({ response }) {
          // A proxy may answer for a missing file with a page of its own.
          const isPage = response.headers.get('content-type')?.includes('text/html');
          if (response.status !== 200 || isPage) throw new Error(`${response.url} is not there.`);
          return response;
        },
      },
    ],
  });
  const held = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  for (const address of paths.map(addressOf).filter((each) => !held.has(each))) {
    stop.throwIfAborted();
    const request = new Request(address, { priority: 'low', signal: AbortSignal.timeout(FILE_MS) });
    await Promise.all(strategy.handleAll({ event, request }));
  }
}

/** Always the home page, whose address and text hold no table's code or key. */
async function fetchPage(build: string): Promise<Response> {
  const page = await fetch(scope, { cache: 'no-cache', signal: AbortSignal.timeout(FILE_MS) });
  if (!page.ok || !(await page.clone().text()).includes(`content="${build}"`))
    throw new Error('The server has another build.');
  return page;
}

/** Fetches what this build's copy lacks. If that fails or is stopped, the next try carries on from there. */
export async function completeCopy(
  { build, common, messages }: FileList,
  language: string,
  event: ExtendableEvent,
  stop: AbortSignal,
): Promise<void> {
  const name = PREFIX + build;
  const before = await stored(name, scope);
  const had = before?.headers.get(LANGUAGES)?.split(' ') ?? [];
  const inLanguage = messages.map((path) => path.replace('{tag}', encodeURIComponent(language)));
  await download(name, [...inLanguage, ...common], event, stop);
  const cache = await caches.open(name);
  // The server may have gone back to this build.
  await cache.delete(addressOf(TABS));
  if (had.includes(language)) return;
  const page = before ?? (await fetchPage(build));
  await cache.put(scope, pageLike(page, await page.text(), [...had, language].join(' ')));
}

/** Call once this build's copy is whole. Each other stays until every tab that may be running it has gone. */
export async function dropOutdatedCopies(build: string): Promise<void> {
  const open = (await self.clients.matchAll({ type: 'window', includeUncontrolled: true })).map(
    ({ id }) => id,
  );
  for (const name of (await copyNames()).filter((each) => each !== PREFIX + build)) {
    const tabs = (await (await stored(name, addressOf(TABS)))?.json()) as string[] | undefined;
    if (!tabs) await (await caches.open(name)).put(addressOf(TABS), new Response(JSON.stringify(open)));
    else if (!tabs.some((id) => open.includes(id))) await caches.delete(name);
  }
}
