import { eventsFor, viewOf, type Game, type Position, type Seat } from '@facedown/engine';
import { signal } from '@preact/signals';
import { exposedAt, type Feed, type Frame } from '../../board/feed.ts';

export type Viewpoint = Seat | 'spectator' | 'all';

/** A finished match as a feed that can be wound to any step and seen from anywhere. */
export class ReplayFeed implements Feed {
  readonly step = signal(0);
  readonly viewpoint = signal<Viewpoint>('all');
  readonly last: number;
  readonly #game: Game;
  readonly #positions: readonly Position[];
  readonly #seatCount: number;
  readonly #listeners = new Set<(frame: Frame) => void>();
  #frame: Frame;

  constructor(game: Game, positions: readonly Position[], seatCount: number) {
    this.#game = game;
    this.#positions = positions;
    this.#seatCount = seatCount;
    this.last = positions.length - 1;
    this.#frame = this.#frameNow({ heard: false });
  }

  current(): Frame {
    return this.#frame;
  }

  subscribe(listener: (frame: Frame) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Only a single step forward has events, so only that is animated. */
  seek(wanted: number, viewpoint = this.viewpoint.peek()): void {
    const step = Math.min(Math.max(wanted, 0), this.last);
    const sameView = viewpoint === this.viewpoint.peek();
    if (sameView && step === this.step.peek()) return;
    const heard = sameView && step === this.step.peek() + 1;
    this.step.value = step;
    this.viewpoint.value = viewpoint;
    this.#frame = this.#frameNow({ heard });
    for (const listener of this.#listeners) listener(this.#frame);
  }

  #frameNow({ heard }: { heard: boolean }): Frame {
    const [game, viewpoint] = [this.#game, this.viewpoint.peek()];
    const { state, events, step, waiting, result } = this.#positions[this.step.peek()] as Position;
    const seat = typeof viewpoint === 'number' ? viewpoint : undefined;
    return {
      match: 0,
      step,
      view: viewOf(game, state, seat),
      events: heard ? eventsFor(events, seat) : [],
      waiting,
      result,
      exposed: viewpoint === 'all' ? exposedAt(game, state, this.#seatCount) : undefined,
    };
  }
}
