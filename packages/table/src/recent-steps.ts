import {
  eventsFor,
  READY,
  type Game,
  type GameEvent,
  type Mover,
  type Position,
  type Seat,
  type Step,
} from '@facedown/engine';
import { TABLE_LIMITS } from './limits.ts';

export interface RecalledStep<Events = readonly GameEvent[]> {
  readonly step: number;
  readonly events: Events;
  /** Set if the move was made for the viewer's seat, and not by a person. */
  readonly by?: Exclude<Mover, 'person'>;
}

/** What has happened since a viewer's last turn, oldest first. It starts with that turn's last move. */
export interface Recall<Events = readonly GameEvent[]> {
  readonly steps: readonly RecalledStep<Events>[];
  /** False if older steps belong in it, and are no longer kept. */
  readonly isWhole: boolean;
  /** At a relaxed table, the match's latest score screen, which may not have waited for the viewer. */
  readonly scores?: ScoreScreen;
}

/** What everybody was shown between two rounds, spectators included. */
export interface ScoreScreen {
  readonly step: number;
  readonly shared: object;
}

/** A viewer who has a seat. */
export interface Recaller {
  readonly seat: Seat;
  /** The seat has a turn that is not over. */
  readonly isToPlay: boolean;
  /** The first step whose private events are theirs to know. */
  readonly heldFrom: number;
}

/** The seat and the mover are null for the first deal, a Ready and the host's step. */
type Kept = readonly [step: number, seat: Seat | null, by: Mover | null, events: readonly GameEvent[]];

/** The events of a match's latest steps. It holds no seat's view, so nothing that only one showed can be told again. */
export class RecentSteps {
  /** A relaxed table keeps more steps, and the last score screen. */
  isRelaxed = false;
  scores: ScoreScreen | undefined;
  readonly #game: Game;
  /** Each is a `Kept` as JSON without its brackets, which takes less memory than its objects. */
  readonly kept: string[] = [];

  constructor(game: Game) {
    this.#game = game;
  }

  /** Call with the position that a Ready is made in. Only the first of a round is kept. */
  noteScores({ step, state }: Position): void {
    if (!this.isRelaxed) return;
    const shared = this.#game.shared(state);
    const roundOf = (view: object): number => this.#game.progress(view).round;
    if (!this.scores || roundOf(this.scores.shared) !== roundOf(shared)) this.scores = { step, shared };
  }

  add({ step, events }: Position, made: Step | undefined): void {
    const move = made && made.by !== 'host' && made.move.type !== READY.type ? made : undefined;
    const mover = move ? `${move.seat},"${move.by}"` : 'null,null';
    // `join` makes one flat string. `JSON.stringify` leaves one in pieces, which take more memory.
    this.kept.push([step, mover, JSON.stringify(events)].join());
    const most = this.isRelaxed ? TABLE_LIMITS.relaxedSteps : TABLE_LIMITS.recentSteps;
    while (this.kept.length > most) this.kept.shift();
  }

  /** A viewer with no seat gets all the steps, with their public events. */
  recall(viewer: Recaller | undefined): Recall {
    const all = this.kept.map((text) => JSON.parse(`[${text}]`) as Kept);
    const isOwn = ([, seat, by]: Kept): boolean => by === 'person' && seat === viewer?.seat;
    const lastTurn = all.findLastIndex((kept, index) => {
      const next = all[index + 1];
      return isOwn(kept) && (next ? !isOwn(next) : !viewer?.isToPlay);
    });
    const steps = all.slice(Math.max(lastTurn, 0)).map(([step, seat, by, events]) => ({
      step,
      events: eventsFor(events, viewer && step >= viewer.heldFrom ? viewer.seat : undefined).map((event) =>
        this.#lasting(event),
      ),
      ...(by && by !== 'person' && seat === viewer?.seat && { by }),
    }));
    const isWhole = lastTurn >= 0 || steps[0]?.step === 0;
    return { steps, isWhole, ...(this.scores && { scores: this.scores }) };
  }

  #lasting(event: GameEvent): GameEvent {
    const fields = Object.entries(event).filter(([field]) => !this.#game.fleetingFields?.includes(field));
    return { ...Object.fromEntries(fields), type: event.type };
  }
}
