import {
  eventsFor,
  seededRng,
  type Bot,
  type Game,
  type Move,
  type Position,
  type Seat,
} from '@facedown/engine';
import type { BotRequest } from './ports.ts';
import { gameNamed } from './state.ts';

/** Makes a bot's decision in this thread. */
export async function solve(games: readonly Game[], botRequest: BotRequest): Promise<Move> {
  const { game, rulesVersion, knowledge, mode, key } = botRequest;
  const bot = await gameNamed(games, game, rulesVersion).loadBot();
  return bot.choose(knowledge, mode, seededRng(key));
}

/** What the bots of one match remember. Each is fed only its own seat's views and events. */
export class BotMemories {
  readonly bySeat = new Map<Seat, unknown>();
  readonly #game: Game;
  #bot: Bot | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Gives a seat a memory, by default an empty one. */
  async start(seat: Seat, memory?: unknown): Promise<void> {
    this.#bot ??= await this.#game.loadBot();
    this.bySeat.set(seat, memory ?? this.#bot.blank);
  }

  /** Shows a position to every seat that has a memory. */
  observe({ state, events }: Position): void {
    if (this.bySeat.size === 0) return;
    const shared = this.#game.shared(state);
    for (const [seat, memory] of this.bySeat) {
      const view = { shared, own: this.#game.own(state, seat) };
      this.bySeat.set(seat, this.#bot?.observe(memory, view, eventsFor(events, seat)));
    }
  }
}
