import { allSeats, at, type GameTypes, type Seat } from '@facedown/engine';
import type { Art, Rect } from '@facedown/renderer';
import { spoken } from '../../shared/words/locale.ts';
import { COLOURS, fillRound, stamp, strokeRound } from '../art/pen.ts';
import { write } from '../art/text.ts';
import type { InteractivePiece, BoardContext } from '../gameUi.ts';
import { inset } from './geometry.ts';
import type { Seating } from './seating.ts';

const ONWARD = 'M4 38h52V12l42 38-42 38V62H4z';

function pagerArt(hidden: number): Art {
  return {
    key: `pager ${hidden}`,
    paint(pen, { width, height }) {
      const button = inset({ x: 0, y: 0, width, height }, 0.5);
      fillRound(pen, button, 10, '#1d454e');
      strokeRound(pen, button, 10, '#ffffff60');
      write(pen, `+${hidden}`, width / 2, height * 0.32, { size: 17, colour: COLOURS.text });
      stamp(pen, ONWARD, width / 2, height * 0.74, 16, COLOURS.gold);
    },
  };
}

/** The seats in view: with the one that the viewer turned to, or else `wanted`, whoever is to move, or who moved last. */
export function pageOf<K extends GameTypes>(
  table: BoardContext<K>,
  { others, places }: Seating,
  wanted?: Seat,
): Seat[] {
  const moving = table.acting ? undefined : table.waiting.find((seat) => others.includes(seat));
  const order = others.indexOf(table.turnedTo ?? wanted ?? moving ?? -1);
  const first = order < 0 ? Infinity : order - (order % places.length);
  return others.slice(Math.min(first, others.length - places.length)).slice(0, places.length);
}

/** A seat's place. One that is out of view is laid out in the first. */
export function placeOf({ others, places, own }: Seating, page: readonly Seat[], seat: Seat): Rect {
  return own && !others.includes(seat) ? own : at(places, Math.max(0, page.indexOf(seat)));
}

/**
 * Every seat's pieces, and the button that turns the page. Of a seat that is out of view only the ids are kept, on that
 * button, so that its cards fly from there.
 */
export function seatedPieces<K extends GameTypes, Local>(
  table: BoardContext<K, Local>,
  layout: Seating,
  page: readonly Seat[],
  piecesOf: (seat: Seat, place: Rect) => readonly InteractivePiece<K, Local>[],
): InteractivePiece<K, Local>[] {
  const { others, pager } = layout;
  const hidden = others.filter((seat) => !page.includes(seat));
  let lit = false;
  const pieces = allSeats(table.occupants.length).flatMap((seat) => {
    const all = piecesOf(seat, placeOf(layout, page, seat));
    if (!pager || !hidden.includes(seat)) return all;
    lit ||= all.some((piece) => piece.lit);
    return all.map(({ id }) => ({ id, ...pager }));
  });
  if (!pager) return pieces;
  const next = at(others, (others.indexOf(at(page, page.length - 1)) + 1) % others.length);
  const label = spoken('board').morePlayers({ names: hidden.map(table.name) });
  return [
    ...pieces,
    { id: 'pager', ...pager, art: pagerArt(hidden.length), label, lit, tap: { turnTo: next } },
  ];
}
