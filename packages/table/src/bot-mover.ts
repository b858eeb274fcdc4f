import { botKey, type Level, type Move, type Mover, type MoveStep, type Seat } from '@facedown/engine';
import type { LiveMatch } from './live-match.ts';
import type { Store, TableDeps } from './ports.ts';

/** What a `BotMover` needs of its table. */
export interface BotMoverHost {
  readonly deps: TableDeps;
  readonly store: Store;
  /** A bot's level, or for a person, whether they have been away long enough to be covered. */
  occupant(seat: Seat): Level | 'person' | 'absent';
  inQueue<T>(work: () => Promise<T>): Promise<T>;
  /** Call in the queue. */
  play(step: MoveStep): Promise<void>;
}

interface PendingMove {
  readonly since: number;
  cancel(): void;
}

const RETRY_MS = 1000;
/** How often a bot that cannot think is asked, before any allowed move is made for it. */
const THINKING_TRIES = 5;

/** Asks a bot for the move of each seat that it is given, and makes that move at the bots' pace. */
export class BotMover {
  readonly #table: BotMoverHost;
  readonly #match: LiveMatch;
  /** What a seat's move is recorded as. */
  readonly #moverOf: (seat: Seat) => Mover;
  readonly #pendingMoves = new Map<Seat, PendingMove>();

  constructor(table: BotMoverHost, match: LiveMatch, moverOf: (seat: Seat) => Mover) {
    this.#table = table;
    this.#match = match;
    this.#moverOf = moverOf;
  }

  /** Schedules a move for each of these seats, and cancels any other, and any that is for an earlier prompt. */
  moveFor(seats: readonly Seat[]): void {
    for (const [seat, pending] of this.#pendingMoves) {
      if (seats.includes(seat) && pending.since === this.#match.since(seat)) continue;
      pending.cancel();
      this.#pendingMoves.delete(seat);
    }
    for (const seat of seats) {
      if (!this.#pendingMoves.has(seat)) this.#schedule(seat, this.#table.deps.timing.botPaceMs);
    }
  }

  /** Thinks at once, and moves after `pace` however quick the thought was. */
  #schedule(seat: Seat, pace: number, tries = 1): void {
    const { deps } = this.#table;
    const isDue = (): boolean => this.#pendingMoves.get(seat) === pending;
    const thought = this.#think(seat).catch((error: unknown) => void deps.report(error));
    const again = (): void => {
      if (isDue()) this.#schedule(seat, Math.max(pace, RETRY_MS), tries + 1);
    };
    const act = async (): Promise<void> => {
      const chosen = await thought;
      if (!chosen && tries < THINKING_TRIES) return again();
      await this.#table.inQueue(async () => {
        if (!isDue()) return;
        const move = this.#allowed(seat, chosen);
        await this.#table.play({ by: this.#moverOf(seat), seat, move });
      });
    };
    const retry = (error: unknown): void => {
      deps.report(error);
      again();
    };
    const pending: PendingMove = {
      since: this.#match.since(seat),
      cancel: deps.clock.after(pace, () => void act().catch(retry)),
    };
    this.#pendingMoves.set(seat, pending);
  }

  async #think(seat: Seat): Promise<Move | undefined> {
    const { deps, store } = this.#table;
    const { game, seed } = this.#match;
    const botRequest = await this.#table.inQueue(async () => {
      if (!this.#pendingMoves.has(seat) || !this.#match.position.waiting.includes(seat)) return undefined;
      const occupant = this.#table.occupant(seat);
      const covering = occupant === 'person' || occupant === 'absent';
      return {
        game: game.id,
        rulesVersion: game.rulesVersion,
        knowledge: await this.#match.knowledge(deps, seat, covering ? undefined : store),
        mode: { level: covering ? 'normal' : occupant, covering },
        key: botKey(seed, seat, this.#match.position.step),
      };
    });
    return botRequest && deps.think(botRequest);
  }

  /** The bot's move, or if it failed to find one that is allowed, any that is: a table must not stall. */
  #allowed(seat: Seat, chosen: Move | undefined): Move {
    const { game, position, shared } = this.#match;
    const view = { shared, own: game.own(position.state, seat) };
    const move = game.readMove(chosen);
    if (move && game.refusal(view, move) === undefined) return move;
    this.#table.deps.report(new Error(`A bot of ${game.id} found no move that is allowed.`));
    const [first] = game.legalMoves(view);
    if (!first) throw new Error(`${game.id} waits for a seat that has no move.`);
    return first;
  }
}
