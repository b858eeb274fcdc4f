import { describeServer } from '@facedown/client';
import type { ServerFacts } from '@facedown/protocol';
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { SITE } from '../../shared/browser/navigation.ts';
import { publicAddressOf } from './invitation.ts';

const TUNNEL_CHECK_MS = 5000;

const facts = signal<ServerFacts | undefined>(undefined);
/** How many times the host has asked for another of the machine's addresses. */
const turns = signal(0);
let asking: Promise<unknown> | undefined;
/** A quick tunnel has a new address each time that it starts again. */
let hasTunnel = false;

function ask(): void {
  asking ??= describeServer(SITE)
    .then((found) => {
      facts.value = found;
      hasTunnel ||= !!found.share?.url.endsWith('.trycloudflare.com/');
    })
    .catch(() => {})
    .finally(() => (asking = undefined));
}

/** Every link on the page then carries the machine's next address. */
export function tryAnotherAddress(): void {
  turns.value++;
}

/** What the server says of itself, once it has. A page whose links carry the server's address asks again for that. */
export function useServerFacts(): ServerFacts | undefined {
  useEffect(() => {
    if (!facts.peek() || hasTunnel) ask();
    if (publicAddressOf(SITE, undefined).reach === 'anywhere') return undefined;
    const timer = setInterval(() => hasTunnel && ask(), TUNNEL_CHECK_MS);
    addEventListener('focus', ask);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', ask);
    };
  }, []);
  const known = facts.value;
  if (!known?.share?.others) return known;
  const urls = [known.share.url, ...known.share.others];
  return { ...known, share: { ...known.share, url: urls[turns.value % urls.length] ?? known.share.url } };
}
