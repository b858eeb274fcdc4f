import type { GameTypes, Position, SeatView } from '@facedown/engine';
import type { Hands } from './hands.ts';

/** A move that is about to be made, or being considered. */
export interface Play<K extends GameTypes> {
  readonly move: K['move'];
  /** The mover's, before the move. */
  readonly view: SeatView<K>;
  readonly after: Position<K>;
}

/** What the suite knows of one game's moves. */
export interface Drill<K extends GameTypes = GameTypes> {
  /** The kinds of move that this is, in words. */
  kinds(play: Play<K>): string[];
  /** Allowed moves that the game's own list leaves out. */
  moreMoves?(view: SeatView<K>): K['move'][];
  /** The pieces between which one drag makes the move, if one does, each by how its id begins. */
  drag?(move: K['move'], view: SeatView<K>): readonly [from: string, to: string] | undefined;
  /** Makes the move with taps or keys. Ready is the board's, and is not asked for. */
  make(hands: Hands, move: K['move'], view: SeatView<K>): Promise<void>;
}
