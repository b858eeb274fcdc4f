import { allSeats, type Game, type GameTypes, type Result, type Seat, type View } from '@facedown/engine';

/** One step of a match as one viewer has it. */
export interface Frame<K extends GameTypes = GameTypes> {
  /** Differs from one match to the next. */
  readonly match: number;
  readonly step: number;
  readonly view: View<K>;
  /** What led here from the step before. Empty after a join, a reconnection or a jump in a replay. */
  readonly events: readonly K['event'][];
  /** False if the viewer missed the step, so that `events` is empty whatever happened. */
  readonly heard?: boolean;
  readonly waiting: readonly Seat[];
  readonly result: Result | undefined;
  /** Only in a replay with all cards up: for each seat, its own view and its cards. */
  readonly exposed?: readonly { readonly own: K['own']; readonly cards: readonly string[] }[];
}

export function exposedAt<K extends GameTypes>(
  game: Game<K>,
  state: K['state'],
  seatCount: number,
): Frame<K>['exposed'] {
  return allSeats(seatCount).map((seat) => ({
    own: game.own(state, seat),
    cards: game.exposed(state, seat),
  }));
}

/** The steps since the viewer's last turn, as the server tells them. `by` marks a move that was made for the viewer. */
export interface Recall<K extends GameTypes = GameTypes> {
  readonly steps: readonly (Pick<Frame<K>, 'step' | 'events'> & { readonly by?: 'bot' | 'clock' })[];
  readonly isWhole: boolean;
}

/** Where a board's frames come from: a live table, or a replay. No frame is skipped. */
export interface Feed<K extends GameTypes = GameTypes> {
  current(): Frame<K>;
  subscribe(listener: (frame: Frame<K>) => void): () => void;
  readonly recall?: () => Promise<Recall<K>>;
}

/** Whoever is in a seat. */
export interface Occupant {
  readonly name: string;
  /** A small number that stays with a person all evening. It picks their avatar. */
  readonly look: number;
  readonly bot: boolean;
  readonly away: boolean;
  /** A bot is playing for this person, who is away or has left. */
  readonly covered: boolean;
  /** When a bot will start to, on the scale of `performance.now()`. Not set if none will. */
  readonly coverAt?: number;
}
