import { ManualClock as StillClock } from '@facedown/table/testing';

/** Time that passes only when a test says so. What is due at once, such as an unpaced bot, runs by itself. */
export class ManualClock extends StillClock {
  override after(ms: number, run: () => void): () => void {
    if (ms > 0) return super.after(ms, run);
    const soon = setImmediate(run);
    return () => clearImmediate(soon);
  }
}
