import {
  apply,
  at,
  chanceOf,
  gameOf,
  matchSeed,
  READY,
  replay,
  seatView,
  type Chance,
  type Game,
  type Knowledge,
  type MatchHeader,
  type Position,
  type Seat,
  type Step,
} from '@facedown/engine';
import { BotMemories } from './bot-memories.ts';
import type { Store, TableDeps } from './ports.ts';
import { RecentSteps, type ScoreScreen } from './recent-steps.ts';
import { botSeats, isRelaxed, type TableState } from './state.ts';

/** The most steps that waking a table replays. */
export const SNAPSHOT_STEPS = 50;

/** A match after some step, as plain data. It only saves replaying the steps so far, and can be thrown away. */
export interface Snapshot {
  readonly position: Position;
  readonly since: readonly number[];
  readonly isShortened: boolean;
  readonly recent: readonly string[];
  readonly scores: ScoreScreen | undefined;
  readonly memories: ReadonlyMap<Seat, unknown>;
}

interface History {
  readonly from?: Snapshot;
  /** Those after the snapshot, or else all of them. */
  readonly steps: readonly Step[];
  /** The table that the match is on. */
  readonly state: TableState;
}

/** Where a match stands, or would stand after a step. */
export interface Stand {
  readonly position: Position;
  readonly between: boolean;
  /** The seats whose turn begins here. */
  readonly prompted: readonly Seat[];
}

/** An empty seat would otherwise be found by a timer, whose error would end the process. */
function checkSeats({ match, members }: TableState, { names }: MatchHeader): void {
  const isFilled = match?.over || match?.seats.every((id) => members.some((member) => member.id === id));
  if (match?.seats.length !== names.length || !isFilled)
    throw new RangeError("The stored table does not fill its match's seats.");
}

/** The match on a table. It keeps only its latest position and recent events: the steps are in the store. */
export class LiveMatch {
  readonly id: string;
  readonly game: Game;
  readonly header: MatchHeader;
  readonly seed: string;
  readonly recent: RecentSteps;
  readonly memories: BotMemories;
  position!: Position;
  shared!: object;
  /** Whether this is the score screen between two rounds. */
  between = false;
  /** The step at which the present turn began: the game said so, or a new seat was prompted. */
  turn = 0;
  /** The host has made a round the last. */
  isShortened = false;
  readonly #chance: Chance;
  readonly #since: number[];
  #turnId = '';
  #snapshotStep = 0;

  constructor(id: string, game: Game, header: MatchHeader) {
    this.id = id;
    this.game = game;
    this.header = header;
    this.seed = matchSeed(header.shuffle);
    this.recent = new RecentSteps(game);
    this.memories = new BotMemories(game);
    this.#chance = chanceOf(this.seed);
    this.#since = header.names.map(() => 0);
  }

  /** Wakes a stored match, from its snapshot if that is sound. Throws a `RecordFault` if it cannot be replayed. */
  static async load(deps: TableDeps, store: Store, id: string, state: TableState): Promise<LiveMatch> {
    const resume = async (from: Snapshot | undefined): Promise<LiveMatch> => {
      const { header, steps } = await store.load(id, from?.position.step);
      checkSeats(state, header);
      const match = new LiveMatch(id, gameOf(deps.games, header), header);
      await match.catchUp(deps, { from, steps, state });
      return match;
    };
    try {
      const snapshot = await store.loadSnapshot(id);
      if (snapshot) return await resume(snapshot);
    } catch (error) {
      deps.report(error);
    }
    return resume(undefined);
  }

  /** Call once, before anything else. */
  async catchUp(deps: Pick<TableDeps, 'nextSlice'>, { from, steps, state }: History): Promise<void> {
    this.recent.isRelaxed = isRelaxed(state);
    for (const seat of botSeats(state)) {
      if (!from || from.memories.has(seat)) await this.memories.start(seat, from?.memories.get(seat));
    }
    if (from) this.#restore(from);
    const first = from?.position.step ?? 0;
    for (const position of replay(this.game, this.header, steps, from?.position)) {
      if (position !== from?.position) this.#reach(position, steps[position.step - first - 1]);
      await deps.nextSlice();
    }
    this.#show();
  }

  /** A snapshot, if enough steps have been made since the last. */
  dueSnapshot(): Snapshot | undefined {
    const { position, isShortened } = this;
    if (position.step - this.#snapshotStep < SNAPSHOT_STEPS) return undefined;
    this.#snapshotStep = position.step;
    const [since, recent] = [[...this.#since], [...this.recent.kept]];
    return {
      position,
      since,
      isShortened,
      recent,
      scores: this.recent.scores,
      memories: new Map(this.memories.bySeat),
    };
  }

  /**
   * Call in the table's queue. With a store, a bot that has no memory of the seat builds one from the record. One that
   * covers for a person gets no store and starts from now, or going away would buy a perfect memory.
   */
  async knowledge(deps: TableDeps, seat: Seat, store: Store | undefined): Promise<Knowledge> {
    const { game, header, position, memories } = this;
    if (!memories.bySeat.has(seat)) {
      const fresh = new BotMemories(game);
      await fresh.start(seat);
      const steps = store && (await store.load(this.id)).steps.slice(0, position.step);
      for (const each of steps ? replay(game, header, steps) : [position]) {
        fresh.observe(each);
        await deps.nextSlice();
      }
      await memories.start(seat, fresh.bySeat.get(seat));
    }
    return { view: seatView(game, position.state, seat), memory: memories.bySeat.get(seat) };
  }

  /** The step of a seat's last move or latest prompt. An intent from before it is stale. */
  since(seat: Seat): number {
    return at(this.#since, seat);
  }

  /** Where a step would lead. Nothing changes until `adopt`, which follows the write. */
  after(step: Step): Position {
    return apply(this.game, this.position, step, this.#chance);
  }

  /** What a position from `after` would mean, or with none, the present one. */
  standAt(next?: Position): Stand {
    const { game, position } = this;
    if (!next) return { position, between: this.between, prompted: [] };
    const { between } = game.progress(game.shared(next.state));
    const isNewTurn = this.#turnIdAt(next, between) !== this.#turnId;
    const prompted = next.waiting.filter(
      (seat) => !between && (isNewTurn || !position.waiting.includes(seat)),
    );
    return { position: next, between, prompted };
  }

  adopt(step: Step, position: Position): void {
    if (step.by === 'person') this.memories.bySeat.delete(step.seat);
    this.#reach(position, step);
    this.#show();
  }

  #restore({ position, since, isShortened, recent, scores }: Snapshot): void {
    this.position = position;
    this.#snapshotStep = position.step;
    this.#since.splice(0, Infinity, ...since);
    this.isShortened = isShortened;
    this.recent.kept.push(...recent);
    this.recent.scores = scores;
  }

  #turnIdAt({ state }: Position, between: boolean): string {
    return between ? 'between' : (this.game.turnId?.(state) ?? '');
  }

  #show(): void {
    const { game, position } = this;
    this.shared = game.shared(position.state);
    this.between = game.progress(this.shared).between;
    const turnId = this.#turnIdAt(position, this.between);
    if (turnId !== this.#turnId) this.turn = position.step;
    this.#turnId = turnId;
  }

  #reach(position: Position, step: Step | undefined): void {
    if (step) {
      if (step.by === 'host') this.isShortened = true;
      else this.#since[step.seat] = position.step;
      if (step.by !== 'host' && step.move.type === READY.type) this.recent.noteScores(this.position);
      for (const seat of position.waiting) {
        if (!this.position.waiting.includes(seat)) this.turn = this.#since[seat] = position.step;
      }
    }
    this.recent.add(position, step);
    this.memories.observe(position);
    this.position = position;
  }
}
