const AT_ONCE = 8;
/** A join that takes longer is waiting for something else, and must not hold up other tables. */
const HELD_MS = 50;

/**
 * Runs joins a few at a time, in order. Node accepts one connection in each turn of the event loop. If thousands of
 * joins ran at once, turns would be long, and the sockets of those with a ticket would time out behind the rest.
 */
export class JoinQueue {
  readonly #waiting: (() => void)[] = [];
  #running = 0;

  async run<T>(join: () => Promise<T>): Promise<T> {
    if (this.#running < AT_ONCE) this.#running++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    let isHeld = true;
    const release = (): void => {
      if (!isHeld) return;
      isHeld = false;
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    };
    const timer = setTimeout(release, HELD_MS);
    try {
      return await join();
    } finally {
      clearTimeout(timer);
      release();
    }
  }
}
