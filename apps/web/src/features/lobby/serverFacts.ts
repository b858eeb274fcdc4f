import { describeServer } from '@facedown/client';
import type { ServerFacts } from '@facedown/protocol';
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { SITE } from '../../shared/browser/navigation.ts';

const facts = signal<ServerFacts | undefined>(undefined);
let asking: Promise<unknown> | undefined;

/** What the server says of itself, once it has. A page asks once, unless that fails. */
export function useServerFacts(): ServerFacts | undefined {
  useEffect(() => {
    asking ??= describeServer(SITE).then(
      (found) => (facts.value = found),
      () => (asking = undefined),
    );
  }, []);
  return facts.value;
}
