import { gameOf, RecordFault, Refusal, seal } from '@facedown/engine';
import type { Catalogue, Game, Move, Result } from '@facedown/engine';
import { encodeEvents, type Command, type Intent, type Query, type RequestType } from '@facedown/protocol';
import { answersWith, MemoryStore, perform, Table } from '@facedown/table';
import type { BotRequest, Clock, TableDeps } from '@facedown/table';
import { Slot } from './device.ts';
import type { HostApi, HostNews, Opening, PracticeFacts } from './messages.ts';
import { readSavedMatch, type SavedMatch } from './saved-match.ts';
import { SavingStore } from './saving-store.ts';
import { Script } from './script.ts';
import { deal, lobbyOf, PERSON, randomHex, setupOf, tableStateOf } from './seating.ts';
import { shownOf } from './shown.ts';
import { isSameDaily, type PracticeSetup, type PracticeSpec } from './spec.ts';
import { canTakeBack, hasMoved, takenBack } from './take-back.ts';

export interface HostDeps {
  readonly games: Catalogue;
  think(botRequest: BotRequest): Promise<Move>;
  tell(news: HostNews): void;
  report(error: unknown): void;
}

/** A table with a match on it. */
interface Seated {
  readonly game: Game;
  readonly table: Table;
  readonly store: SavingStore;
}

const ANSWERS = answersWith(encodeEvents);

/** The commands that mean something to a person alone, besides `start` for a rematch. */
const IN_MATCH: readonly Command['type'][] = ['contribute', 'pause', 'lastRound'];
const IN_LOBBY: readonly Command['type'][] = ['contribute', 'chooseGame', 'addBot', 'setLevel', 'remove'];

const clock: Clock = {
  now: () => performance.now(),
  date: Date.now,
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

function recordOf({ header, steps }: SavedMatch, result: Result): string {
  return JSON.stringify(seal({ ...header, steps, ending: { how: 'played', result } }));
}

function resultAt({ table }: Seated): Result | undefined {
  return table.match?.position.result;
}

function isUnderWay(seated: Seated): boolean {
  return !resultAt(seated) && hasMoved(seated.store.saved);
}

/**
 * Runs a `Table` for one person and their bots. The saved match is the truth: a reload, a take-back and a rematch each
 * wake a new table from one, so nothing of what was undone is left in a bot's memory.
 */
export class PracticeHost implements HostApi {
  readonly #deps: HostDeps;
  readonly #timing = { awayMs: Infinity, botPaceMs: 0 };
  #slot = new Slot('');
  #table!: Table;
  /** Not set in a lobby. */
  #seated: Seated | undefined;
  #resumedId = '';
  #isSaved = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(deps: HostDeps) {
    this.#deps = deps;
  }

  async open({ slot, spec, keepsMatch, botPaceMs }: Opening): Promise<void> {
    this.#timing.botPaceMs = botPaceMs;
    this.#slot = new Slot(slot);
    const stored = await this.#slot.read();
    if (!spec) return this.#resume(await this.#wakeStored(stored));
    const kept = keepsMatch && (await this.#worthKeeping(stored, spec));
    if (kept) return this.#resume(kept);
    const game = await this.#gameFor(spec);
    return this.#replace(game, deal(game, spec, 1), { fresh: true });
  }

  async openLobby(setup: PracticeSetup): Promise<void> {
    const game = await this.#gameFor(setup);
    const state = lobbyOf(game, setup, randomHex(32));
    const deps = this.#tableDeps(game, this.#deps.think);
    this.#show(await Table.wake(deps, new MemoryStore(state), state), { fresh: true });
  }

  request(type: RequestType, payload: object): Promise<unknown> {
    return this.#inQueue(async () => {
      if (type === 'move') return this.#table.move(PERSON, payload as Intent);
      if (type === 'command') return this.#perform(payload as Command);
      // Nobody is notified, so it does not matter whether the page is hidden.
      if (type === 'look') return undefined;
      const query = payload as Query;
      return ANSWERS[query.type](this.#table, { tokenHash: PERSON, before: query.before });
    });
  }

  takeBack(match: number): Promise<void> {
    return this.#inQueue(async () => {
      const { game, store } = this.#seated ?? {};
      if (!game || match !== store?.saved.number || !canTakeBack(store.saved)) throw new Refusal('stale');
      await this.close();
      await this.#replace(game, takenBack(game, store.saved), { fresh: true });
    });
  }

  record(id: string): Promise<string> {
    return this.#inQueue(async () => {
      const seated = this.#seated;
      const result = seated && resultAt(seated);
      if (!result || id !== seated.store.saved.id) throw new Refusal('no-such-replay');
      return recordOf(seated.store.saved, result);
    });
  }

  discard(): Promise<void> {
    return this.#inQueue(async () => {
      await this.close();
      await this.#slot.clear().catch(this.#deps.report);
    });
  }

  async setBotPace(ms: number): Promise<void> {
    this.#timing.botPaceMs = ms;
  }

  /** Stops the bots. Resolves once no write is under way. */
  async close(): Promise<void> {
    await this.#table?.close();
  }

  #inQueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #gameFor({ game: id, rulesVersion }: PracticeSetup): Promise<Game> {
    const game = await this.#deps.games.load(id, rulesVersion);
    if (!game) throw new Refusal('unknown-game');
    return game;
  }

  async #wakeStored(stored: unknown): Promise<Seated> {
    if (stored === undefined) throw new Refusal('no-practice');
    const saved = readSavedMatch(stored);
    const { games } = this.#deps;
    await games.load(saved.header.game);
    try {
      return await this.#wake(gameOf(games.loaded, saved.header), saved);
    } catch (error) {
      throw error instanceof RecordFault || error instanceof Refusal
        ? new Refusal('practice-damaged')
        : error;
    }
  }

  async #worthKeeping(stored: unknown, spec: PracticeSpec): Promise<Seated | undefined> {
    const seated = await this.#wakeStored(stored).catch((error: unknown) => {
      if (error instanceof Refusal && error.code !== 'practice-newer') return undefined;
      throw error;
    });
    if (!seated || isUnderWay(seated) || isSameDaily(seated.store.saved, spec)) return seated;
    await seated.table.close();
    return undefined;
  }

  #resume(seated: Seated): void {
    this.#seated = seated;
    this.#resumedId = seated.store.saved.id;
    this.#isSaved = true;
    this.#show(seated.table, { fresh: true });
  }

  async #perform(command: Command): Promise<unknown> {
    const seated = this.#seated;
    if ((seated ? IN_MATCH : IN_LOBBY).includes(command.type)) return perform(this.#table, PERSON, command);
    if (!seated || command.type !== 'start') throw new Refusal('bad-request', { field: 'type' });
    if (!resultAt(seated)) throw new Refusal('match-in-play');
    const { game, store } = seated;
    const rematch = deal(game, { ...setupOf(game, store.saved), tag: undefined }, store.saved.number + 1);
    await this.close();
    return this.#replace(game, rematch, { fresh: false });
  }

  /** The slot is written only once the match is known to replay. */
  async #replace(game: Game, saved: SavedMatch, how: { readonly fresh: boolean }): Promise<void> {
    const seated = await this.#wake(game, saved);
    await this.#save(saved, resultAt(seated));
    this.#seated = seated;
    this.#show(seated.table, how);
  }

  /** Its bots wait until it is shown. */
  async #wake(game: Game, saved: SavedMatch): Promise<Seated> {
    const [state, script] = [tableStateOf(game, saved), new Script()];
    const store = new SavingStore(state, saved, (next, result) => this.#save(next, result));
    const think = async (request: BotRequest): Promise<Move> =>
      script.next(game, store.saved, request.knowledge.view) ?? this.#deps.think(request);
    return { game, store, table: await Table.wake(this.#tableDeps(game, think), store, state) };
  }

  #tableDeps(game: Game, think: TableDeps['think']): TableDeps {
    const [timing, secret] = [this.#timing, (): string => randomHex(32)];
    return {
      games: [game],
      clock,
      timing,
      secret,
      nextSlice: () => undefined,
      think,
      report: this.#deps.report,
    };
  }

  async #save(saved: SavedMatch, result: Result | undefined): Promise<void> {
    try {
      this.#isSaved = await this.#slot.write(saved, result && recordOf(saved, result));
    } catch (error) {
      void this.close();
      this.#deps.tell({ ended: 'other-tab' });
      throw error;
    }
  }

  #show(table: Table, { fresh }: { readonly fresh: boolean }): void {
    this.#table = table;
    table.count(PERSON, 1);
    let isFirst = true;
    table.setAudience({
      changed: () => {
        const facts = this.#seated && this.#factsOf(this.#seated);
        this.#deps.tell({ ...shownOf(table), fresh: fresh && isFirst, facts });
        isFirst = false;
      },
      heard() {},
    });
  }

  #factsOf(seated: Seated): PracticeFacts {
    const { saved } = seated.store;
    return {
      id: saved.id,
      setup: setupOf(seated.game, saved),
      canTakeBack: canTakeBack(saved),
      tookBack: saved.tookBack,
      isUnderWay: isUnderWay(seated),
      isResumed: saved.id === this.#resumedId,
      isSaved: this.#isSaved,
    };
  }
}
