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
import { alertsFor, type Alert } from './alerts.ts';
import { Attendance } from './attendance.ts';
import { noteGuests } from './authority.ts';
import { Autopilot, type AutopilotHost } from './autopilot.ts';
import { adoptEarlierMatches } from './earlier-matches.ts';
import { summaryOf } from './history.ts';
import { closeMatch } from './lifecycle.ts';
import { arrive, dateNewMembers, requestEntry, seatLost, type JoinRequest } from './joining.ts';
import { TABLE_LIMITS } from './limits.ts';
import { LiveMatch } from './live-match.ts';
import { entryOf, type MatchChange } from './match-entry.ts';
import type { Store, TableDeps } from './ports.ts';
import type { Recall } from './recent-steps.ts';
import { withTurnLimit } from './relaxed.ts';
import { bindChoices } from './seat-options.ts';
import { endReplay, isReplayAbandoned, withoutOldReplay } from './shared-replay.ts';
import { holderOf, isRelaxed, memberNumbered, phaseOf, type Member, type TableState } from './state.ts';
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

/** What is stored with a new state. */
interface Also {
  /** The match that it starts. */
  readonly start?: LiveMatch;
  /** Of a match that it cuts short. */
  readonly ending?: Ending;
  readonly alerts?: readonly Alert[];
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
  /** Called after each change, and on closing. */
  readonly watchers = new Set<() => void>();
  isClosed = false;
  #audience: Audience | undefined;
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
    const { state: found, isUpgraded } = readTable(stored, deps.clock.now());
    const read = withoutOldReplay(found, deps.clock.date());
    const state = bindChoices(isUpgraded ? await adoptEarlierMatches(read, store) : read, deps.games);
    const table = new Table(deps, store, state);
    table.chat.keep(await store.loadChat(TABLE_LIMITS.backlog));
    if (state.match) table.#setMatch(await LiveMatch.load(deps, store, state.match.id, state));
    table.#keepSnapshot();
    // If this fails it has been reported, and the next write or wake upgrades it.
    if (isUpgraded) await table.commit(state).catch(() => {});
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
    this.isClosed = true;
    this.#audience = undefined;
    this.attendance.stop();
    this.autopilot?.stop();
    for (const watcher of this.watchers) watcher();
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
    if (tokenHash !== undefined && change > 0) this.#withdrawAlerts(tokenHash);
    this.refresh();
    // If this write fails it has been reported, and the next commit records the same people.
    if (!this.isClosed && noteGuests(this) !== this.state)
      this.inQueue(() => this.commit(this.state)).catch(() => {});
  }

  /** Counts a socket's page as hidden, or as shown again. */
  countHidden(tokenHash: string, change: 1 | -1): void {
    this.attendance.countHidden(tokenHash, change);
    if (this.attendance.isLooking(tokenHash)) this.#withdrawAlerts(tokenHash);
    this.refresh();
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
    const { result, waiting } = position;
    const isUnseen = (seat: Seat): boolean => this.occupant(seat) === 'person' && !this.isLooking(seat);
    // Most steps need only their own row.
    if (result || this.#unsure || isRelaxed(this.state) || waiting.some(isUnseen)) {
      const stand = match.standAt(position);
      const next = result ? closeMatch(this.state, result, this.deps.secret('seed')) : this.state;
      const alerts = alertsFor(this, stand.prompted.filter(isUnseen), { kind: 'turn' }, () => position.step);
      await this.#save(next, { match, stand, step, ending: result && { how: 'played', result } }, alerts);
    } else await this.#write(this.store.append(match.id, position.step, step, waiting));
    match.adopt(step, position);
    this.#keepSnapshot();
    const handedBack = this.autopilot?.stepped(step);
    if (result || handedBack || isRelaxed(this.state)) return this.refresh();
    if (this.isClosed) return;
    this.autopilot?.review();
    this.#audience?.changed('step');
  }

  /** Call in the queue. Stores a new state. */
  async commit(next: TableState, { start, ending, alerts }: Also = {}): Promise<void> {
    const dated = dateNewMembers(this.state, bindChoices(next, this.deps.games), this.deps.clock.date());
    const state = noteGuests({ state: dated, attendance: this.attendance });
    const match = start ?? (phaseOf(this.state) === 'playing' ? this.match : undefined);
    await this.#save(state, match && { match, stand: match.standAt(), ending }, alerts);
    if (start || !state.match) this.#setMatch(start);
    if (this.match) this.match.recent.isRelaxed = isRelaxed(state);
    this.refresh();
  }

  /** Call in the queue. Stores a notice and then passes it on, or throws a `Refusal`. */
  async tell(notice: Notice): Promise<void> {
    const line = this.chat.lineFor(notice);
    if (line) {
      const kept = line.kind === 'clearedChat' ? 1 : TABLE_LIMITS.chatLines;
      await this.store.saveChat(line, line.id + 1 - kept).catch((error: unknown) => this.#refuse(error));
      this.chat.keep([line]);
    }
    this.#audience?.heard(line ?? notice);
  }

  /** Call in the queue. For what has happened already, so it is passed on even if it cannot be stored. */
  announce(notice: Notice): Promise<void> {
    return this.tell(notice).catch(() => this.#audience?.heard(notice));
  }

  /** Works out again who is away and what is due, and tells the audience. */
  refresh(): void {
    if (this.isClosed) return;
    this.attendance.review(this.state);
    this.#endAbandonedReplay();
    this.autopilot?.review();
    this.#audience?.changed('anything');
    for (const watcher of this.watchers) watcher();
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
    const { attendance, state } = this;
    return (
      bot || (attendance.attended && attendance.isLongAway(id) && !isRelaxed(state) ? 'absent' : 'person')
    );
  }

  isLooking(seat: Seat): boolean {
    return this.attendance.isLooking(this.seated(seat).tokenHash);
  }

  async #refuseUnlessRepeat(match: LiveMatch, seat: Seat, { step, move }: Intent): Promise<void> {
    const stored = await this.store.moveAfter(match.id, seat, step);
    const isRepeat =
      stored?.by === 'person' && canonical(stored.move) === canonical(match.game.readMove(move));
    if (!isRepeat) throw new Refusal('stale');
  }

  /** Stores a state with all that follows from it, and adopts it. */
  async #save(next: TableState, change: MatchChange | undefined, alerts?: readonly Alert[]): Promise<void> {
    const date = this.deps.clock.date();
    const state = withTurnLimit(this.state, next, change?.stand, date);
    const summary =
      change?.ending &&
      summaryOf(this.state, change.match, {
        position: change.stand.position,
        ending: change.ending,
        endedAt: date,
      });
    await this.#write(this.store.save(state, change && entryOf(state, change, summary), alerts));
    if (state.seed !== this.state.seed) this.contributions.clear();
    this.state = state;
  }

  async #write(writing: Promise<void>): Promise<void> {
    try {
      await writing;
      this.#unsure = false;
    } catch (error) {
      this.#unsure = true;
      this.#refuse(error);
    }
  }

  #refuse(error: unknown): never {
    if (error instanceof Refusal) throw error;
    this.deps.report(error);
    throw new Refusal('not-saved');
  }

  /** If this write fails it has been reported, and each screen can still leave by itself. */
  #endAbandonedReplay(): void {
    if (!isReplayAbandoned(this)) return;
    this.inQueue(async () => {
      if (!this.isClosed && isReplayAbandoned(this)) await this.commit(endReplay(this.state));
    }).catch(() => {});
  }

  #withdrawAlerts(tokenHash: string): void {
    if (!this.isClosed) this.inQueue(() => this.store.withdrawAlerts(tokenHash)).catch(this.deps.report);
  }

  #keepSnapshot(): void {
    const { match, store, deps } = this;
    const snapshot = match?.dueSnapshot();
    if (match && snapshot) this.inQueue(() => store.saveSnapshot(match.id, snapshot)).catch(deps.report);
  }

  #setMatch(match: LiveMatch | undefined): void {
    this.autopilot?.stop();
    this.match = match;
    this.autopilot = match && new Autopilot(this, match);
  }
}
