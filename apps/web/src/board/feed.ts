import type { Frame, Recall } from '@facedown/client';
import { allSeats, type Game, type GameTypes } from '@facedown/engine';

export type { Frame, Recall };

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

/** Where a board's frames come from: a live table, or a replay. No frame is skipped. */
export interface Feed<K extends GameTypes = GameTypes> {
  current(): Frame<K>;
  subscribe(listener: (frame: Frame<K>) => void): () => void;
  readonly recall?: () => Promise<Recall<readonly K['event'][]>>;
}

/** Whoever is in a seat. */
export interface Occupant {
  readonly name: string;
  /** A small number that stays with a person all evening. It picks their avatar. */
  readonly look: number;
  readonly bot: boolean;
  /** Not connected, at a table that expects them to be. */
  readonly away: boolean;
  /** A bot is playing for this person, who is away or has left. */
  readonly covered: boolean;
  /** When a bot will start to, on the scale of `performance.now()`. Not set if none will. */
  readonly coverAt?: number;
}
