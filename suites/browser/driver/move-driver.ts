import type { GameTypes, Position, SeatView } from '@facedown/engine';
import type { Input } from './input.ts';

/** A move that is about to be made, or being considered. */
export interface Play<K extends GameTypes> {
  readonly move: K['move'];
  /** The mover's view, before the move. */
  readonly view: SeatView<K>;
  readonly after: Position<K>;
}

/** How one game's moves are named and made through the interface. */
export interface MoveDriver<K extends GameTypes = GameTypes> {
  /** The kinds of move that this is, in words. */
  kinds(play: Play<K>): string[];
  /** Allowed moves that the game's own list leaves out. */
  moreMoves?(view: SeatView<K>): K['move'][];
  /** If a drag can make the move: the id prefixes of the piece to drag and of its target. */
  drag?(move: K['move'], view: SeatView<K>): readonly [from: string, to: string] | undefined;
  /** Makes the move with taps or keys. Never called for Ready, which is the same in every game. */
  make(input: Input, move: K['move'], view: SeatView<K>): Promise<void>;
}
