import type { GameTypes, Seat } from '@facedown/engine';
import type { Piece } from '@facedown/renderer';
import { spoken } from '../shared/words/locale.ts';
import { clothArt, SCRIM, trayArt } from './art/cloth.ts';
import { tagArt } from './art/plates.ts';
import type { GameUi, InteractivePiece, BoardContext } from './gameUi.ts';
import { around, boundsOf, inset, middleOf, zoomOf, type Surface } from './layout/geometry.ts';

/** The id of the backdrop that closes a close-up. */
export const BACKDROP = 'close-up-backdrop';

/** The cloth, the game's scene, and over them the close-up of a seat if one is open. */
export function compose<K extends GameTypes, Local>(
  ui: GameUi<K, Local>,
  table: BoardContext<K, Local>,
  size: Surface,
  enlarged?: Seat,
): InteractivePiece<K, Local>[] {
  const whole = { x: 0, y: 0, width: size.width, height: size.height };
  const scene = [{ id: 'cloth', ...whole, art: clothArt(ui.cloth) }, ...ui.scene(table, size)];
  if (enlarged === undefined) return scene;

  const zoom = zoomOf(size);
  const area = around(middleOf(whole), {
    width: Math.min(size.width - 28, 440 * zoom),
    height: Math.min(size.height - 28, 400 * zoom),
  });
  const closeUp = ui.closeUp(table, enlarged, area, size.target);
  const tray = inset(closeUp.length > 0 ? boundsOf(closeUp) : area, -12);
  const corner = { x: Math.min(tray.x + tray.width - 6, size.width - 14), y: Math.max(tray.y + 2, 14) };
  const cross = around(corner, { width: 28, height: 28 });
  return [
    ...scene.map(({ id, x, y, width, height, angle, art, face }: InteractivePiece<K, Local>) => ({
      id,
      x,
      y,
      width,
      height,
      angle,
      art,
      face,
    })),
    { id: BACKDROP, ...whole, art: SCRIM, label: spoken('board').closeUp, tap: {} },
    { id: 'close-up-tray', ...tray, art: trayArt(ui.cloth) },
    ...closeUp,
    { id: 'close-up-cross', ...cross, art: tagArt('×', 'gold'), sheer: true },
  ];
}

/** A piece as the renderer takes it. `chosen` is the id of one that is awaiting confirmation, or is hinted at. */
export function pieceOf<K extends GameTypes>(
  piece: InteractivePiece<K>,
  table: BoardContext<K>,
  chosen?: string,
): Piece {
  const { tap, drops = {} } = piece;
  return {
    ...piece,
    tappable: tap !== undefined,
    targets: Object.entries(drops).flatMap(([id, { move }]) => (!move || table.allows(move) ? [id] : [])),
    lit: piece.lit ?? (tap?.move !== undefined && table.allows(tap.move)),
    selected: piece.selected || piece.id === chosen,
  };
}
