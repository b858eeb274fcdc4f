import {
  gameIn,
  NOBODY,
  Refusal,
  resolveOptions,
  type Catalogue,
  type Game,
  type Level,
  type Move,
  type Options,
  type Result,
  type Seat,
  type View,
} from '@facedown/engine';
import { decodeEvents, decodeTableView, TABLE_LIMITS } from '@facedown/protocol';
import type { Answers, Command, Notice, Phase, TableView, Recall, Standing } from '@facedown/protocol';
import type { Replay, RoomState, ServerMessages, Ticket, Welcome } from '@facedown/protocol';
import { readFrame, type Frame } from './frame.ts';
import { Connection } from './connection.ts';
import { ServerClock } from './server-clock.ts';

/** The randomness that this client gave to the shuffle, and the server's commitment at the time. */
export interface Contribution {
  readonly commitment: string;
  readonly randomness: string;
}

/** The server gives these when it could not take a move just now. Sending it again is safe. */
const PASSING = ['offline', 'unavailable', 'too-fast'];
const RESEND_MS = 200;

function randomHex(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A listener's error is still uncaught, but on its own: it must not cut a reconnection short. */
function tellEach<News extends unknown[]>(listeners: Iterable<(...news: News) => void>, ...news: News): void {
  for (const listener of listeners) {
    try {
      listener(...news);
    } catch (error) {
      queueMicrotask(() => {
        throw error;
      });
    }
  }
}

/** A table as one player or spectator has it. It keeps itself connected until `close`. */
export class RemoteTable {
  /** Empty for a spectator. */
  readonly code: string;
  /** The members, seats, settings and all else that is not the game. */
  table!: TableView;
  /** The match's latest step. There is none in the lobby. */
  frame: Frame | undefined;
  /** Recent chat and announcements. */
  notices: readonly Notice[] = [];
  contribution: Contribution | undefined;
  readonly #games: Catalogue;
  readonly #connection: Connection;
  readonly #changeListeners = new Set<() => void>();
  readonly #noticeListeners = new Set<(notice: Notice) => void>();
  #welcome!: Welcome;
  readonly #clock = new ServerClock();
  /** By the server's clock, or 0. */
  #deadline = 0;
  #contributed: Promise<unknown> | undefined;
  /** How many matches had been dealt when the contribution was made. */
  #contributedAfter = 0;
  /** While the table's game is being loaded, the state that will be read once it is. */
  #unread: RoomState | undefined;
  #loading: Promise<void> | undefined;

  private constructor(url: string, code: string, games: Catalogue, getTicket: TicketSource) {
    this.code = code;
    this.#games = games;
    this.#connection = new Connection(url, getTicket, {
      state: (state, fresh) => this.#read(state, fresh),
      message: (type, message) => this.#hear(type, message),
      status: () => this.#changed(),
    });
  }

  static async open(
    url: string,
    code: string,
    games: Catalogue,
    getTicket: TicketSource,
  ): Promise<RemoteTable> {
    const table = new RemoteTable(url, code, games, getTicket);
    await table.#connection.open();
    while (table.#unread && !table.ended) await table.#loading;
    if (!table.table) throw new Refusal(table.ended ?? 'closed');
    await table.#contributed;
    return table;
  }

  get connected(): boolean {
    return this.#connection.connected;
  }

  /** Still connected, but the server is slow to answer. It either answers soon, or the socket is replaced. */
  get stalled(): boolean {
    return this.#connection.stalled;
  }

  /** Why it has stopped reconnecting: `closed`, `seat-lost`, `link-renewed` and so on. */
  get ended(): string | undefined {
    return this.#connection.ended;
  }

  /** The secret that holds this place. Empty for a spectator. */
  get token(): string {
    return this.#connection.ticket?.token ?? '';
  }

  /** Names the server's web client. */
  get build(): string {
    return this.#connection.ticket?.build ?? '';
  }

  get watchKey(): string {
    return this.#welcome.watchKey;
  }

  /** The finished matches, oldest first. */
  get replays(): readonly Replay[] {
    return this.#welcome.replays;
  }

  /** This client's `id` among `table.members`. */
  get member(): number | undefined {
    return this.#welcome.member === NOBODY ? undefined : this.#welcome.member;
  }

  /** None for a spectator, a latecomer, or someone who sits out. */
  get seat(): Seat | undefined {
    const seat = this.table.seats.indexOf(this.#welcome.member);
    return seat < 0 ? undefined : seat;
  }

  get phase(): Phase {
    return this.table.phase;
  }

  get game(): Game {
    const [{ loaded }, { game: id, rulesVersion }] = [this.#games, this.table];
    const game = gameIn(loaded, id, rulesVersion) ?? gameIn(loaded, id);
    if (!game) throw new Refusal('unknown-game');
    return game;
  }

  /** Every option of the game: what the host set, and the default for the rest. */
  get options(): Options {
    const { options, seats } = this.game;
    const seatCount = Math.min(Math.max(this.table.seats.length, seats.min), seats.max);
    return { ...resolveOptions(options, {}, seatCount), ...(JSON.parse(this.table.options) as Options) };
  }

  get step(): number {
    return this.frame?.step ?? 0;
  }

  get view(): View | undefined {
    return this.frame?.view;
  }

  get result(): Result | undefined {
    return this.frame?.result;
  }

  /** When the turn clock runs out, on the scale of `performance.now()`, which no change of date disturbs. */
  get clockEndsAt(): number | undefined {
    return this.#deadline ? this.#clock.toMonotonic(this.#deadline) : undefined;
  }

  /** The same moment, on the scale of `Date.now()`. */
  get deadline(): number | undefined {
    return this.#deadline ? this.#clock.toDate(this.#deadline) : undefined;
  }

  /** When a bot will cover for a member who is away, on the scale of `performance.now()`. */
  coverStartsAt(member: number): number | undefined {
    const time = this.table.members.find(({ id }) => id === member)?.coverAt;
    return time && this.#clock.toMonotonic(time);
  }

  /** What has happened since this seat's last turn, as far as it may still know. With no seat, the latest public events. */
  async recall(): Promise<Recall> {
    const { match, steps, isWhole } = await this.#ask('recent');
    if (match !== this.frame?.match) throw new Refusal('stale');
    return {
      isWhole,
      steps: steps.map((step) => ({ ...step, events: decodeEvents(this.game, step.events) })),
    };
  }

  /** Everybody's wins at this table, with those who have left, most wins first. */
  async standings(): Promise<Standing[]> {
    const departed = await this.departed();
    return [...this.table.members, ...departed]
      .map(({ name, played, wins }) => ({ name, played, wins }))
      .toSorted((a, b) => b.wins - a.wins);
  }

  /** The standings of those who are no longer among `table.members`. */
  departed(): Promise<readonly Standing[]> {
    return this.#ask('departed');
  }

  legalMoves(): Move[] {
    const { view } = this;
    if (!view?.own || this.table.paused || !this.frame?.waiting.includes(view.own.seat)) return [];
    return [...this.game.legalMoves({ shared: view.shared, own: view.own })];
  }

  /**
   * Resolves once the move is stored and shows in `view`. Rejects with a `Refusal`. If the connection drops, the
   * same intent is sent again: the server makes it once, or refuses it as `stale` if the game has moved on.
   */
  async move<M extends Move>(move: M): Promise<void> {
    const intent = { match: this.table.match, step: this.step, move };
    for (;;) {
      try {
        return void (await this.#connection.request('move', intent));
      } catch (error) {
        if (!(error instanceof Refusal && PASSING.includes(error.code))) throw error;
        if (this.connected) await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
      }
    }
  }

  /** Anything but a move. It is sent once, and refused as `offline` while there is no connection. */
  async command(command: Command): Promise<string | undefined> {
    if (!this.connected) throw new Refusal(this.ended ?? 'offline');
    return ((await this.#connection.request('command', command)) ?? undefined) as string | undefined;
  }

  async addBot(level: Level = 'normal'): Promise<void> {
    await this.command({ type: 'addBot', level });
  }

  /** Starts the match, or after one, the rematch. */
  async start(): Promise<void> {
    await this.command({ type: 'start' });
  }

  /** Returns the way to stop listening. No step is skipped. */
  onChange(listener: () => void): () => void {
    this.#changeListeners.add(listener);
    return () => this.#changeListeners.delete(listener);
  }

  onNotice(listener: (notice: Notice) => void): () => void {
    this.#noticeListeners.add(listener);
    return () => this.#noticeListeners.delete(listener);
  }

  /** Call when the page is shown again or the network returns, so that it need not wait for its next try. */
  wake(): void {
    this.#connection.wake();
    // A device's monotonic clock may stand still while it sleeps. A new socket would bring the time by itself.
    if (!this.connected || !(this.#deadline || this.table.members.some(({ coverAt }) => coverAt))) return;
    this.#ask('time').then(
      (now) => {
        this.#clock.set(now);
        this.#changed();
      },
      () => {},
    );
  }

  /** Disconnects, and keeps the seat. */
  close(): Promise<void> {
    return this.#connection.close();
  }

  /** Gives the place up for good. In a match, a bot plays the seat out. */
  async leave(): Promise<void> {
    // The server closes the socket of someone who has left, so its answer never comes.
    await this.command({ type: 'remove', member: this.#welcome.member }).catch((error: unknown) => {
      if (this.ended !== 'seat-lost') throw error;
    });
  }

  #ask<Type extends keyof Answers>(type: Type): Promise<Answers[Type]> {
    return this.#connection.request('query', { type }) as Promise<Answers[Type]>;
  }

  #read(state: RoomState, fresh: boolean): void {
    const [before, seatBefore] = [this.frame, this.frame?.view.own?.seat];
    const picture = decodeTableView([...state.picture]);
    if (this.#unread || this.#games.needsLoading(picture.game)) return this.#readLater(state, picture.game);
    this.table = picture;
    this.#deadline = state.deadline;
    const { seat } = this;
    const isSameStep = before?.match === this.table.match && before.step === state.step;
    if (this.phase === 'lobby') this.frame = undefined;
    else if (!isSameStep || seat !== seatBefore) {
      this.frame = readFrame(state, this.table, this.game, { seat, heard: !fresh && !isSameStep });
    }
    this.#contribute(fresh);
    if (!fresh) this.#changed();
  }

  #readLater(state: RoomState, game: string): void {
    const isLoading = !!this.#unread;
    this.#unread = state;
    if (isLoading) return;
    this.#loading = this.#games.load(game).then(
      () => {
        const latest = this.#unread ?? state;
        this.#unread = undefined;
        this.#read(latest, true);
        this.#changed();
      },
      () => this.#connection.close('unknown-game'),
    );
  }

  /** The server holds contributions only in memory, so each new socket gives this one again. */
  #contribute(again: boolean): void {
    const { commitment } = this.table;
    if (this.member === undefined || this.phase === 'playing') return;
    // One contribution for each match. A server that drew another seed after seeing it would be picking the deal.
    if (!this.contribution || this.#contributedAfter !== this.table.match) {
      this.contribution = { commitment, randomness: randomHex() };
      this.#contributedAfter = this.table.match;
    } else if (!again) return;
    // Starting never waits for it, so a failure is no reason to stop.
    this.#contributed = this.command({ type: 'contribute', ...this.contribution }).catch(() => {});
  }

  #hear(type: keyof ServerMessages, message: ServerMessages[keyof ServerMessages]): void {
    if (type === 'welcome') {
      this.#welcome = message as Welcome;
      this.#clock.set(this.#welcome.now);
    } else if (type === 'backlog') this.notices = message as Notice[];
    else {
      this.notices = [...this.notices, message as Notice].slice(-TABLE_LIMITS.backlog);
      tellEach(this.#noticeListeners, message as Notice);
    }
    if (this.connected) this.#changed();
  }

  #changed(): void {
    tellEach(this.#changeListeners);
  }
}

type TicketSource = (last: Ticket | undefined) => Promise<Ticket>;
