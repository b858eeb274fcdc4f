export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** In CSS pixels from the top left of the stage. */
export interface Rect extends Point, Size {}

/** A picture, painted once for each size and then kept as a texture. */
export interface Art {
  /** Two arts with one key must paint the same picture. */
  readonly key: string;
  /** How far it paints beyond its piece, for a shadow or a glow. */
  readonly bleed?: number;
  /** Has no fine detail, so it need not be painted at the screen's full density. */
  readonly soft?: boolean;
  paint(pen: CanvasRenderingContext2D, size: Size): void;
}

export interface Piece extends Rect {
  /** A piece that keeps its id from one scene to the next glides to its new place. */
  readonly id: string;
  readonly art?: Art;
  /** What a card shows. When this changes, the card is seen to turn over. */
  readonly face?: string;
  /** Its name for a screen reader. A piece without one is decoration and has no button in the accessible layer. */
  readonly label?: string;
  /** In radians, about its middle. Taps ignore it. */
  readonly angle?: number;
  readonly tappable?: boolean;
  /** Where it can be tapped, if that is not simply where it is. */
  readonly hit?: Rect;
  /** The ids of the pieces that it can be dragged to. */
  readonly targets?: readonly string[];
  /** Pieces of one group, such as a long hand, share one stop of the Tab key. Arrows move among them. */
  readonly group?: string;
  /** Worth tapping now. */
  readonly lit?: boolean;
  readonly selected?: boolean;
  /** Touched by the last move. */
  readonly marked?: boolean;
}

/** Later pieces lie on earlier ones. */
export interface Scene extends Size {
  readonly pieces: readonly Piece[];
}

/** A card's flight from one piece to another, which comparing two scenes cannot show. */
export interface Motion {
  /** A piece of the old scene, or failing that of the new one. */
  readonly from: string;
  /** The piece of the new scene that flies in. */
  readonly to: string;
  /** What it shows as it sets off. It turns over on the way. */
  readonly startsAs?: Art;
  /** Flies in place of `to`, which stays put, and vanishes into it: a card that joins a closed hand. */
  readonly ghost?: Art;
  /** Whatever lay in its place is gone at once, as in a new deal, and not covered as it lands. */
  readonly ontoCloth?: boolean;
  /** In milliseconds. */
  readonly delay?: number;
  /** In milliseconds, for a card that players must follow by eye. */
  readonly duration?: number;
}

/**
 * The start of a move that is not yet confirmed. A copy of a piece sets off and waits in the air, and the scene stays
 * as it is. A `Motion` from the same piece later carries on from there. Without one, the copy goes back.
 */
export interface EarlyMotion {
  readonly from: string;
  /** The piece that it waits over. Without this, it is lifted where it lies. */
  readonly to?: string;
  /** Sets off in place of `from`, which stays put: the top card of a pile. */
  readonly ghost?: Art;
  /** It begins to turn over. */
  readonly turns?: boolean;
  readonly delay?: number;
}

export interface Transition {
  readonly motions?: readonly Motion[];
  /** These last for as long as each transition has this same list. */
  readonly early?: readonly EarlyMotion[];
  /** Multiplies every duration. At 0 the scene jumps to its end. */
  readonly pace: number;
}

/** Pointer and keyboard both come down to these. */
export interface Gestures {
  tap(id: string): void;
  drop(id: string, target: string): void;
}
