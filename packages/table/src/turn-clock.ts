import type { Clock } from './ports.ts';

/** The time limit on the present turn. */
export class TurnClock {
  /** When it runs out, or 0. */
  deadline = 0;
  readonly #clock: Clock;
  readonly #onExpired: () => void;
  #cancel: (() => void) | undefined;
  #seconds = 0;
  /** The date that it runs until, or 0. */
  #until = 0;
  /** What a pause left of this turn, or 0. */
  #heldMs = 0;

  constructor(clock: Clock, onExpired: () => void) {
    this.#clock = clock;
    this.#onExpired = onExpired;
  }

  /** What a pause must keep. It is 0 only if this turn's clock has not started. */
  get leftMs(): number {
    return this.deadline ? Math.max(1, this.deadline - this.#clock.now()) : this.#heldMs;
  }

  /** Stops it. Its next run lasts `leftMs`, or with 0 a whole turn. */
  reset(leftMs = 0): void {
    this.#stop();
    this.#heldMs = leftMs;
  }

  /** Starts it, unless it is already running with this limit. 0 stops it. */
  run(seconds: number): void {
    if (seconds === this.#seconds && !this.#until) return;
    this.#stop();
    if (seconds === 0) return;
    const ms = Math.min(this.#heldMs || Infinity, seconds * 1000);
    this.#seconds = seconds;
    this.#start(ms);
  }

  /** Starts it, unless it is already running until this date. */
  runUntil(date: number): void {
    if (date === this.#until) return;
    this.#stop();
    this.#until = date;
    this.#start(Math.max(0, date - this.#clock.date()));
  }

  #start(ms: number): void {
    this.#heldMs = 0;
    this.deadline = this.#clock.now() + ms;
    this.#cancel = this.#clock.after(ms, this.#onExpired);
  }

  #stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
    this.#seconds = 0;
    this.#until = 0;
    this.deadline = 0;
  }
}
