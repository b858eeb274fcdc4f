import { at, NOBODY, Refusal, resolveOptions, rngFrom } from '@facedown/engine';
import type { Catalogue, Game, Level, Move, Options, Result, Seat, View } from '@facedown/engine';
import { decodeEvents, withCallLink, TABLE_LIMITS } from '@facedown/protocol';
import type { Command, Notice, Phase, Recall, ReceivedTableView, Replay } from '@facedown/protocol';
import type {
  Answers,
  KnownPerson,
  Look,
  PastMatch,
  ServerMessages,
  Standing,
  Welcome,
} from '@facedown/protocol';
import { Contributor } from './contributor.ts';
import { fetchHistory } from './history.ts';
import { ServerClock } from './server-clock.ts';
import { standingsOf } from './standings.ts';
import type { Contribution, Frame, TableClient } from './table-client.ts';
import {
  sendCommand,
  sendMove,
  sendQuery,
  type Transport,
  type TransportListener,
  type Update,
} from './transport.ts';
import { GameLoader, readFrame } from './updates.ts';

type MakeTransport = (listener: TransportListener) => Transport;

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

/** A `TableClient` for a table at the other end of a transport. */
export class RemoteTable implements TableClient {
  readonly code: string;
  table!: ReceivedTableView;
  frame: Frame | undefined;
  notices: readonly Notice[] = [];
  readonly #transport: Transport;
  readonly #loader: GameLoader;
  readonly #contributor: Contributor;
  readonly #clock = new ServerClock();
  readonly #changeListeners = new Set<() => void>();
  readonly #noticeListeners = new Set<(notice: Notice) => void>();
  #welcome!: Welcome;
  #game: Game | undefined;
  /** By the server's clock, or 0. */
  #deadline = 0;
  #isLooking = true;

  protected constructor(code: string, games: Catalogue, makeTransport: MakeTransport) {
    this.code = code;
    this.#loader = new GameLoader(games, {
      ready: (update, game, fresh) => this.#adopt(update, game, fresh),
      loaded: () => this.#changed(),
      failed: () => this.#transport.close('unknown-game'),
    });
    this.#transport = makeTransport({
      update: (update, fresh) => this.#loader.receive(update, fresh),
      message: (type, message) => this.#hear(type, message),
      status: () => this.#changed(),
    });
    this.#contributor = new Contributor(this.#transport);
  }

  static async open(code: string, games: Catalogue, makeTransport: MakeTransport): Promise<RemoteTable> {
    const table = new RemoteTable(code, games, makeTransport);
    await table.connect();
    return table;
  }

  /** Resolves once the table and its game are here. */
  protected async connect(): Promise<void> {
    await this.#transport.open();
    while (this.#loader.loading && !this.ended) await this.#loader.loading;
    if (!this.table) throw new Refusal(this.ended ?? 'closed');
    await this.#contributor.sent;
  }

  get connected(): boolean {
    return this.#transport.connected;
  }

  get opening(): boolean {
    return this.#transport.opening ?? false;
  }

  get stalled(): boolean {
    return this.#transport.stalled;
  }

  get ended(): string | undefined {
    return this.#transport.ended;
  }

  get token(): string {
    return this.#transport.ticket?.token ?? '';
  }

  get build(): string {
    return this.#transport.ticket?.build ?? '';
  }

  get watchKey(): string {
    return this.#welcome.watchKey;
  }

  get replays(): readonly Replay[] {
    return this.#welcome.replays;
  }

  get member(): number | undefined {
    return this.#welcome.member === NOBODY ? undefined : this.#welcome.member;
  }

  get seat(): Seat | undefined {
    const seat = this.table.seats.indexOf(this.#welcome.member);
    return seat < 0 ? undefined : seat;
  }

  get phase(): Phase {
    return this.table.phase;
  }

  get contribution(): Contribution | undefined {
    return this.#contributor.contribution;
  }

  get game(): Game {
    if (!this.#game) throw new Refusal('unknown-game');
    return this.#game;
  }

  get options(): Options {
    const { options, seats } = this.game;
    const seatCount = Math.min(Math.max(this.table.seats.length, seats.min), seats.max);
    return { ...resolveOptions(options, {}, seatCount), ...this.table.chosenOptions };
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

  get clockEndsAt(): number | undefined {
    return this.#deadline ? this.#clock.toMonotonic(this.#deadline) : undefined;
  }

  get deadline(): number | undefined {
    return this.#deadline ? this.#clock.toDate(this.#deadline) : undefined;
  }

  coverStartsAt(member: number): number | undefined {
    const time = this.table.members.find(({ id }) => id === member)?.coverAt;
    return time && this.#clock.toMonotonic(time);
  }

  async recall(): Promise<Recall> {
    const { match, steps, ...rest } = await sendQuery(this.#transport, 'recent');
    if (match !== this.frame?.match) throw new Refusal('stale');
    return {
      ...rest,
      steps: steps.map((step) => ({ ...step, events: decodeEvents(this.game, step.events) })),
    };
  }

  history(): Promise<PastMatch[]> {
    return fetchHistory(this.#transport);
  }

  chatHistory(): Promise<readonly Notice[]> {
    return sendQuery(this.#transport, 'chat');
  }

  chatIndex(): Promise<Answers['chatIndex']> {
    return sendQuery(this.#transport, 'chatIndex');
  }

  async namesake(): Promise<KnownPerson | undefined> {
    return (await sendQuery(this.#transport, 'namesake')) ?? undefined;
  }

  async standings(): Promise<Standing[]> {
    const history = await this.history();
    return standingsOf(history, this.table);
  }

  legalMoves(): Move[] {
    const { view } = this;
    if (!view?.own || this.table.paused || !this.frame?.waiting.includes(view.own.seat)) return [];
    return [...this.game.legalMoves({ shared: view.shared, own: view.own })];
  }

  async move<M extends Move>(move: M): Promise<void> {
    await sendMove(this.#transport, { match: this.table.match, step: this.step, move });
  }

  command(command: Command): Promise<string | undefined> {
    return sendCommand(this.#transport, command);
  }

  async addBot(level: Level = 'normal'): Promise<void> {
    await this.command({ type: 'addBot', level });
  }

  async orderSeats(members: readonly number[]): Promise<void> {
    await this.command({ type: 'orderSeats', members });
  }

  shuffleSeats(): Promise<void> {
    const rng = rngFrom(() => at([...crypto.getRandomValues(new Uint32Array(1))], 0));
    return this.orderSeats(rng.shuffle(this.table.members.map(({ id }) => id)));
  }

  async makeHost(member: number): Promise<void> {
    await this.command({ type: 'makeHost', member });
  }

  async start(): Promise<void> {
    await this.command({ type: 'start' });
  }

  onChange(listener: () => void): () => void {
    this.#changeListeners.add(listener);
    return () => this.#changeListeners.delete(listener);
  }

  onNotice(listener: (notice: Notice) => void): () => void {
    this.#noticeListeners.add(listener);
    return () => this.#noticeListeners.delete(listener);
  }

  setLooking(isLooking: boolean): void {
    if (isLooking === this.#isLooking) return;
    this.#isLooking = isLooking;
    if (this.connected) this.#sendLook();
  }

  wake(): void {
    this.#transport.wake();
    // A device's monotonic clock may stand still while it sleeps. A new socket would bring the time by itself.
    if (!this.connected || !(this.#deadline || this.table.members.some(({ coverAt }) => coverAt))) return;
    sendQuery(this.#transport, 'time').then(
      (now) => {
        this.#clock.set(now);
        this.#changed();
      },
      () => {},
    );
  }

  close(): Promise<void> {
    return this.#transport.close();
  }

  async leave(): Promise<void> {
    // The server closes the socket of someone who has left, so its answer never comes.
    await this.command({ type: 'remove', member: this.#welcome.member }).catch((error: unknown) => {
      if (this.ended !== 'seat-lost') throw error;
    });
  }

  #adopt(update: Update, game: Game | undefined, fresh: boolean): void {
    this.table = withCallLink(update.table, this.#welcome.callLink);
    this.#game = game;
    this.#deadline = update.deadline;
    this.frame = readFrame(this.frame, update, { game, seat: this.seat, fresh });
    if (this.member !== undefined) this.#contributor.review(this.table, fresh);
    if (!fresh) this.#changed();
    else if (!this.#isLooking) this.#sendLook();
  }

  /** If the socket dies first, the next one sends it. */
  #sendLook(): void {
    this.#transport.request('look', { isLooking: this.#isLooking } satisfies Look).catch(() => {});
  }

  #hear(type: keyof ServerMessages, message: ServerMessages[keyof ServerMessages]): void {
    if (type === 'welcome') {
      this.#welcome = message as Welcome;
      this.#clock.set(this.#welcome.now);
      this.table &&= withCallLink(this.table, this.#welcome.callLink);
    } else if (type === 'backlog') this.notices = message as Notice[];
    else {
      const notice = message as Notice;
      const earlier = notice.kind === 'clearedChat' ? [] : this.notices;
      this.notices = [...earlier, notice].slice(-TABLE_LIMITS.backlog);
      tellEach(this.#noticeListeners, notice);
    }
    if (this.connected) this.#changed();
  }

  #changed(): void {
    tellEach(this.#changeListeners);
  }
}
