// What a television keeps, and how it waits to be paired.
import { screenStatus } from '@facedown/client/routes';
import type { Refusal } from '@facedown/engine';
import { useEffect, useState } from 'preact/hooks';
import { SITE } from '../../shared/browser/navigation.ts';
import { keep, recall, type Area } from '../../shared/stored/storage.ts';
import { refusalOf } from '../../shared/words/refusals.ts';

const KEY = 'screen.key';
const SECRET = 'screen.secret';
const ASK_EVERY_MS = 1500;

function storedText(name: string, area: Area): string | undefined {
  const found = recall(name, area);
  return typeof found === 'string' ? found : undefined;
}

/** The spectator key that this tab was given. A new tab has the one that the browser was last given. */
export function pairedKey(): string | undefined {
  return (storedText(KEY, 'sessionStorage') ?? storedText(KEY, 'localStorage')) || undefined;
}

/** Another tab may have been paired since, and the browser keeps that. */
export function unpair(key: string): void {
  keep(KEY, '', 'sessionStorage');
  if (storedText(KEY, 'localStorage') === key) keep(KEY, '');
}

/** It outlasts a reload, so that the code on show does too. */
function ownSecret(): string {
  const stored = storedText(SECRET, 'sessionStorage') ?? '';
  if (/^[0-9a-f]{32}$/.test(stored)) return stored;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  keep(SECRET, secret, 'sessionStorage');
  return secret;
}

function keepPairing(key: string): void {
  keep(KEY, key, 'sessionStorage');
  keep(KEY, key);
  // For a few minutes the server would answer this secret with the same key.
  keep(SECRET, '', 'sessionStorage');
}

/** The code to show, or why there is none just now. It keeps asking until somebody has used a code. */
export function useScreenCode(onPaired: (key: string) => void): { code?: string; refusal?: Refusal } {
  const [shown, setShown] = useState<{ code?: string; refusal?: Refusal }>({});
  useEffect(() => {
    const secret = ownSecret();
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function ask(): Promise<void> {
      const status = await screenStatus(SITE, secret).catch((error: unknown) => ({
        refusal: refusalOf(error),
      }));
      if (!isWanted) return;
      if ('key' in status) {
        keepPairing(status.key);
        return onPaired(status.key);
      }
      setShown(status);
      timer = setTimeout(ask, ASK_EVERY_MS);
    }
    void ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, []);
  return shown;
}
