import type { Seat } from '@facedown/engine';
import type { Rect } from '@facedown/renderer';
import {
  around,
  boundsOf,
  captionHeight,
  CARD_SHAPE,
  clamp,
  cutTop,
  formOf,
  inset,
  leastPlate,
  middleOf,
  noNarrower,
  pilesForm,
  pilesIn,
  seating,
  spread,
  spreadForms,
  zoomOf,
  type Seating,
  type Surface,
} from '../../board/kit.ts';

const DEALT = 4;
/** Players remember cards by where they lie, so a row is the same on the table as in a close-up up to this length. */
const ROW = 6;
/** A longer hand of the viewer's may be too small to pick from until a tap enlarges it. */
const LONG = 12;

export interface HandPlace {
  /** All the room that the seat has. */
  readonly area: Rect;
  readonly mat: Rect;
  readonly plate: Rect;
  readonly cards: readonly Rect[];
}

export interface Piles {
  readonly stock: Rect;
  readonly centre: Rect;
  /** The drawn card hovers over the stock, which leaves the middle room for larger cards. */
  readonly held: Rect;
  /** The height of the words under each pile. */
  readonly caption: number;
  /** Says when calls open, or that one was made. */
  readonly sign: Rect;
}

export interface Plan {
  /** How many slots each seat has. */
  readonly slots: readonly number[];
  readonly viewer: Seat | undefined;
  readonly large: boolean;
}

/** A name plate over a hand. */
export function handIn(area: Rect, slots: number, large: boolean, target: number): HandPlace {
  const lines = Math.ceil(slots / ROW);
  const least = leastPlate({ large }).height + 1;
  const plate = Math.round(Math.max(least, Math.min(area.height / (lines * 3 + 2), area.width / 9)));
  const gap = Math.floor(clamp(2, Math.min(area.width / 48, area.height / 20) / lines, 14));
  const [, below] = cutTop(inset(area, gap), plate + gap);
  const maxWidth = Math.max(target, below.width / DEALT);
  const cards = spread(below, slots, { gap, maxWidth, squat: 1.2, leastColumns: ROW, target });
  const hand = boundsOf(cards);
  const width = Math.min(below.width, plate * 6.5);
  const name = around({ x: middleOf(hand).x, y: hand.y - gap - plate / 2 }, { width, height: plate });
  return { area, mat: inset(boundsOf([name, hand]), -gap), plate: name, cards };
}

/** A card picked up to be read. It stays in its seat's area and over its slot, which its neighbours still tell. */
export function lifted(card: Rect, wanted: number, area: Rect): Rect {
  const height = Math.round(Math.min(wanted * CARD_SHAPE, area.height));
  const width = Math.round(height / CARD_SHAPE);
  if (card.width >= width) return card;
  return {
    x: clamp(area.x, Math.round(middleOf(card).x - width / 2), area.x + area.width - width),
    y: Math.min(card.y, area.y + area.height - height),
    width,
    height,
  };
}

export function layOut(surface: Surface, { slots, viewer, large }: Plan): Seating & { piles: Piles } {
  const [{ target }, zoom] = [surface, zoomOf(surface)];
  const caption = captionHeight(surface, { large });
  const signHeight = caption + 3;
  const foot = caption + signHeight + 4;
  const plate = leastPlate({ large });
  const frame = formOf([6, plate.height + 9], [8, 36], zoom);
  // Hands are counted in whole rows, so that the table keeps still as they grow.
  const formsOf = (count: number, least: readonly [number, number], most: number) => {
    const room = count <= DEALT ? DEALT : Math.ceil(count / ROW) * ROW;
    const widest = most * (DEALT / room) ** 0.4;
    return spreadForms(room, ROW, formOf(least, [widest, widest * 1.34], zoom), frame).map((form) =>
      noNarrower(plate.width + 14, form),
    );
  };
  const mine = slots[viewer ?? 0] ?? DEALT;
  const miniature = [18, 23] as const;
  const needs = {
    own: formsOf(mine, miniature, 88),
    centre: [noNarrower(surface.isDistant ? 240 : large ? 132 : 108, pilesForm(surface, 2, 1, foot, 80))],
    other: formsOf(
      Math.max(...slots.filter((_, seat) => seat !== viewer)),
      miniature,
      viewer === undefined ? 80 : 56,
    ),
  };
  const direct = { ...needs, own: formsOf(mine, [target + 2, Math.max(target, large ? 42 : 0) + 2], 88) };
  const table = seating(surface, slots.length, viewer, mine > LONG ? needs : direct, needs);

  const area = table.centre;
  const [stock = area, centre = area] = pilesIn(area, 2, 1, foot, target);
  const sign = around(
    { x: middleOf(area).x, y: stock.y + stock.height + foot - signHeight / 2 },
    { width: Math.min(area.width, signHeight * 8), height: signHeight },
  );
  const lift = clamp(0, stock.y - area.y, 9);
  const held = {
    x: stock.x - 6,
    y: stock.y - lift,
    width: stock.width + 6,
    height: stock.height + Math.max(0, lift - 1),
  };
  return { ...table, piles: { stock, centre, held, caption, sign } };
}
