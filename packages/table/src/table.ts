import {
  at,
  canonical,
  checkedMove,
  NOBODY,
  Refusal,
  type Ending,
  type Level,
  type Seat,
  type Step,
} from '@facedown/engine';
import { Attendance } from './attendance.ts';
import { noteGuests } from './authority.ts';
import { Autopilot, type AutopilotHost } from './autopilot.ts';
import { closeMatch } from './lifecycle.ts';
import { arrive, requestEntry, seatLost, type JoinRequest } from './joining.ts';
import { LiveMatch } from './live-match.ts';
import type { MatchEntry, Store, TableDeps } from './ports.ts';
import type { Recall } from './recent-steps.ts';
import { bindChoices } from './seat-options.ts';
import { botSeats, holderOf, memberNumbered, phaseOf, type Member, type TableState } from './state.ts';
import { readTable } from './stored-table.ts';
import { Chat, type Notice } from './chat.ts';

/** A move, with the match and the step at which its maker saw the table. */
export interface Intent {
  readonly match: number;
  readonly step: number;
  readonly move: unknown;
}

/** What shows the table to people, such as a room. It is told of a change only once that is stored. */
export interface Audience {
  /** `step` promises that only the match has moved on, so that the rest need not be compared. */
  changed(what: 'step' | 'anything'): void;
  heard(notice: Notice): void;
}

/** The authority for one table. Changes go through one queue: check, store, adopt, tell. */
export class Table implements AutopilotHost {
  readonly deps: TableDeps;
  readonly store: Store;
  readonly attendance: Attendance;
  readonly chat: Chat;
  /** Each member's randomness for the next shuffle. */
  readonly contributions = new Map<number, string>();
  /** Each member's latest link for moving their seat. Only its hash is stored. */
  readonly seatLinks = new Map<number, string>();
  state: TableState;
  match: LiveMatch | undefined;
  autopilot: Autopilot | undefined;
  #audience: Audience | undefined;
  #isClosed = false;
  #queue: Promise<unknown> = Promise.resolve();
  /** A write that failed may yet have landed, so the next one restates the whole table. */
  #unsure = false;

  private constructor(deps: TableDeps, store: Store, state: TableState) {
    this.deps = deps;
    this.store = store;
    this.state = state;
    this.attendance = new Attendance(deps, () => this.refresh());
    this.chat = new Chat(deps.clock);
  }

  /** Throws if what is stored is not a table, and a `RecordFault` if its match cannot be replayed. */
  static async wake(deps: TableDeps, store: Store, stored: unknown): Promise<Table> {
    const { state, isUpgraded } = readTable(stored, deps.clock.now());
    const table = new Table(deps, store, bindChoices(state, deps.games));
    if (state.match) table.#setMatch(await LiveMatch.load(deps, store, state.match.id, botSeats(state)));
    table.#keepSnapshot();
    // If this fails, the next wake upgrades it again.
    if (isUpgraded) await store.save(table.state).catch(deps.report);
    table.refresh();
    return table;
  }

  /** A table works the same with no audience. */
  setAudience(audience: Audience | undefined): void {
    this.#audience = audience;
    this.refresh();
  }

  /** Stops its timers for good. Resolves once no write is under way. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#audience = undefined;
    this.attendance.stop();
    this.autopilot?.stop();
    await this.#queue;
    // What was refused as not saved must not be found by the next wake.
    if (this.#unsure) await this.commit(this.state).catch(() => {});
  }

  inQueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(this.deps.nextSlice).then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  holder(tokenHash: string): Member | undefined {
    return holderOf(this.state, tokenHash);
  }

  /** Answers a request to get in, with the token that may open a socket. */
  admit(request: JoinRequest): Promise<string> {
    return this.inQueue(async () => {
      const { state, tokenHash } = requestEntry(this.state, request, this.deps.clock.now());
      if (state !== this.state) await this.commit(state);
      return tokenHash;
    });
  }

  /** Call when a socket opens, before it is counted or shown anything. */
  arrive(tokenHash: string): Promise<void> {
    return this.inQueue(async () => {
      const state = arrive(this.state, tokenHash, this.deps.clock.now());
      if (state === this.state) return;
      await this.commit(state).catch((error: unknown) => {
        // A token opens its seat even while nothing can be stored.
        if (!this.holder(tokenHash)) throw error;
      });
    });
  }

  /** Counts a socket in or out. One with no token is a spectator's. */
  count(tokenHash: string | undefined, change: 1 | -1): void {
    this.attendance.count(tokenHash, change);
    this.refresh();
    // If this write fails it has been reported, and the next commit records the same people.
    if (!this.#isClosed && noteGuests(this) !== this.state)
      this.inQueue(() => this.commit(this.state)).catch(() => {});
  }

  move(tokenHash: string, intent: Intent): Promise<void> {
    return this.inQueue(async () => {
      const { match, state } = this;
      const member = this.holder(tokenHash);
      if (!member) throw seatLost(state, tokenHash);
      if (!match || !state.match) throw new Refusal('no-match');
      if (intent.match !== state.matches) throw new Refusal('stale');
      const seat = state.match.seats.indexOf(member.id);
      if (seat < 0) throw new Refusal('not-seated');
      if (intent.step < match.since(seat)) return this.#refuseUnlessRepeat(match, seat, intent);
      if (intent.step > match.position.step) throw new Refusal('stale');
      if (state.paused) throw new Refusal('paused');
      const { game, position, shared } = match;
      const move = checkedMove(game, position, seat, game.readMove(intent.move), shared);
      await this.play({ by: 'person', seat, move });
    });
  }

  /** What has happened since the last turn of whoever holds a token. With none, or no seat, it is what a spectator may know. */
  recall(tokenHash: string | undefined): Recall {
    const { match, state } = this;
    if (!match || !state.match) throw new Refusal('no-match');
    const member = tokenHash === undefined ? undefined : this.holder(tokenHash);
    const seat = member ? state.match.seats.indexOf(member.id) : NOBODY;
    if (seat === NOBODY) return match.recent.recall(undefined);
    const isToPlay = !match.between && match.position.waiting.includes(seat);
    return match.recent.recall({ seat, isToPlay, heldFrom: state.match.heldFrom?.[seat] ?? Infinity });
  }

  /** Call in the queue, with a step that is allowed. */
  async play(step: Step): Promise<void> {
    const match = this.inPlay();
    const position = match.after(step);
    const { result } = position;
    const state = result ? closeMatch(this.state, result, this.deps.secret('seed')) : this.state;
    const ending = result && ({ how: 'played', result } as const);
    await this.#write(
      result || this.#unsure
        ? this.store.save(state, { ...entryOf(match, ending), length: position.step, step })
        : this.store.append(match.id, position.step, step),
    );
    this.#adopt(state);
    match.adopt(step, position);
    this.#keepSnapshot();
    const handedBack = this.autopilot?.stepped(step);
    if (result || handedBack) return this.refresh();
    if (this.#isClosed) return;
    this.autopilot?.review();
    this.#audience?.changed('step');
  }

  /** Call in the queue. Stores a new state, with the match that it starts, or the ending of one cut short. */
  async commit(next: TableState, also: { start?: LiveMatch; ending?: Ending } = {}): Promise<void> {
    const state = noteGuests({ state: bindChoices(next, this.deps.games), attendance: this.attendance });
    const match = also.start ?? (phaseOf(this.state) === 'playing' ? this.match : undefined);
    await this.#write(this.store.save(state, match && entryOf(match, also.ending)));
    this.#adopt(state);
    if (also.start || !state.match) this.#setMatch(also.start);
    this.refresh();
  }

  announce(notice: Notice): void {
    this.chat.keep(notice);
    this.#audience?.heard(notice);
  }

  /** Works out again who is away and what is due, and tells the audience. */
  refresh(): void {
    if (this.#isClosed) return;
    this.attendance.review(this.state);
    this.autopilot?.review();
    this.#audience?.changed('anything');
  }

  inPlay(): LiveMatch {
    if (!this.match) throw new Refusal('no-match');
    if (this.match.position.result) throw new Refusal('match-over');
    return this.match;
  }

  seated(seat: Seat): Member {
    return memberNumbered(this.state, at(this.state.match?.seats ?? [], seat));
  }

  occupant(seat: Seat): Level | 'person' | 'absent' {
    const { id, bot } = this.seated(seat);
    return bot || (this.attendance.attended && this.attendance.isLongAway(id) ? 'absent' : 'person');
  }

  async #refuseUnlessRepeat(match: LiveMatch, seat: Seat, { step, move }: Intent): Promise<void> {
    const stored = await this.store.moveAfter(match.id, seat, step);
    const isRepeat =
      stored?.by === 'person' && canonical(stored.move) === canonical(match.game.readMove(move));
    if (!isRepeat) throw new Refusal('stale');
  }

  async #write(writing: Promise<void>): Promise<void> {
    try {
      await writing;
      this.#unsure = false;
    } catch (error) {
      this.#unsure = true;
      if (error instanceof Refusal) throw error;
      this.deps.report(error);
      throw new Refusal('not-saved');
    }
  }

  #keepSnapshot(): void {
    const { match, store, deps } = this;
    const snapshot = match?.dueSnapshot();
    if (match && snapshot) this.inQueue(() => store.saveSnapshot(match.id, snapshot)).catch(deps.report);
  }

  #adopt(state: TableState): void {
    if (state.seed !== this.state.seed) this.contributions.clear();
    this.state = state;
  }

  #setMatch(match: LiveMatch | undefined): void {
    this.autopilot?.stop();
    this.match = match;
    this.autopilot = match && new Autopilot(this, match);
  }
}

function entryOf({ id, header, position }: LiveMatch, ending: Ending | undefined): MatchEntry {
  return { id, header, length: position.step, ending };
}
