const SLICE_MS = 5;

/**
 * Shares the main thread among work that would otherwise hold it. All such work together gets one slice in each turn
 * of the event loop, and takes it in rotation, so sockets and timers are served in between.
 */
class TimeSlices {
  readonly #waiting: (() => void)[] = [];
  /** Unset until work asks for time in this turn. */
  #endsAt: number | undefined;

  next(): Promise<void> | undefined {
    if (this.#hasTime() && this.#waiting.length === 0) return undefined;
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #hasTime(): boolean {
    const now = performance.now();
    if (this.#endsAt === undefined) {
      this.#endsAt = now + SLICE_MS;
      setImmediate(() => {
        this.#endsAt = undefined;
        this.#resume();
      });
    }
    return now < this.#endsAt;
  }

  #resume(): void {
    if (this.#waiting.length === 0 || !this.#hasTime()) return;
    this.#waiting.shift()?.();
    // A tick that is queued from a microtask runs after all microtasks, so the resumed work has been timed by then.
    queueMicrotask(() => process.nextTick(() => this.#resume()));
  }
}

const slices = new TimeSlices();

/** Await this before each small piece of long or repeated work. It waits only if the slice is used up, or others are waiting. */
export function nextSlice(): Promise<void> | undefined {
  return slices.next();
}
