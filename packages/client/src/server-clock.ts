const DATE_JITTER_MS = 50;

/** Turns a time on the server's clock into this machine's. */
export class ServerClock {
  /** The server's clock less this machine's monotonic one. */
  #skew = 0;
  /** This machine's date less the server's clock. */
  #dateSkew = 0;

  /** Call with a time that the server has just sent. */
  set(now: number): void {
    this.#skew = now - performance.now();
  }

  /** On the scale of `performance.now()`. */
  toMonotonic(time: number): number {
    return time - this.#skew;
  }

  /** On the scale of `Date.now()`. One time gives one answer until the date jumps. */
  toDate(time: number): number {
    const skew = Math.round(Date.now() - performance.now() - this.#skew);
    if (Math.abs(skew - this.#dateSkew) > DATE_JITTER_MS) this.#dateSkew = skew;
    return time + this.#dateSkew;
  }
}
