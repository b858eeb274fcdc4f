import type { Move } from '@facedown/engine';
import type { BotRequest } from '@facedown/table';
import { Piscina } from 'piscina';

const IS_SOURCE = import.meta.url.endsWith('.ts');
const WORKER = new URL(IS_SOURCE ? 'worker-source.mjs' : 'bot-worker.js', import.meta.url).href;
const IDLE_MS = 60_000;

/** Worker threads with one queue. They start when they are first needed, and again after a failure. */
export class Threads {
  readonly #size: { readonly minThreads: number; readonly maxThreads: number };
  readonly #report: (error: unknown) => void;
  #pool: Piscina<BotRequest, Move> | undefined;
  #isClosed = false;

  constructor(size: { minThreads: number; maxThreads: number }, report: (error: unknown) => void) {
    this.#size = size;
    this.#report = report;
  }

  get waiting(): number {
    return this.#pool?.queueSize ?? 0;
  }

  /** Starts them ahead of need, except from source, where each would first have to compile the games. */
  warmUp(): void {
    if (!IS_SOURCE) this.#pool ??= this.#start();
  }

  async run(botRequest: BotRequest): Promise<Move> {
    if (this.#isClosed) throw new Error('The bot threads have been closed.');
    const pool = (this.#pool ??= this.#start());
    try {
      return await pool.run(botRequest);
    } catch (error) {
      // Piscina does not replace a thread that failed to start, so what is queued behind it would wait for ever.
      if (pool.threads.length === 0) this.#discard(pool);
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#pool?.destroy();
  }

  #start(): Piscina<BotRequest, Move> {
    const pool = new Piscina<BotRequest, Move>({ filename: WORKER, idleTimeout: IDLE_MS, ...this.#size });
    return pool.on('error', (error) => {
      this.#report(error);
      if (pool.threads.length === 0) this.#discard(pool);
    });
  }

  /** Rejects all that is queued. */
  #discard(pool: Piscina<BotRequest, Move>): void {
    if (this.#pool !== pool) return;
    this.#pool = undefined;
    pool.destroy().catch(this.#report);
  }
}
