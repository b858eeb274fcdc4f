import type { TableClient } from '@facedown/client';
import type { Viewpoint } from '@facedown/protocol';
import type { ReplayFeed } from '../replay/replayFeed.ts';

/** The least time between two seeks. A held key or a dragged slider then uses under half of a member's commands. */
export const SEEK_GAP_MS = 125;

type Remote = Pick<TableClient, 'table' | 'command' | 'onChange'>;

/** Keeps a replay's feed where the table has it. Whoever has the controls moves it at once, and the table follows. */
export class Follower {
  readonly #remote: Remote;
  readonly #feed: ReplayFeed;
  readonly #match: number;
  readonly #seatCount: number;
  /** While set, the feed is ahead of the table, and must not be pulled back by the answers to earlier seeks. */
  #isSending = false;
  #hasMoved = false;

  constructor(remote: Remote, feed: ReplayFeed, { match, seatCount }: { match: number; seatCount: number }) {
    this.#remote = remote;
    this.#feed = feed;
    this.#match = match;
    this.#seatCount = seatCount;
    this.#follow();
  }

  /** Returns a function that stops. */
  start(): () => void {
    this.#follow();
    return this.#remote.onChange(() => this.#follow());
  }

  /**
   * Of the seeks that are made while one is on its way, only the last is sent. On a refusal the feed goes back to the
   * table's place, and one of them rejects.
   */
  async seek(step: number, viewpoint?: Viewpoint): Promise<void> {
    const feed = this.#feed;
    const before = feed.current();
    feed.seek(step, viewpoint);
    this.#hasMoved ||= feed.current() !== before;
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      while (this.#hasMoved && this.#isShown()) {
        this.#hasMoved = false;
        const place = { match: this.#match, step: feed.step.peek(), viewpoint: feed.viewpoint.peek() };
        const gap = new Promise((resolve) => setTimeout(resolve, SEEK_GAP_MS));
        await this.#remote.command({ type: 'seekReplay', ...place });
        await gap;
      }
    } catch (error) {
      if (this.#isShown()) throw error;
    } finally {
      this.#isSending = false;
      this.#hasMoved = false;
      this.#follow();
    }
  }

  #isShown(): boolean {
    return this.#remote.table.sharedReplay?.match === this.#match;
  }

  #follow(): void {
    const shown = this.#remote.table.sharedReplay;
    if (this.#isSending || shown?.match !== this.#match) return;
    const { step, viewpoint } = shown;
    this.#feed.seek(step, typeof viewpoint === 'number' && viewpoint >= this.#seatCount ? 'all' : viewpoint);
  }
}
