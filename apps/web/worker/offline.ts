// Answers for pages and their files. Any other request, such as the API's, goes to the network untouched.
import { FILES } from 'virtual:worker-files';
import { registerRoute } from 'workbox-routing';
import type { CopyAnswer, CopyRequest } from '../src/features/offline/messages.ts';
import { readRoute } from '../src/shared/browser/route.ts';
import { completeCopy, dropOutdatedCopies, fromCopies, storedPage } from './copies.ts';

/** A server that takes longer over a page counts as gone. */
const PATIENCE_MS = 3000;

/** The server's page whenever it answers, so that every load gets an upgrade. */
async function pageFor(request: Request): Promise<Response> {
  const asked = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asked.catch(() => undefined), late]);
  if (answer && answer.status < 500) return answer;
  return (await storedPage(FILES.build).catch(() => undefined)) ?? asked;
}

async function fileFor(request: Request): Promise<Response> {
  return (await fromCopies(FILES.build, request.url).catch(() => undefined)) ?? fetch(request);
}

export function handleOffline(worker: ServiceWorkerGlobalScope): void {
  if (!FILES.build) return;
  const { scope } = worker.registration;
  const unhashed = FILES.common.filter((path) => !path.startsWith('assets/')).map((path) => scope + path);
  registerRoute(
    ({ request, url }) => request.mode === 'navigate' && !!readRoute(url.href, scope),
    ({ request }) => pageFor(request),
  );
  registerRoute(
    ({ url }) => url.href.startsWith(`${scope}assets/`) || unhashed.includes(url.href),
    ({ request }) => fileFor(request),
  );

  let pausing = new AbortController();
  async function store(event: ExtendableEvent, language: string): Promise<void> {
    const { signal } = pausing;
    // The worker that this one has replaced may still be at work.
    await navigator.locks.request(`facedown-copy ${scope}`, async () => {
      await completeCopy(FILES, language, event, signal);
      await dropOutdatedCopies(FILES.build);
    });
  }

  async function answer(event: ExtendableMessageEvent, language: string | undefined): Promise<void> {
    const isWhole =
      !!language &&
      (await store(event, language).then(
        () => true,
        () => false,
      ));
    event.ports[0]?.postMessage({ build: FILES.build, isWhole } satisfies CopyAnswer);
  }

  worker.addEventListener('message', (event) => {
    const request = event.data as CopyRequest | null;
    if (request?.type === 'store') event.waitUntil(answer(event, request.language));
    if (request?.type !== 'pause') return;
    pausing.abort();
    pausing = new AbortController();
  });
}
