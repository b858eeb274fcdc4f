import { withEarlier, type Game, type Move } from '@facedown/engine';
import type { BotRequest } from '@facedown/table';
import { Piscina } from 'piscina';

const IS_SOURCE = import.meta.url.endsWith('.ts');
const WORKER = new URL(IS_SOURCE ? 'worker-source.mjs' : 'bot-worker.js', import.meta.url).href;
const IDLE_MS = 60_000;

/** Worker threads with one queue. They start when they are first needed, and again after a failure. */
class Threads {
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
    this.#pool ??= this.#start();
    const pool = this.#pool;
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

/** With more than this waiting for each thread, an answer would come later than the bot's pace. */
export const QUEUE_A_THREAD = 16;

/**
 * Where bots think, which is never the main thread. Hard bots search in threads of their own. All others share one
 * more, as does a hard bot that plays as a normal one because its threads are busy or have failed.
 */
export class BotPool {
  /** Hard decisions that were made as hard ones. */
  searches = 0;
  /** Hard decisions that were made as normal ones. */
  fallbacks = 0;
  readonly #mostWaiting: number;
  readonly #report: (error: unknown) => void;
  readonly #hard: Threads;
  readonly #quick: Threads;
  #isClosed = false;

  private constructor(threads: number, report: (error: unknown) => void) {
    this.#mostWaiting = threads * QUEUE_A_THREAD;
    this.#report = report;
    this.#hard = new Threads({ minThreads: 0, maxThreads: threads }, report);
    this.#quick = new Threads({ minThreads: 1, maxThreads: 1 }, report);
    this.#quick.warmUp();
  }

  /**
   * Loads every bot in this thread too, where their memories are kept. Node remembers an import that failed, so one
   * that failed in play would never load.
   */
  static async start(
    games: readonly Game[],
    threads: number,
    report: (error: unknown) => void,
  ): Promise<BotPool> {
    await Promise.all(withEarlier(games).map((game) => game.loadBot()));
    return new BotPool(threads, report);
  }

  /** Rejects if no thread could answer. Asking again starts a new one. */
  async think(botRequest: BotRequest): Promise<Move> {
    try {
      return await (botRequest.mode.level === 'hard'
        ? this.#search(botRequest)
        : this.#quick.run(botRequest));
    } catch (error) {
      // The tables have closed first, so nobody needs the move, and its loss is no fault to report.
      if (this.#isClosed) return new Promise(() => {});
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([this.#hard.close(), this.#quick.close()]);
  }

  async #search(botRequest: BotRequest): Promise<Move> {
    if (this.#hard.waiting < this.#mostWaiting) {
      try {
        const move = await this.#hard.run(botRequest);
        this.searches++;
        return move;
      } catch (error) {
        if (!this.#isClosed) this.#report(error);
      }
    }
    this.fallbacks++;
    return this.#quick.run({ ...botRequest, mode: { ...botRequest.mode, level: 'normal' } });
  }
}
