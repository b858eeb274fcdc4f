import type { Refusal } from '@facedown/engine';
import { useRef, useState } from 'preact/hooks';
import { refusalOf } from '../words/refusals.ts';

/** Runs one request at a time, so that a double tap asks once, and keeps the refusal of the last. */
export function useAttempt(first?: Refusal) {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState(first);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setRefusal(undefined);
    await work().catch((error: unknown) => setRefusal(refusalOf(error)));
    running.current = false;
    setBusy(false);
  }

  return { busy, refusal, run };
}
