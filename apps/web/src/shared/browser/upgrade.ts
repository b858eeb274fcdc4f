import { describeServer } from '@facedown/client/routes';
import { useLayoutEffect, useState } from 'preact/hooks';
import { route, SITE } from './navigation.ts';

export const BUILD = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content ?? '';
const RETRY_MS = 2000;

/** Set if the service worker gave this page, for want of a server: the languages that it can load. */
export const STORED_LANGUAGES = document.documentElement.dataset.stored?.split(' ');

/** Whatever lasts only as long as this page. No upgrade reloads it meanwhile. */
export const reloadHolds = new Set<unknown>();

export function isAtTable(): boolean {
  return ['table', 'watch', 'tv'].includes(route.peek()?.page ?? '');
}

/** Whether a reload would give a whole app with no network. */
export async function hasOfflineCopy(): Promise<boolean> {
  try {
    return !!navigator.serviceWorker.controller && !!(await caches.match(SITE, { ignoreVary: true }));
  } catch {
    return false;
  }
}

/** The history entry remembers why, since it outlives a reload even where storage is blocked. */
function reloadOnce(reason: string): boolean {
  if ((history.state as { reloadedFor?: string } | null)?.reloadedFor === reason) return false;
  history.replaceState({ ...history.state, reloadedFor: reason }, '');
  location.reload();
  return true;
}

/** Reloads if the server now has another web client than this one. The development server names none. */
export function keepUpWith(build: string): void {
  if (build && build !== BUILD && !BUILD.startsWith('{')) reloadOnce(build);
}

/** Reloading with no network would trade a working table for the browser's error page. */
export async function untilServerAnswers(): Promise<void> {
  while (!(await describeServer(SITE).catch(() => undefined))) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * For a part of the app that has failed to load. A browser may never retry an import, and an upgrade removes old
 * files, so this reloads. It resolves only if that has been tried at this page already.
 */
export async function reloadForPart(): Promise<void> {
  // A half-stored upgrade gives way to the whole copy before it.
  if (isAtTable() || reloadHolds.size > 0 || !(await hasOfflineCopy())) await untilServerAnswers();
  if (reloadOnce(`part of ${BUILD}`)) await new Promise(() => {});
}

/** Loads more of the app. It rejects only if a reload has not helped. */
export async function loadPart<Part>(load: () => Promise<Part>): Promise<Part> {
  try {
    return await load();
  } catch (error) {
    await reloadForPart();
    throw error;
  }
}

/** The part that `key` names, once it has arrived. */
export function usePart<Part>(key: string, load: () => Promise<Part>): Part | undefined {
  const [loaded, setLoaded] = useState<{ key: string; part?: Part; error?: unknown }>();
  // A plain effect would wait for a frame to be painted before it asked.
  useLayoutEffect(() => {
    let wanted = true;
    loadPart(load).then(
      (part) => wanted && setLoaded({ key, part }),
      (error: unknown) => wanted && setLoaded({ key, error }),
    );
    return () => void (wanted = false);
  }, [key]);
  if (loaded?.key !== key) return undefined;
  if (loaded.error) throw loaded.error;
  return loaded.part;
}
