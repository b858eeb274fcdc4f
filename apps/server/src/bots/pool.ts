import { withEarlier, type Game, type Move } from '@facedown/engine';
import type { BotRequest } from '@facedown/table';
import { Threads } from './threads.ts';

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
      return await (botRequest.manner.level === 'hard'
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
    return this.#quick.run({ ...botRequest, manner: { ...botRequest.manner, level: 'normal' } });
  }
}
