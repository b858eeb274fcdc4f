import {
  botKey,
  type Level,
  type Move,
  type Mover,
  type MoveStep,
  type Seat,
  type Step,
} from '@facedown/engine';
import type { LiveMatch } from './live-match.ts';
import type { Store, TableDeps } from './ports.ts';
import type { TableState } from './state.ts';

/** What the autopilot needs of its table. */
export interface AutopilotHost {
  readonly deps: TableDeps;
  readonly store: Store;
  readonly state: Pick<TableState, 'paused' | 'pausedClockMs' | 'settings'>;
  readonly attendance: { readonly attended: boolean };
  /** A bot's level, or for a person, whether they have been away long enough to be covered. */
  occupant(seat: Seat): Level | 'person' | 'absent';
  inQueue<T>(work: () => Promise<T>): Promise<T>;
  /** Call in the queue. */
  play(step: MoveStep): Promise<void>;
  refresh(): void;
}

interface PendingMove {
  readonly since: number;
  cancel(): void;
}

const RETRY_MS = 1000;
/** How often a bot that cannot think is asked, before any allowed move is made for it. */
const THINKING_TRIES = 5;

/** Makes the moves of one match that no person makes: for bots, for the absent, and when the clock runs out. */
export class Autopilot {
  /** When the turn clock runs out, or 0. */
  deadline = 0;
  readonly #table: AutopilotHost;
  readonly #match: LiveMatch;
  /** People for whom a bot plays this one turn. */
  readonly #standIns = new Map<Seat, Mover>();
  readonly #pendingMoves = new Map<Seat, PendingMove>();
  #cancelClock: (() => void) | undefined;
  #clockSeconds = 0;
  /** What a pause left of this turn's clock, or 0. */
  #heldMs = 0;

  constructor(table: AutopilotHost, match: LiveMatch) {
    this.#table = table;
    this.#match = match;
  }

  standIn(seat: Seat, mover: Mover): void {
    this.#standIns.set(seat, mover);
  }

  /** What a pause must keep. It is 0 only if this turn's clock has not started. */
  clockLeftMs(): number {
    return this.deadline ? Math.max(1, this.deadline - this.#table.deps.clock.now()) : this.#heldMs;
  }

  /** Whether a bot is playing for the person in this seat. */
  covers(seat: Seat): boolean {
    return this.#standIns.has(seat) || this.#table.occupant(seat) === 'absent';
  }

  /** Call after each step, before `review`. Returns whether a stand-in has handed a seat back. */
  stepped(step: Step): boolean {
    const { position, turn } = this.#match;
    const standing = this.#standIns.size;
    for (const seat of this.#standIns.keys()) {
      if (turn === position.step || !position.waiting.includes(seat)) this.#standIns.delete(seat);
    }
    if (turn === position.step) {
      this.#stopClock();
      this.#heldMs = 0;
    }
    if (step.by === 'person') this.#standIns.delete(step.seat);
    return this.#standIns.size < standing;
  }

  /** Call after any change. It starts what is now due and cancels what no longer is. */
  review(): void {
    const { state, attendance } = this.#table;
    if (state.paused) this.#heldMs = state.pausedClockMs;
    // With everybody away, only a turn that the controls asked for is played.
    const waiting = this.#match.position.waiting.filter(
      (seat) => !state.paused && (attendance.attended || this.#standIns.has(seat)),
    );
    const driven = waiting.filter((seat) => this.#drives(seat));
    for (const [seat, pending] of this.#pendingMoves) {
      if (!driven.includes(seat) || pending.since !== this.#match.since(seat)) this.#drop(seat);
    }
    for (const seat of driven)
      if (!this.#pendingMoves.has(seat)) this.#send(seat, this.#table.deps.timing.botPaceMs);
    this.#setClock(driven.length < waiting.length ? state.settings.turnSeconds : 0);
  }

  stop(): void {
    for (const seat of this.#pendingMoves.keys()) this.#drop(seat);
    this.#stopClock();
  }

  #drives(seat: Seat): boolean {
    return this.#standIns.has(seat) || this.#table.occupant(seat) !== 'person';
  }

  #drop(seat: Seat): void {
    this.#pendingMoves.get(seat)?.cancel();
    this.#pendingMoves.delete(seat);
  }

  #stopClock(): void {
    this.#cancelClock?.();
    this.#cancelClock = undefined;
    this.deadline = this.#clockSeconds = 0;
  }

  #setClock(seconds: number): void {
    if (seconds === this.#clockSeconds) return;
    this.#stopClock();
    if (seconds === 0) return;
    const { clock } = this.#table.deps;
    this.#clockSeconds = seconds;
    const ms = Math.min(this.#heldMs || Infinity, seconds * 1000);
    this.#heldMs = 0;
    this.deadline = clock.now() + ms;
    this.#cancelClock = clock.after(ms, () => {
      for (const seat of this.#match.position.waiting) if (!this.#drives(seat)) this.standIn(seat, 'clock');
      this.#table.refresh();
    });
  }

  /** Thinks at once, and moves after `pace` however quick the thought was. */
  #send(seat: Seat, pace: number, tries = 1): void {
    const { deps } = this.#table;
    const isDue = (): boolean => this.#pendingMoves.get(seat) === pending;
    const thought = this.#think(seat).catch((error: unknown) => void deps.report(error));
    const again = (): void => {
      if (isDue()) this.#send(seat, Math.max(pace, RETRY_MS), tries + 1);
    };
    const act = async (): Promise<void> => {
      const chosen = await thought;
      if (!chosen && tries < THINKING_TRIES) return again();
      await this.#table.inQueue(async () => {
        if (!isDue()) return;
        const move = this.#allowed(seat, chosen);
        await this.#table.play({ by: this.#standIns.get(seat) ?? 'bot', seat, move });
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
        manner: { level: covering ? 'normal' : occupant, covering },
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
