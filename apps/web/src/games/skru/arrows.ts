import type { Art, Point, Rect, Size } from '@facedown/renderer';
import { around, clamp, COLOURS, inset, middleOf, overlaps } from '../../board/kit.ts';

/** By the seat that swapped, so that an arrow keeps its colour for its lap. */
const INKS = ['#9be4ff', '#ffb3de', '#c4f58a', '#ffffff', '#d3b8ff', '#ffb98a', '#8af5e0', '#fff08a'];
const SAMPLES = 24;
const BOW_STEP = 8;

/** A point of the curve between two others. A positive `bow` lifts the middle of one that runs left to right. */
function along(start: Point, end: Point, bow: number, part: number): Point {
  const [across, down] = [end.x - start.x, end.y - start.y];
  const lift = (4 * bow * part * (1 - part)) / Math.hypot(across, down);
  return { x: start.x + across * part + down * lift, y: start.y + down * part - across * lift };
}

/** The gentlest bow, to either side, that keeps on the stage and clear of the piles. Failing that, it crosses them. */
export function bowBetween(start: Point, end: Point, piles: readonly Rect[], stage: Size): number {
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const gentle = Math.min(length / 8, 40);
  const isClear = (bow: number) =>
    Array.from({ length: SAMPLES }, (_, step) => along(start, end, bow, (step + 0.5) / SAMPLES)).every(
      (point) => {
        const dot = around(point, { width: 10, height: 10 });
        return (
          overlaps(dot, inset({ x: 0, y: 0, ...stage }, 10)) && !piles.some((pile) => overlaps(dot, pile))
        );
      },
    );
  for (let bow = gentle; bow < length * 0.7; bow += BOW_STEP) {
    const clear = [bow, -bow].find(isClear);
    if (clear) return clear;
  }
  return gentle;
}

/** Which ends of an arrow have a head. */
type Heads = 'left' | 'right' | 'both';

function arrowArt(colour: string, weight: number, bow: number, heads: Heads): Art {
  return {
    key: `arrow ${colour} ${weight} ${bow} ${heads}`,
    bleed: Math.ceil(4 * weight),
    paint(pen, { width, height }) {
      const y = bow > 0 ? height : 0;
      const path = new Path2D(`M0 ${y}Q${width / 2} ${y - 2 * bow} ${width} ${y}`);
      const lean = Math.atan2(4 * bow, width);
      for (const barb of [lean - 0.55, lean + 0.55]) {
        const [across, up] = [3.4 * weight * Math.cos(barb), 3.4 * weight * Math.sin(barb)];
        if (heads !== 'right') path.addPath(new Path2D(`M0 ${y}l${across} ${-up}`));
        if (heads !== 'left') path.addPath(new Path2D(`M${width} ${y}l${-across} ${-up}`));
      }
      pen.lineCap = pen.lineJoin = 'round';
      for (const [stroke, thickness] of [
        [`${COLOURS.night}b0`, weight + 2],
        [colour, weight],
      ] as const) {
        pen.strokeStyle = stroke;
        pen.lineWidth = thickness;
        pen.stroke(path);
      }
    },
  };
}

/** The place and art of a bowed arrow between the middles of two cards. A swap's has two heads, and a gift's one. */
export function arrowBetween(
  from: Rect,
  to: Rect,
  { seat, isGift }: { readonly seat: number; readonly isGift: boolean },
  piles: readonly Rect[],
  stage: Size,
) {
  const [first, second] = [middleOf(from), middleOf(to)];
  const [start, end] = first.x <= second.x ? [first, second] : [second, first];
  const tip = end === second ? 'right' : 'left';
  const bow = Math.round(bowBetween(start, end, piles, stage));
  const width = Math.round(Math.hypot(end.x - start.x, end.y - start.y));
  return {
    ...around(along(start, end, bow / 2, 0.5), { width, height: Math.abs(bow) }),
    angle: Math.atan2(end.y - start.y, end.x - start.x),
    art: arrowArt(
      INKS[seat] ?? COLOURS.gold,
      clamp(3, Math.min(from.width, to.width) / 14, 7),
      bow,
      isGift ? tip : 'both',
    ),
    sheer: true,
  };
}
