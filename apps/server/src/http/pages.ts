import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Router, type Request, type Response } from 'express';
import staticFiles from 'express-static-gzip';
import type { Settings } from '../settings.ts';
import { dropPageHeaders } from './assets.ts';
import { translator } from './page-language.ts';
import type { Preview } from './previews.ts';

export interface Pages {
  readonly router: Router;
  /** Changes when the web client does. */
  readonly build: string;
  /** The scripts that stand in the page itself, as a content security policy names them. */
  readonly scriptHashes: readonly string[];
}

/** The web client reads the rest of a link, which may end in anything that stood after it in a message. */
const PAGES = /^\/(?:(?:[twr]|pair)\/.+|(?:practice|tv)(?:\/.*)?)?$/i;

export function prefixOf({ publicUrl }: Settings): string {
  return publicUrl ? new URL(publicUrl).pathname : '/';
}

/** A link preview needs a whole address. The request's own is used only if it is plainly one. */
function siteOf({ publicUrl }: Settings, { protocol, host = '' }: Request): string {
  const site = publicUrl ?? `${protocol}://${host}/`;
  return /^https?:\/\/[\w.:[\]/~-]+$/.test(site) ? site : '/';
}

function scriptHashesIn(html: string): string[] {
  return Array.from(
    html.matchAll(/<script>(.*?)<\/script>/gs),
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
}

/** Serves the built web client from a folder: one page for every address, and the files that it loads. */
export function pages(settings: Settings, folder: string | undefined, preview: Preview): Pages {
  const router = Router();
  if (!folder || !existsSync(join(folder, 'index.html'))) {
    router.get(
      PAGES,
      (_, response) => void response.status(503).type('text').send('The web client is not built.'),
    );
    return { router, build: '', scriptHashes: [] };
  }
  const template = readFileSync(join(folder, 'index.html'), 'utf8');
  const build = createHash('sha256').update(template).digest('hex').slice(0, 12);
  const page = template
    .replace('<base href="/"', `<base href="${prefixOf(settings)}"`)
    .replace('{{build}}', build);

  const translate = translator(folder);
  const sendPage = async (request: Request, response: Response): Promise<void> => {
    response.set('cache-control', 'no-cache').vary('accept-language').type('html');
    const html = translate.page(request, page).replaceAll('{{site}}', siteOf(settings, request));
    response.send(await preview(request, html));
  };
  router.get(PAGES, sendPage);
  // "Try again" on a page whose script has not loaded. A GET would not reload an address that has a fragment.
  router.post(PAGES, (_, response) => response.redirect(303, '?'));
  const manifestFile = join(folder, 'manifest.webmanifest');
  if (existsSync(manifestFile)) {
    const manifest = readFileSync(manifestFile, 'utf8');
    router.get('/manifest.webmanifest', (request, response) => {
      response.set('cache-control', 'public, max-age=3600').vary('accept-language').type('webmanifest');
      response.json(translate.manifest(request, manifest));
    });
  }
  const serve = (path: string, serveStatic: object): ReturnType<typeof staticFiles> =>
    staticFiles(path, { enableBrotli: true, orderPreference: ['br'], index: false, serveStatic });
  // Their names hold a hash of their content, so they need no headers by which to check a copy.
  const unchecked = { etag: false, lastModified: false, acceptRanges: false };
  router.use(
    '/assets',
    serve(join(folder, 'assets'), {
      immutable: true,
      maxAge: '1y',
      index: false,
      ...unchecked,
      setHeaders: dropPageHeaders,
    }),
  );
  router.use(serve(folder, { maxAge: '1h', index: false, redirect: false }));
  // Someone who opens a mistyped address gets the web client, which says so. A program gets the refusal.
  router.use((request, response, next) => {
    if (request.method !== 'GET' || !request.get('accept')?.includes('text/html')) return next();
    return sendPage(request, response.status(404));
  });
  return { router, build, scriptHashes: scriptHashesIn(template) };
}
