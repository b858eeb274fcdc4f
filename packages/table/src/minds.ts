import {
  eventsFor,
  replay,
  seatView,
  seededRng,
  type Bot,
  type Game,
  type Knowledge,
  type Move,
  type Position,
  type Seat,
} from '@facedown/engine';
import type { LiveMatch } from './live-match.ts';
import type { Puzzle, Store, World } from './ports.ts';
import { gameNamed } from './state.ts';

/** Makes a bot's decision in this thread. */
export async function solve(games: readonly Game[], puzzle: Puzzle): Promise<Move> {
  const { game, rulesVersion, knowledge, manner, key } = puzzle;
  const bot = await gameNamed(games, game, rulesVersion).loadBot();
  return bot.choose(knowledge, manner, seededRng(key));
}

/** What the bots of one match remember. Each is fed only its own seat's views and events. */
export class Minds {
  readonly #match: LiveMatch;
  readonly #world: World;
  readonly #memories = new Map<Seat, unknown>();
  #bot: Bot | undefined;

  constructor(match: LiveMatch, world: World) {
    this.#world = world;
    this.#match = match;
  }

  /** Call after each step. */
  observe(): void {
    const { position, shared } = this.#match;
    for (const [seat, memory] of this.#memories) {
      this.#memories.set(seat, this.#seen(memory, seat, position, shared));
    }
  }

  forget(seat: Seat): void {
    this.#memories.delete(seat);
  }

  /**
   * Call in the table's queue. A seat's own bot rebuilds its memory from the record. One that covers for a person
   * starts from now, or going away would buy a perfect memory.
   */
  async knowledge(seat: Seat, record: Store | undefined): Promise<Knowledge> {
    const { id, game, header, position } = this.#match;
    if (!this.#memories.has(seat)) {
      this.#bot ??= await game.loadBot();
      const positions = record ? replay(game, header, (await record.load(id)).steps) : [position];
      let memory = this.#bot.blank;
      for (const each of positions) {
        if (each.step <= position.step) memory = this.#seen(memory, seat, each, game.shared(each.state));
        await this.#world.nextSlice();
      }
      this.#memories.set(seat, memory);
    }
    return { view: seatView(game, position.state, seat), memory: this.#memories.get(seat) };
  }

  #seen(memory: unknown, seat: Seat, { state, events }: Position, shared: object): unknown {
    const view = { shared, own: this.#match.game.own(state, seat) };
    return this.#bot?.observe(memory, view, eventsFor(events, seat));
  }
}
