import { at, type Seat } from '@facedown/engine';
import type { Rect, Size } from '@facedown/renderer';
import {
  around,
  captionHeight,
  cutLeft,
  cutTop,
  formOf,
  gridForm,
  LARGE_TEXT,
  leastPlate,
  middleOf,
  pilesForm,
  pilesIn,
  seating,
  zoomOf,
  type Form,
  type Seating,
  type Surface,
} from '../../board/kit.ts';

const FULL_HAND = 14;
const GAP = 5;
/** A name and its counts share a line that is this many times as long as it is high. */
export const LONG_LINE = 9;

export interface OwnPlace {
  /** The contract, and later the groups. */
  readonly seat: Rect;
  readonly hand: Rect;
  /** The won cards and the sort button. */
  readonly tools: Rect;
}

export interface Layout extends Seating {
  readonly zoom: number;
  readonly target: number;
  readonly isDistant?: boolean;
  readonly mine: OwnPlace | undefined;
  readonly stock: Rect;
  readonly discard: Rect;
  /** The height of a name plate. */
  readonly line: number;
  /** The height of the words under the piles. */
  readonly caption: number;
  /** The size of the contract's words. */
  readonly text: number;
}

interface Plan {
  readonly seatCount: number;
  readonly viewer: Seat | undefined;
  readonly large: boolean;
  /** The most cards that the viewer's hand can come to in this turn. */
  readonly held: number;
  /** The viewer has laid down. Groups need less height than a contract's words. */
  readonly down: boolean;
  /** The most groups that one seat has, and the most cards in them. */
  readonly groups: number;
  readonly laid: number;
  /** Every hand and contract is face up, as in a replay. */
  readonly exposed: boolean;
}

/** The contract and the hand, end to end along an axis. */
interface Pair extends Form {
  readonly axis: keyof Size;
  readonly strip: Form;
}

function pair(axis: keyof Size, strip: Form, hand: Form): Pair {
  const sizeAt = (end: 'least' | 'most') => ({
    width: Math.max(strip[end].width, hand[end].width),
    height: Math.max(strip[end].height, hand[end].height),
    [axis]: strip[end][axis] + GAP + hand[end][axis],
  });
  return { least: sizeAt('least'), most: sizeAt('most'), axis, strip, worth: axis === 'width' ? 0.85 : 1 };
}

function ownIn(area: Rect, { axis, strip, least, most }: Pair, tools: number): OwnPlace {
  const growth = (area[axis] - least[axis]) / (most[axis] - least[axis]);
  const cut = axis === 'width' ? cutLeft : cutTop;
  const length = strip.least[axis] + growth * (strip.most[axis] - strip.least[axis]);
  const [first, rest] = cut(area, Math.floor(length));
  const band = around(middleOf(first), {
    ...first,
    width: Math.floor(Math.min(first.width, strip.most.width)),
  });
  const [seat, side] = cutLeft(band, band.width - tools - GAP);
  return { seat, tools: cutLeft(side, GAP)[1], hand: cut(rest, GAP)[1] };
}

export function layOut(surface: Surface, plan: Plan): Layout {
  const { seatCount, viewer, large, held, down, groups, laid, exposed } = plan;
  const [{ target }, zoom] = [surface, zoomOf(surface)];
  const plate = leastPlate(plan);
  const tall = surface.isDistant && seatCount <= 4 && !exposed ? 23 : 19;
  const line = Math.round(Math.max(plate.height + 1, tall * zoom ** (viewer === undefined ? 0.95 : 0.85)));
  const caption = captionHeight(surface, plan);
  const text = Math.round(Math.max(large ? LARGE_TEXT : 15, 13 * zoom));
  const tools = Math.round(target * zoom ** 0.7);

  const count = held <= FULL_HAND / 2 ? FULL_HAND / 2 : FULL_HAND;
  const card = formOf([target + 1, Math.max(target, large ? 40 : 38) + 1], [56, 76], zoom);
  const crowding = Math.sqrt(Math.max(1, Math.ceil(laid / 8) / 2));
  // The contract has a heading, some lines of words and a picture.
  const ownWith = (lines: number) => {
    const words = down ? tools + 4 : Math.round(text * (1.3 + lines)) + 10;
    const above = formOf([240 + tools, words + 22], [480 * crowding, down ? 88 : 108], zoom);
    const beside = down
      ? formOf([130 + tools, words + 22], [290 * crowding, 120], zoom)
      : formOf([196 + tools, words + 44], [290, 140], zoom);
    return (count < FULL_HAND ? [1] : [2, 1]).flatMap((rows) => {
      const hand = gridForm(count / rows, rows, card, formOf([0, 0], [0, 0], 1));
      return [pair('height', above, hand), pair('width', beside, hand)];
    });
  };

  // At the least, groups are chips in rows, and a hand that is face up takes one row or two.
  const chips = (across: number) => Math.max(1, Math.ceil(groups / across)) * (large ? 22 : 19) + 8;
  const most = zoom * (viewer === undefined ? 1.2 : 1) * crowding;
  const other = exposed
    ? [
        formOf([174, 2 * line + 112], [260, 200], most),
        formOf([Math.max(250, LONG_LINE * line + 16), line + 72], [380, 140], most),
      ]
    : [
        formOf([Math.max(104, plate.width + 8), 2 * line + chips(3)], [230, 160], most),
        formOf([LONG_LINE * line + 6 * zoom, line + chips(5) + 2], [370, 125], most),
      ];
  const needs = { own: ownWith(2), other, centre: [pilesForm(surface, 2, 1, caption, 62)] };
  const tight = {
    ...needs,
    own: ownWith(1),
    other: exposed ? other : [...other, formOf([188, 2 * line + chips(7)], [230, 160], most)],
  };
  const table = seating(surface, seatCount, viewer, needs, tight);
  const { centre } = table;
  const [stock = centre, discard = centre] = pilesIn(centre, 2, 1, caption, target);
  const mine =
    table.own && ownIn(table.own, at((table.needsIndex === 0 ? needs : tight).own, table.forms.own), tools);
  return { ...table, isDistant: surface.isDistant, zoom, target, line, caption, text, mine, stock, discard };
}
