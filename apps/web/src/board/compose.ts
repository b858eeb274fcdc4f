import type { Kinds, Seat } from '@facedown/engine';
import type { Piece, Size } from '@facedown/renderer';
import { spoken } from '../words/locale.ts';
import { clothArt, SCRIM, trayArt } from './art/cloth.ts';
import { tagArt } from './art/plates.ts';
import type { Front, Spot, Table } from './front.ts';
import { around, boundsOf, inset, middleOf, zoomOf } from './geometry.ts';
import { BOARD_WORDS } from './words.ts';

/** The id of the backdrop that closes a close-up. */
export const BACKDROP = 'close-up-backdrop';

/** The cloth, the front's scene, and over them the close-up of a seat if one is open. */
export function compose<K extends Kinds, Local>(
  front: Front<K, Local>,
  table: Table<K, Local>,
  size: Size,
  enlarged?: Seat,
): Spot<K, Local>[] {
  const whole = { x: 0, y: 0, ...size };
  const scene = [{ id: 'cloth', ...whole, art: clothArt(front.cloth) }, ...front.scene(table, size)];
  if (enlarged === undefined) return scene;

  const zoom = zoomOf(size);
  const area = around(middleOf(whole), {
    width: Math.min(size.width - 44, 440 * zoom),
    height: Math.min(size.height - 52, 400 * zoom),
  });
  const closeUp = front.closeUp(table, enlarged, area);
  const tray = inset(closeUp.length > 0 ? boundsOf(closeUp) : area, -12);
  const cross = around({ x: tray.x + tray.width - 6, y: tray.y + 2 }, { width: 28, height: 28 });
  return [
    ...scene.map(({ id, x, y, width, height, angle, art, face }: Spot<K, Local>) => ({
      id,
      x,
      y,
      width,
      height,
      angle,
      art,
      face,
    })),
    { id: BACKDROP, ...whole, art: SCRIM, label: spoken(BOARD_WORDS).closeUp, tap: {} },
    { id: 'close-up-tray', ...tray, art: trayArt(front.cloth) },
    { id: 'close-up-cross', ...cross, art: tagArt('×', 'gold') },
    ...closeUp,
  ];
}

/** A spot as the renderer takes it. `chosen` is the id of one that is awaiting confirmation, or is hinted at. */
export function pieceOf<K extends Kinds>(spot: Spot<K>, table: Table<K>, chosen?: string): Piece {
  const { tap, drops = {} } = spot;
  return {
    ...spot,
    tappable: tap !== undefined,
    targets: Object.entries(drops).flatMap(([id, { move }]) => (!move || table.allows(move) ? [id] : [])),
    lit: spot.lit ?? (tap?.move !== undefined && table.allows(tap.move)),
    selected: spot.selected || spot.id === chosen,
  };
}
