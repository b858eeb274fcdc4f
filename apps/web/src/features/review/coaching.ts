import type { MatchRecord, Seat } from '@facedown/engine';
import type { CostUnit } from '@facedown/games/chances';
import { useEffect, useState } from 'preact/hooks';
import type { Judgement } from './review.ts';

export interface Odds {
  readonly unit: CostUnit;
  /** Each seat's side. */
  readonly sides: readonly number[];
  /** For each step, each side's chance of winning. */
  readonly byStep: readonly (readonly number[])[];
}

export interface Review {
  readonly state: 'thinking' | 'done' | 'failed';
  /** From 0 to 1. */
  readonly progress: number;
  /** It comes first, since it is quick. */
  readonly odds?: Odds;
  /** By seat, each as soon as it is ready. */
  readonly judgements: readonly (Judgement | undefined)[];
}

export interface ReviewRequest {
  readonly record: MatchRecord;
  /** Whom to judge first. */
  readonly first: Seat;
}

/** The coach's review as it grows. It is seconds of work, so it has a thread of its own and waits to be wanted. */
export function useReview(request: ReviewRequest, { wanted }: { readonly wanted: boolean }): Review {
  const [review, setReview] = useState<Review>({ state: 'thinking', progress: 0, judgements: [] });
  useEffect(() => {
    if (!wanted) return;
    const worker = new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Partial<Review>>) => {
      setReview((before) => ({ ...before, ...data }));
      if (data.state === 'done') worker.terminate();
    });
    worker.addEventListener('error', () => setReview((before) => ({ ...before, state: 'failed' })));
    worker.postMessage(request);
    return () => worker.terminate();
  }, [request.record, wanted]);
  return review;
}
