import type { Mover, Seat, Step } from '@facedown/engine';
import { BotMover, type BotMoverHost } from './bot-mover.ts';
import type { LiveMatch } from './live-match.ts';
import type { TableState } from './state.ts';
import { TurnClock } from './turn-clock.ts';

/** What the autopilot needs of its table. */
export interface AutopilotHost extends BotMoverHost {
  readonly state: Pick<TableState, 'paused' | 'pausedClockMs' | 'settings'>;
  readonly attendance: { readonly attended: boolean };
  refresh(): void;
}

/** Decides, for one match, which awaited seats a bot plays and which are on the turn clock. */
export class Autopilot {
  readonly turnClock: TurnClock;
  readonly #table: AutopilotHost;
  readonly #match: LiveMatch;
  readonly #bots: BotMover;
  /** People for whom a bot plays this one turn. */
  readonly #standIns = new Map<Seat, Mover>();

  constructor(table: AutopilotHost, match: LiveMatch) {
    this.#table = table;
    this.#match = match;
    this.#bots = new BotMover(table, match, (seat) => this.#standIns.get(seat) ?? 'bot');
    this.turnClock = new TurnClock(table.deps.clock, () => this.#timeUp());
  }

  standIn(seat: Seat, mover: Mover): void {
    this.#standIns.set(seat, mover);
  }

  /** Whether a bot is playing for the person in this seat. */
  covers(seat: Seat): boolean {
    return this.#standIns.has(seat) || this.#table.occupant(seat) === 'absent';
  }

  /** Call after each step, before `review`. Returns whether a stand-in has handed a seat back. */
  stepped(step: Step): boolean {
    const { position, turn } = this.#match;
    const isNewTurn = turn === position.step;
    const before = this.#standIns.size;
    for (const seat of this.#standIns.keys()) {
      if (isNewTurn || !position.waiting.includes(seat)) this.#standIns.delete(seat);
    }
    if (isNewTurn) this.turnClock.reset();
    if (step.by === 'person') this.#standIns.delete(step.seat);
    return this.#standIns.size < before;
  }

  /** Call after any change. It starts what is now due and cancels what no longer is. */
  review(): void {
    const { state, attendance } = this.#table;
    if (state.paused) this.turnClock.reset(state.pausedClockMs);
    // With everybody away, only a seat that has a stand-in is played.
    const waiting = this.#match.position.waiting.filter(
      (seat) => !state.paused && (attendance.attended || this.#standIns.has(seat)),
    );
    const byBots = waiting.filter((seat) => this.#isPlayedByBot(seat));
    this.#bots.moveFor(byBots);
    this.turnClock.run(byBots.length < waiting.length ? state.settings.turnSeconds : 0);
  }

  stop(): void {
    this.#bots.moveFor([]);
    this.turnClock.run(0);
  }

  #isPlayedByBot(seat: Seat): boolean {
    return this.#standIns.has(seat) || this.#table.occupant(seat) !== 'person';
  }

  #timeUp(): void {
    for (const seat of this.#match.position.waiting) {
      if (!this.#isPlayedByBot(seat)) this.standIn(seat, 'clock');
    }
    this.#table.refresh();
  }
}
