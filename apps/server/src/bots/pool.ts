import type { Game, Move } from '@facedown/engine';
import { solve, type Puzzle } from '@facedown/table';
import { Piscina } from 'piscina';

/** With more than this waiting for each thread, an answer would come later than the bot's pace. */
export const QUEUE_A_THREAD = 16;
const IDLE_MS = 60_000;

/** Where bots think. A hard bot searches in a worker thread, or plays as a normal one when they are all busy. */
export class BotPool {
  /** Hard decisions that were made as normal ones. */
  fallbacks = 0;
  readonly #games: readonly Game[];
  readonly #threads: number;
  readonly #report: (error: unknown) => void;
  #pool: Piscina<Puzzle, Move> | undefined;

  constructor(games: readonly Game[], threads: number, report: (error: unknown) => void) {
    this.#games = games;
    this.#threads = threads;
    this.#report = report;
  }

  /** Loads every bot now: Node remembers an import that failed, so one that failed in play would never load. */
  static async start(
    games: readonly Game[],
    threads: number,
    report: (error: unknown) => void,
  ): Promise<BotPool> {
    await Promise.all(games.map((game) => game.loadBot()));
    return new BotPool(games, threads, report);
  }

  /** Hard decisions that were made in a worker thread. */
  get searches(): number {
    return this.#pool?.completed ?? 0;
  }

  async think(puzzle: Puzzle): Promise<Move> {
    if (puzzle.manner.level !== 'hard') return solve(this.#games, puzzle);
    const pool = (this.#pool ??= this.#start());
    if (pool.queueSize < this.#threads * QUEUE_A_THREAD) {
      const move = await pool.run(puzzle).catch(this.#report);
      if (move) return move;
    }
    this.fallbacks++;
    return solve(this.#games, { ...puzzle, manner: { ...puzzle.manner, level: 'normal' } });
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }

  #start(): Piscina<Puzzle, Move> {
    const isSource = import.meta.url.endsWith('.ts');
    const pool = new Piscina<Puzzle, Move>({
      filename: new URL(isSource ? 'worker-source.mjs' : 'bot-worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: this.#threads,
      idleTimeout: IDLE_MS,
    });
    return pool.on('error', this.#report);
  }
}
