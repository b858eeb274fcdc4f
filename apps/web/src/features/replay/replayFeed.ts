import { at, eventsFor, recordedOptions, replay, viewOf, type Game, type Position } from '@facedown/engine';
import type { Viewpoint } from '@facedown/protocol';
import { signal } from '@preact/signals';
import { exposedAt, type Feed, type Frame, type Recall } from '../../board/feed.ts';
import type { FinishedMatch } from '../../features/review/review.ts';

/** The same match with the memory aid on, where the game has one, so that a seat's view shows all that it has seen. */
function withMemoryAid({ game, record, positions }: FinishedMatch): readonly Position[] {
  if (game.allowsHints(recordedOptions(game, record))) return positions;
  return [...replay(game, { ...record, options: { ...record.options, memoryAid: true } }, record.steps)];
}

/** A finished match as a feed that can be wound to any step and seen from anywhere. */
export class ReplayFeed implements Feed {
  readonly step = signal(0);
  readonly viewpoint = signal<Viewpoint>('all');
  readonly last: number;
  readonly #game: Game;
  readonly #positions: readonly Position[];
  readonly #match: FinishedMatch;
  #aided: readonly Position[] | undefined;
  readonly #listeners = new Set<(frame: Frame) => void>();
  #frame: Frame;

  constructor(match: FinishedMatch) {
    const { game, positions } = match;
    this.#game = game;
    this.#positions = positions;
    this.#match = match;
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

  /** The steps of this round that led here, for the list of latest moves after a jump. */
  readonly recall = async (): Promise<Recall> => {
    const [game, now, viewpoint] = [this.#game, this.step.peek(), this.viewpoint.peek()];
    const seat = typeof viewpoint === 'number' ? viewpoint : undefined;
    const roundAt = (step: number): number =>
      game.progress(game.shared(at(this.#positions, step).state)).round;
    const round = roundAt(now);
    let first = now;
    while (first > 0 && roundAt(first - 1) === round) first--;
    const steps = this.#positions.slice(first, now + 1);
    return {
      steps: steps.map(({ step, events }) => ({ step, events: eventsFor(events, seat) })),
      isWhole: true,
    };
  };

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
    const seat = typeof viewpoint === 'number' ? viewpoint : undefined;
    const positions = seat === undefined ? this.#positions : (this.#aided ??= withMemoryAid(this.#match));
    const { state, events, step, waiting, result } = at(positions, this.step.peek());
    return {
      match: 0,
      step,
      view: viewOf(game, state, seat),
      events: heard ? eventsFor(events, seat) : [],
      waiting,
      result,
      exposed: viewpoint === 'all' ? exposedAt(game, state, this.#match.record.names.length) : undefined,
    };
  }
}
