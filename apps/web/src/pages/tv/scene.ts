// A game's scene, made to be read from across a room.
import type { GameTypes } from '@facedown/engine';
import type { Art, Motion, Rect, Size } from '@facedown/renderer';
import { forDistance, LARGE_TEXT } from '../../board/art/text.ts';
import type { BoardContext, GameUi, InteractivePiece } from '../../board/gameUi.ts';
import { TARGET, type Surface } from '../../board/layout/geometry.ts';
import { loadUi } from '../../games/index.ts';

/** The least size of any text, on a screen of 1920 x 1080. */
const LEAST_TEXT = 28;
/** A game lays itself out for large mode, and is then enlarged so much. */
export const ENLARGEMENT = LEAST_TEXT / LARGE_TEXT;
/** The part of that screen that the cards have. */
export const CARDS_AREA: Size = { width: 1540, height: 854 };

const SURFACE: Surface = {
  width: CARDS_AREA.width / ENLARGEMENT,
  height: CARDS_AREA.height / ENLARGEMENT,
  target: TARGET,
  isDistant: true,
};

function enlargedRect({ x, y, width, height }: Rect, factor: number): Rect {
  // Whole pixels keep a texture sharp.
  const [left, top] = [Math.round(x * factor), Math.round(y * factor)];
  const [right, bottom] = [Math.round((x + width) * factor), Math.round((y + height) * factor)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** `size` is its piece's own. A texture's is rounded, and an art must not choose otherwise because of that. */
function enlargedArt(art: Art | undefined, factor: number, size?: Size): Art | undefined {
  return (
    art && {
      ...art,
      key: `${art.key} times ${factor} ${size?.width} ${size?.height}`,
      bleed: Math.ceil((art.bleed ?? 0) * factor),
      paint(pen, { width, height }) {
        pen.scale(factor, factor);
        // Letters that are fitted to the pixels of their small size are unevenly spaced once enlarged.
        pen.textRendering = 'geometricPrecision';
        forDistance(() => art.paint(pen, size ?? { width: width / factor, height: height / factor }));
      },
    }
  );
}

/** The pieces in the screen's own pixels, with nothing to tap or drag. */
export function enlargedScene<K extends GameTypes, Local>(
  ui: GameUi<K, Local>,
  table: BoardContext<K, Local>,
  factor: number,
): InteractivePiece<K, Local>[] {
  return ui.scene(table, SURFACE).map((piece) => {
    const { id, face, label, angle, marked, sheer, index, width, height } = piece;
    return {
      id,
      face,
      label,
      angle,
      marked,
      sheer,
      ...enlargedRect(piece, factor),
      index: index && enlargedRect(index, factor),
      art: enlargedArt(piece.art, factor, { width, height }),
    };
  });
}

export function enlargedMotion(motion: Motion, factor: number): Motion {
  return {
    ...motion,
    startsAs: enlargedArt(motion.startsAs, factor),
    ghost: enlargedArt(motion.ghost, factor),
  };
}

/** A game's UI, with its scene for a television if it has one. */
export async function loadTelevisionUi(game: string): Promise<GameUi | undefined> {
  const ui = await loadUi(game);
  return ui && { ...ui, ...(await ui.loadTelevision?.()) };
}
