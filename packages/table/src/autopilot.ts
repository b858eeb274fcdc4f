import type { Mover, Seat, Step } from '@facedown/engine';
import { BotMover, type BotMoverHost } from './bot-mover.ts';
import { TABLE_LIMITS } from './limits.ts';
import type { LiveMatch } from './live-match.ts';
import { isRelaxed, type TableState } from './state.ts';
import { TurnClock } from './turn-clock.ts';

/** What the autopilot needs of its table. */
export interface AutopilotHost extends BotMoverHost {
  readonly state: Pick<TableState, 'paused' | 'pausedClockMs' | 'settings' | 'turnLimit'>;
  readonly attendance: { readonly attended: boolean };
  isLooking(seat: Seat): boolean;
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
  /** The score screen of a relaxed match has waited long enough. */
  #isReadingOver = false;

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
    if (isNewTurn) {
      this.turnClock.reset();
      this.#isReadingOver = false;
    }
    if (step.by === 'person') this.#standIns.delete(step.seat);
    return this.#standIns.size < before;
  }

  /** Call after any change. It starts what is now due and cancels what no longer is. */
  review(): void {
    const { state, attendance } = this.#table;
    if (isRelaxed(state)) return this.#reviewRelaxed();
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

  /** The limit is read from the stored table each time, so it is the same after a sleep or in another process. */
  #reviewRelaxed(): void {
    const { paused, turnLimit } = this.#table.state;
    const { between, position } = this.#match;
    const waiting = paused ? [] : position.waiting;
    const isOverdue = turnLimit !== null && turnLimit.endsAt <= this.#table.deps.clock.date();
    if (isOverdue) this.#standInForClock();
    const isMadeReady = (seat: Seat): boolean =>
      between && (this.#isReadingOver || !this.#table.isLooking(seat));
    const byBots = waiting.filter((seat) => this.#isPlayedByBot(seat) || isMadeReady(seat));
    this.#bots.moveFor(byBots);
    if (byBots.length === waiting.length) this.turnClock.reset();
    else if (turnLimit) this.turnClock.runUntil(turnLimit.endsAt);
    else this.turnClock.run(between ? TABLE_LIMITS.readingSeconds : 0);
  }

  #isPlayedByBot(seat: Seat): boolean {
    return this.#standIns.has(seat) || this.#table.occupant(seat) !== 'person';
  }

  #standInForClock(): void {
    for (const seat of this.#match.position.waiting) {
      if (!this.#isPlayedByBot(seat)) this.standIn(seat, 'clock');
    }
  }

  #timeUp(): void {
    if (isRelaxed(this.#table.state)) {
      this.#isReadingOver = this.#match.between;
      // If the date is a moment behind the timer, the review starts it again.
      this.turnClock.reset();
    } else this.#standInForClock();
    this.#table.refresh();
  }
}
