import { eventsFor, gameOf, RecordFault, Refusal, seal, viewOf } from '@facedown/engine';
import type { Catalogue, Ending, Game, Move } from '@facedown/engine';
import { decodeTableView, encodeEvents, encodeTableView } from '@facedown/protocol';
import type { Command, Intent, Query, RequestType } from '@facedown/protocol';
import { answersWith, perform, Table, tableViewOf, type BotRequest, type Clock } from '@facedown/table';
import { Slot } from './device.ts';
import type { HostApi, HostNews, Opening } from './messages.ts';
import { personSeat, readSavedMatch, type SavedMatch } from './saved-match.ts';
import { SavingStore } from './saving-store.ts';
import { Script } from './script.ts';
import { deal, PERSON, randomHex, setupOf, tableStateOf } from './seating.ts';
import type { PracticeSpec } from './spec.ts';
import { canTakeBack, takenBack } from './take-back.ts';

export interface HostDeps {
  readonly games: Catalogue;
  think(botRequest: BotRequest): Promise<Move>;
  tell(news: HostNews): void;
  report(error: unknown): void;
}

const ANSWERS = answersWith(encodeEvents);

/** The commands that mean something to a person alone, besides `start`. */
const COMMANDS: readonly Command['type'][] = ['contribute', 'pause', 'lastRound'];

const clock: Clock = {
  now: () => performance.now(),
  date: Date.now,
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

function recordOf({ header, steps }: SavedMatch, ending: Ending): string {
  return JSON.stringify(seal({ ...header, steps, ending }));
}

/**
 * Runs a `Table` for one person and their bots. The saved match is the truth: a reload, a take-back and a rematch each
 * wake a new table from one, so nothing of what was undone is left in a bot's memory.
 */
export class PracticeHost implements HostApi {
  readonly #deps: HostDeps;
  readonly #timing = { awayMs: Infinity, botPaceMs: 0 };
  #slot!: Slot;
  #game!: Game;
  #store!: SavingStore;
  #table!: Table;
  #isSaved = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(deps: HostDeps) {
    this.#deps = deps;
  }

  async open({ slot, spec, botPaceMs }: Opening): Promise<void> {
    this.#timing.botPaceMs = botPaceMs;
    this.#slot = new Slot(slot);
    const stored = await this.#slot.read();
    return spec ? this.#begin(spec) : this.#resume(stored);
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
      if (match !== this.#store.saved.number || !canTakeBack(this.#store.saved)) throw new Refusal('stale');
      await this.#table.close();
      await this.#replace(takenBack(this.#game, this.#store.saved), { fresh: true });
    });
  }

  record(id: string): Promise<string> {
    return this.#inQueue(async () => {
      const { saved } = this.#store;
      const result = this.#table.match?.position.result;
      if (id !== saved.id || !result) throw new Refusal('no-such-replay');
      return recordOf(saved, { how: 'played', result });
    });
  }

  async setBotPace(ms: number): Promise<void> {
    this.#timing.botPaceMs = ms;
  }

  /** Stops the bots. */
  async close(): Promise<void> {
    await this.#table?.close();
  }

  #inQueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #begin(spec: PracticeSpec): Promise<void> {
    const game = await this.#deps.games.load(spec.game, spec.rulesVersion);
    if (!game) throw new Refusal('unknown-game');
    this.#game = game;
    await this.#replace(deal(game, spec, 1), { fresh: true });
  }

  async #resume(stored: unknown): Promise<void> {
    if (stored === undefined) throw new Refusal('no-practice');
    const saved = readSavedMatch(stored);
    const { games } = this.#deps;
    await games.load(saved.header.game);
    try {
      this.#game = gameOf(games.loaded, saved.header);
      this.#isSaved = true;
      this.#show(await this.#wake(saved), { fresh: true });
    } catch (error) {
      throw error instanceof RecordFault || error instanceof Refusal ? new Refusal('practice-damaged') : error;
    }
  }

  async #perform(command: Command): Promise<unknown> {
    if (COMMANDS.includes(command.type)) return perform(this.#table, PERSON, command);
    if (command.type !== 'start') throw new Refusal('bad-request', { field: 'type' });
    if (!this.#table.match?.position.result) throw new Refusal('match-in-play');
    const { saved } = this.#store;
    const rematch = deal(this.#game, { ...setupOf(this.#game, saved), tag: undefined }, saved.number + 1);
    await this.#table.close();
    return this.#replace(rematch, { fresh: false });
  }

  /** The slot is written only once the match is known to replay. */
  async #replace(saved: SavedMatch, how: { readonly fresh: boolean }): Promise<void> {
    const table = await this.#wake(saved);
    const result = table.match?.position.result;
    await this.#save(saved, result && { how: 'played', result });
    this.#show(table, how);
  }

  /** Its bots wait until it is shown. */
  async #wake(saved: SavedMatch): Promise<Table> {
    const [game, script] = [this.#game, new Script()];
    const state = tableStateOf(game, saved);
    const store = new SavingStore(state, saved, (next, ending) => this.#save(next, ending));
    const think = async (request: BotRequest): Promise<Move> =>
      script.next(game, store.saved, request.knowledge.view) ?? this.#deps.think(request);
    const { report } = this.#deps;
    const secret = (): string => randomHex(32);
    return Table.wake(
      { games: [game], clock, timing: this.#timing, secret, nextSlice: () => undefined, think, report },
      store,
      state,
    );
  }

  async #save(saved: SavedMatch, ending: Ending | undefined): Promise<void> {
    try {
      this.#isSaved = await this.#slot.write(saved, ending && recordOf(saved, ending));
    } catch (error) {
      void this.close();
      this.#deps.tell({ ended: 'other-tab' });
      throw error;
    }
  }

  #show(table: Table, { fresh }: { readonly fresh: boolean }): void {
    this.#table = table;
    this.#store = table.store as SavingStore;
    table.count(PERSON, 1);
    let isFirst = true;
    table.setAudience({
      changed: () => {
        this.#tell(fresh && isFirst);
        isFirst = false;
      },
      heard() {},
    });
  }

  /** The page is told what a server would send to the person's seat, and no more. */
  #tell(fresh: boolean): void {
    const { match, state } = this.#table;
    if (!match) return;
    const { saved } = this.#store;
    const seat = personSeat(saved);
    const { position, game } = match;
    this.#deps.tell({
      fresh,
      welcome: { member: seat, watchKey: '', replays: state.replays, now: clock.now() },
      table: decodeTableView(encodeTableView(tableViewOf(this.#table))),
      step: position.step,
      view: viewOf(game, position.state, seat),
      events: eventsFor(position.events, seat),
      waiting: position.waiting,
      facts: {
        id: saved.id,
        setup: setupOf(game, saved),
        canTakeBack: canTakeBack(saved),
        tookBack: saved.tookBack,
        isSaved: this.#isSaved,
      },
    });
  }
}
