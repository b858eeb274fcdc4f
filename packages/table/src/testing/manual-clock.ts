import type { Clock } from '../ports.ts';

/** The start of 2030. */
const FIRST_DATE = 1_893_456_000_000;

/** Time that passes only when a test says so. */
export class ManualClock implements Clock {
  #now = 1_000_000;
  readonly #timers = new Set<{ readonly due: number; run(): void }>();

  now(): number {
    return this.#now;
  }

  date(): number {
    return FIRST_DATE + this.#now;
  }

  after(ms: number, run: () => void): () => void {
    const timer = { due: this.#now + ms, run };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  /** The time until the next timer, or `Infinity`. */
  get secondsToNext(): number {
    return Math.min(...[...this.#timers].map(({ due }) => (due - this.#now) / 1000));
  }

  pass(seconds: number): void {
    const end = this.#now + Math.round(seconds * 1000);
    for (;;) {
      const [next] = [...this.#timers].filter(({ due }) => due <= end).toSorted((a, b) => a.due - b.due);
      if (!next) break;
      this.#timers.delete(next);
      this.#now = next.due;
      next.run();
    }
    this.#now = end;
  }
}
