import type { Art, Rect } from '@facedown/renderer';
import { portrait } from '../../parts/portrait.ts';
import { isolate } from '../../words/grammar.ts';
import type { Sitter } from '../feed.ts';
import { around, clamp, middleOf } from '../geometry.ts';
import { COLOURS, fillRound, fontOf, stamp, write, type Pen } from './pen.ts';

const LARGE_TEXT = 20;
const PAUSE = 'M22 15h20v70H22zM58 15h20v70H58z';

export function paintAvatar(pen: Pen, sitter: Sitter, x: number, y: number, size: number): void {
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / 40, size / 40);
  for (const { path, fill } of portrait(sitter.look, { bot: sitter.bot || sitter.covered })) {
    pen.fillStyle = fill;
    pen.fill(new Path2D(path));
  }
  if (sitter.away && !sitter.covered) {
    fillRound(pen, { x: 0, y: 0, width: 40, height: 40 }, 20, '#0a1f24c0');
    stamp(pen, PAUSE, 20, 20, 22, COLOURS.text);
  }
  pen.restore();
}

export interface Plate {
  /** The table is waiting for this seat. */
  readonly active: boolean;
  /** One short figure at the end: a score, or a count of cards. */
  readonly figure?: string;
  readonly large: boolean;
  /** Without a figure, it is no longer than its name, and lies in the middle of its piece. */
  readonly snug?: boolean;
}

/** Avatar, name and figure in one line. */
export function plateArt(sitter: Sitter, { active, large, snug, figure = '' }: Plate): Art {
  return {
    key: `plate ${JSON.stringify([sitter, active, large, snug, figure])}`,
    paint(pen, { width: room, height }) {
      const usual = Math.max(13, height * 0.62);
      const size = large ? Math.max(usual, LARGE_TEXT) : usual;
      pen.font = fontOf(600, size, sitter.name);
      const width =
        snug && !figure ? Math.min(room, pen.measureText(sitter.name).width + height * 1.7) : room;
      pen.translate((room - width) / 2, 0);
      fillRound(pen, { x: 0, y: 0, width, height }, height / 2, active ? COLOURS.gold : '#071c20d8');
      paintAvatar(pen, sitter, height / 2, height / 2, height - 2);
      write(pen, figure, width - height * 0.3, height / 2, {
        size: Math.max(width > 110 ? size : 0, usual * 1.1),
        colour: active ? COLOURS.ink : COLOURS.gold,
        weight: 800,
        align: 'right',
      });
      const taken = figure ? pen.measureText(figure).width + 3 : 0;
      write(pen, isolate(sitter.name), height * 1.12, height / 2, {
        size,
        least: 13,
        colour: active ? COLOURS.ink : COLOURS.text,
        weight: 600,
        align: 'left',
        maxWidth: width - height * 1.42 - taken,
      });
    },
  };
}

const TONES = {
  plain: ['#00000000', COLOURS.text],
  dark: ['#071c20d8', COLOURS.text],
  gold: [COLOURS.gold, COLOURS.ink],
  good: ['#071c20d8', COLOURS.good],
} as const;

/** A few words or a number, filling the height of their piece. */
export function tagArt(text: string, tone: keyof typeof TONES = 'dark', { large = false } = {}): Art {
  return {
    key: `tag ${tone} ${large} ${text}`,
    bleed: 4,
    paint(pen, { width, height }) {
      const [fill, colour] = TONES[tone];
      fillRound(pen, { x: 0, y: 0, width, height }, height / 2, fill);
      write(pen, isolate(text), width / 2, height / 2, {
        size: Math.max(height * 0.76, large ? LARGE_TEXT : 0),
        least: 11,
        colour,
        maxWidth: width - 4,
      });
    },
  };
}

/** The place and art of a bowed arrow between the middles of two pieces, with a head at each end. */
export function arrowBetween(from: Rect, to: Rect, colour: string = COLOURS.gold) {
  // Drawn from left to right it bows upward, clear of the piles.
  const [first, second] = [middleOf(from), middleOf(to)];
  const [start, end] = first.x <= second.x ? [first, second] : [second, first];
  const width = Math.max(24, Math.round(Math.hypot(end.x - start.x, end.y - start.y)));
  const weight = clamp(3, Math.min(from.width, to.width) / 14, 7);
  const bow = Math.min(width / 8, 40);
  const art: Art = {
    key: `arrow ${colour} ${weight}`,
    bleed: 6,
    paint(pen, { height }) {
      const y = height / 2;
      const path = new Path2D(`M0 ${y}Q${width / 2} ${y - 2 * bow} ${width} ${y}`);
      const lean = Math.atan2(4 * bow, width);
      for (const barb of [lean - 0.55, lean + 0.55]) {
        const [across, up] = [3.4 * weight * Math.cos(barb), 3.4 * weight * Math.sin(barb)];
        path.addPath(new Path2D(`M0 ${y}l${across} ${-up}M${width} ${y}l${-across} ${-up}`));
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
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  return {
    ...around(middle, { width, height: 2 * Math.ceil(Math.max(bow, 3 * weight) + weight) }),
    angle: Math.atan2(end.y - start.y, end.x - start.x),
    art,
    sheer: true,
  };
}
