import { RemoteTable } from '@facedown/client/remote-table';
import type { Catalogue } from '@facedown/engine';
import type { Opening } from './messages.ts';
import type { FinishedPractice, PracticeSetup } from './spec.ts';
import { ThreadTransport, type HostThread } from './thread-transport.ts';

/** A lobby on this device, in which to choose opponents and rules. */
export function lobbyOver(thread: HostThread, games: Catalogue, setup: PracticeSetup): Promise<RemoteTable> {
  const transport = new ThreadTransport(thread, (host) => host.call('openLobby', setup));
  return RemoteTable.open('', games, (listener) => transport.heardBy(listener));
}

/** A `TableClient` for a table on this device. `start` deals a rematch, and `table.match` goes up with each take-back. */
export class PracticeTable extends RemoteTable {
  readonly #transport: ThreadTransport;

  private constructor(games: Catalogue, transport: ThreadTransport) {
    super('', games, (listener) => transport.heardBy(listener));
    this.#transport = transport;
  }

  /** Rejects with a `Refusal`, such as `no-practice`, `practice-damaged` or `practice-newer`. */
  static async over(thread: HostThread, games: Catalogue, opening: Opening): Promise<PracticeTable> {
    const table = new PracticeTable(games, new ThreadTransport(thread, (host) => host.call('open', opening)));
    await table.connect();
    return table;
  }

  /** The match's, and once it is over its record's. */
  get id(): string {
    return this.#transport.facts.id;
  }

  /** Without the deal, the given steps and the script, which the player may not see. */
  get spec(): PracticeSetup {
    return this.#transport.facts.setup;
  }

  get canTakeBack(): boolean {
    return this.#transport.facts.canTakeBack;
  }

  /** Once true, it stays so for this match. */
  get tookBack(): boolean {
    return this.#transport.facts.tookBack;
  }

  /** It is not over, and the player has made a move in it. */
  get isUnderWay(): boolean {
    return this.#transport.facts.isUnderWay;
  }

  /** It was found in the slot, and not dealt on opening or since. */
  get isResumed(): boolean {
    return this.#transport.facts.isResumed;
  }

  /** False while the match lasts only as long as this tab, because storage is blocked or full. */
  get isSaved(): boolean {
    return this.#transport.facts.isSaved;
  }

  get finished(): FinishedPractice | undefined {
    const { id, spec: setup, seat, result, tookBack } = this;
    if (!result || seat === undefined) return undefined;
    return { id, setup, seat, result, tookBack, isShortened: this.table.shortened };
  }

  /** Goes back to the start of the player's latest turn. */
  takeBack(): Promise<void> {
    return this.#transport.host.call('takeBack', this.table.match);
  }

  /** As JSON. Refused until the match is over. */
  record(id = this.id): Promise<string> {
    return this.#transport.host.call('record', id);
  }

  /** Deletes the match from the device, and closes the table. */
  async discard(): Promise<void> {
    await this.#transport.host.call('discard');
    await this.close('discarded');
  }

  override close(reason?: string): Promise<void> {
    return this.#transport.close(reason);
  }

  setBotPace(ms: number): Promise<void> {
    return this.#transport.host.call('setBotPace', ms);
  }

  /**
   * Calls the listener each time that a match ends, and at once if it has ended already: a reload may have come between
   * the last move and the call. Returns a function that stops listening.
   */
  onEnd(listener: (finished: FinishedPractice) => void): () => void {
    let toldOf: number | undefined;
    const review = (): void => {
      const { finished } = this;
      if (!finished || toldOf === this.table.match) return;
      toldOf = this.table.match;
      listener(finished);
    };
    review();
    return this.onChange(review);
  }
}
