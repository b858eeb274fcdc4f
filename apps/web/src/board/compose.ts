import type { Kinds, Seat } from '@facedown/engine';
import type { Piece } from '@facedown/renderer';
import { spoken } from '../words/locale.ts';
import { clothArt, SCRIM, trayArt } from './art/cloth.ts';
import { tagArt } from './art/plates.ts';
import type { Front, Spot, Table } from './front.ts';
import { around, boundsOf, inset, middleOf, zoomOf, type Surface } from './geometry.ts';
import { BOARD_WORDS } from './words.ts';

/** The id of the backdrop that closes a close-up. */
export const BACKDROP = 'close-up-backdrop';

/** The cloth, the front's scene, and over them the close-up of a seat if one is open. */
export function compose<K extends Kinds, Local>(
  front: Front<K, Local>,
  table: Table<K, Local>,
  size: Surface,
  enlarged?: Seat,
): Spot<K, Local>[] {
  const whole = { x: 0, y: 0, width: size.width, height: size.height };
  const scene = [{ id: 'cloth', ...whole, art: clothArt(front.cloth) }, ...front.scene(table, size)];
  if (enlarged === undefined) return scene;

  const zoom = zoomOf(size);
  const area = around(middleOf(whole), {
    width: Math.min(size.width - 28, 440 * zoom),
    height: Math.min(size.height - 28, 400 * zoom),
  });
  const closeUp = front.closeUp(table, enlarged, area, size.target);
  const tray = inset(closeUp.length > 0 ? boundsOf(closeUp) : area, -12);
  const corner = { x: Math.min(tray.x + tray.width - 6, size.width - 14), y: Math.max(tray.y + 2, 14) };
  const cross = around(corner, { width: 28, height: 28 });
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
    ...closeUp,
    { id: 'close-up-cross', ...cross, art: tagArt('×', 'gold'), sheer: true },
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
