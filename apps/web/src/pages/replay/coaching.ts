import type { MatchRecord } from '@facedown/engine';
import { useEffect, useState } from 'preact/hooks';
import type { Mistake } from './review.ts';

export interface Review {
  readonly state: 'thinking' | 'done' | 'failed';
  /** How many steps have been gone through. */
  readonly steps: number;
  readonly mistakes: readonly Mistake[];
}

/** The coach's review as it grows. It is seconds of work, so it has a thread of its own and waits to be wanted. */
export function useReview(record: MatchRecord, { wanted }: { readonly wanted: boolean }): Review {
  const [review, setReview] = useState<Review>({ state: 'thinking', steps: 0, mistakes: [] });
  useEffect(() => {
    if (!wanted) return;
    const worker = new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Review>) => {
      setReview(data);
      if (data.state === 'done') worker.terminate();
    });
    worker.addEventListener('error', () => setReview((before) => ({ ...before, state: 'failed' })));
    worker.postMessage(record);
    return () => worker.terminate();
  }, [record, wanted]);
  return review;
}
