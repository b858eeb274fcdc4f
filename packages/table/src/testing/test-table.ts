import { hashText, pick, seatView, seededRng, type Game, type Move, type Seat } from '@facedown/engine';
import { perform, type Command } from '../commands.ts';
import { chooseGame } from '../lifecycle.ts';
import { addPerson } from '../members.ts';
import { tableViewOf, type MemberView, type TableView } from '../table-view.ts';
import type { BotRequest, TableDeps } from '../ports.ts';
import { emptyTable, gameNamed, hashToken } from '../state.ts';
import { Table } from '../table.ts';
import type { Notice } from '../chat.ts';
import { ManualClock } from './manual-clock.ts';
import { FailingStore } from './failing-store.ts';

export const AWAY_SECONDS = 90;
export const BOT_SECONDS = 1;

/** A browser: it holds a token, and may have a socket open. */
export class Device {
  readonly token: string;
  isConnected = false;
  readonly #at: TestTable;

  constructor(at: TestTable, token: string) {
    this.#at = at;
    this.token = token;
  }

  get tokenHash(): string {
    return hashToken(this.token);
  }

  /** The member whose place its token holds. */
  get id(): number | undefined {
    return this.#at.table.holder(this.tokenHash)?.id;
  }

  /** The seat whose cards it is shown. */
  get seat(): Seat | undefined {
    const seat = this.#at.table.state.match?.seats.indexOf(this.id ?? -1) ?? -1;
    return seat < 0 ? undefined : seat;
  }

  async connect(): Promise<this> {
    if (this.isConnected) return this;
    await this.#at.table.arrive(this.tokenHash);
    this.isConnected = true;
    this.#at.table.count(this.tokenHash, 1);
    await this.#at.settle();
    return this;
  }

  disconnect(): void {
    if (this.isConnected) this.#at.table.count(this.tokenHash, -1);
    this.isConnected = false;
  }

  async send(command: Command): Promise<string | void> {
    const answer = await perform(this.#at.table, this.tokenHash, command);
    await this.#at.settle();
    return answer;
  }

  legalMoves(): Move[] {
    const { match, state } = this.#at.table;
    const { seat } = this;
    if (!match || seat === undefined || state.paused || !match.position.waiting.includes(seat)) return [];
    return [...match.game.legalMoves(seatView(match.game, match.position.state, seat))];
  }

  async move(move: Move): Promise<void> {
    const { table } = this.#at;
    await table.move(this.tokenHash, {
      match: table.state.matches,
      step: table.match?.position.step ?? 0,
      move,
    });
    await this.#at.settle();
  }
}

/** A table with no server: its clock, store and chance are the test's. */
export class TestTable {
  table!: Table;
  readonly clock = new ManualClock();
  readonly store: FailingStore;
  readonly deps: TableDeps;
  readonly devices: Device[] = [];
  readonly notices: Notice[] = [];
  readonly faults: unknown[] = [];
  #secrets = 0;

  private constructor(games: readonly Game[], store: FailingStore, seed: string) {
    this.store = store;
    this.deps = {
      games,
      clock: this.clock,
      timing: { awayMs: AWAY_SECONDS * 1000, botPaceMs: BOT_SECONDS * 1000 },
      secret: () => hashText(`${seed} ${this.#secrets++}`),
      nextSlice: () => undefined,
      think: async (botRequest) => anyMove(games, botRequest),
      report: (error) => void this.faults.push(error),
    };
  }

  /** A new table in its lobby, with the host first and everybody connected. */
  static async create(
    games: readonly Game[],
    {
      game,
      names,
      options,
      seed = 'test',
    }: { game: string; names: string[]; options?: object; seed?: string },
  ): Promise<[TestTable, ...Device[]]> {
    const [host = '', ...guests] = names;
    const empty = emptyTable(game, { watchKey: 'watch', seed: hashText(seed) });
    const state = addPerson(chooseGame(empty, gameNamed(games, game), options), host, hashToken('host'));
    const at = await TestTable.wake(games, new FailingStore(state), seed);
    await at.device('host').connect();
    for (const name of guests) await at.join(name);
    return [at, ...at.devices];
  }

  static async wake(games: readonly Game[], store: FailingStore, seed = 'test'): Promise<TestTable> {
    await Promise.all(games.map((game) => game.loadBot()));
    const at = new TestTable(games, store, seed);
    await at.#open();
    return at;
  }

  get view(): TableView {
    return tableViewOf(this.table);
  }

  member(name: string): MemberView | undefined {
    return this.view.members.find((member) => member.name === name);
  }

  device(token: string): Device {
    const device = new Device(this, token);
    this.devices.push(device);
    return device;
  }

  /** Asks for a place, and opens no socket yet. */
  async request(name: string): Promise<Device> {
    const token = this.deps.secret('key');
    await this.table.admit({ tokenHash: hashToken(token), name });
    return this.device(token);
  }

  async join(name: string): Promise<Device> {
    return (await this.request(name)).connect();
  }

  /** Sends a seat link or a token, as the join route does, and opens no socket yet. */
  async present(secret: string): Promise<Device> {
    const fresh = this.deps.secret('key');
    const tokenHash = await this.table.admit({
      tokenHash: hashToken(secret),
      freshTokenHash: hashToken(fresh),
    });
    return this.device(tokenHash === hashToken(fresh) ? fresh : secret);
  }

  /** A new process wakes the table from its store. Nobody is connected. */
  async restart(): Promise<void> {
    await this.table.close();
    for (const device of this.devices) device.isConnected = false;
    await this.#open();
  }

  /** Resolves once nothing more will happen without time passing. It closes the sockets of dead tokens, as a room does. */
  async settle(): Promise<void> {
    for (const device of this.devices) if (device.id === undefined) device.disconnect();
    // A bot's thought and its move each go through the queue.
    for (let turn = 0; turn < 4; turn++) await this.table.inQueue(async () => {});
  }

  async pass(seconds: number): Promise<void> {
    for (let left = seconds; left > 0;) {
      const step = Math.min(left, this.clock.secondsToNext);
      this.clock.pass(step);
      await this.settle();
      left -= step;
    }
  }

  /** Those who are connected make random moves, and bots get their time, until something holds. */
  async playUntil(holds: () => unknown): Promise<void> {
    const rng = seededRng('play');
    for (let turn = 0; !holds(); turn++) {
      if (turn > 20_000) throw new Error('Play never came to that.');
      const mover = this.devices.find((device) => device.isConnected && device.legalMoves().length > 0);
      await (mover ? mover.move(pick(mover.legalMoves(), rng)) : this.pass(BOT_SECONDS));
    }
  }

  async #open(): Promise<void> {
    this.table = await Table.wake(this.deps, this.store, this.store.state);
    this.table.setAudience({ changed: () => {}, heard: (notice) => this.notices.push(notice) });
  }
}

/** Far quicker than a real bot's thought, and as good for testing a table. */
function anyMove(games: readonly Game[], { game, rulesVersion, knowledge, key }: BotRequest): Move {
  return pick([...gameNamed(games, game, rulesVersion).legalMoves(knowledge.view)], seededRng(key));
}
