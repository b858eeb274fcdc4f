import {
  apply,
  at,
  chanceOf,
  matchSeed,
  replay,
  type Chance,
  type Game,
  type MatchHeader,
  type Position,
  type Seat,
  type Step,
} from '@facedown/engine';
import type { World } from './ports.ts';
import { RecentSteps } from './recent-steps.ts';

/** The match on a table. It keeps only its latest position and recent events: the steps are in the store. */
export class LiveMatch {
  readonly id: string;
  readonly game: Game;
  readonly header: MatchHeader;
  readonly seed: string;
  readonly recent: RecentSteps;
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

  private constructor(id: string, game: Game, header: MatchHeader) {
    this.id = id;
    this.game = game;
    this.header = header;
    this.seed = matchSeed(header.shuffle);
    this.recent = new RecentSteps(game);
    this.#chance = chanceOf(this.seed);
    this.#since = header.names.map(() => 0);
  }

  /** Throws a `RecordFault` if the steps cannot be replayed. */
  static async replayed(
    { id, game, header, steps }: { id: string; game: Game; header: MatchHeader; steps: readonly Step[] },
    world: Pick<World, 'nextSlice'>,
  ): Promise<LiveMatch> {
    const match = new LiveMatch(id, game, header);
    for (const position of replay(game, header, steps)) {
      match.#reach(position, steps[position.step - 1]);
      await world.nextSlice();
    }
    match.#show();
    return match;
  }

  /** The step of a seat's last move or latest prompt. An intent from before it is stale. */
  since(seat: Seat): number {
    return at(this.#since, seat);
  }

  /** Where a step would lead. Nothing changes until `adopt`, which follows the write. */
  after(step: Step): Position {
    return apply(this.game, this.position, step, this.#chance);
  }

  adopt(step: Step, position: Position): void {
    this.#reach(position, step);
    this.#show();
  }

  #show(): void {
    const { game, position } = this;
    this.shared = game.shared(position.state);
    this.between = game.progress(this.shared).between;
    const turnId = this.between ? 'between' : (game.turnId?.(position.state) ?? '');
    if (turnId !== this.#turnId) this.turn = position.step;
    this.#turnId = turnId;
  }

  #reach(position: Position, step: Step | undefined): void {
    if (step) {
      if (step.by === 'host') this.isShortened = true;
      else this.#since[step.seat] = position.step;
      for (const seat of position.waiting) {
        if (!this.position.waiting.includes(seat)) this.turn = this.#since[seat] = position.step;
      }
    }
    this.recent.add(position, step);
    this.position = position;
  }
}
