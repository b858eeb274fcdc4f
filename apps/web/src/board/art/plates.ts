import type { Art, Rect } from '@facedown/renderer';
import { portrait } from '../../parts/portrait.ts';
import { isolate } from '../../words/grammar.ts';
import type { Sitter } from '../feed.ts';
import { around, middleOf } from '../geometry.ts';
import { COLOURS, fillRound, stamp, write, type Pen } from './pen.ts';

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
}

/** Avatar, name and figure in one line. */
export function plateArt(sitter: Sitter, { active, figure = '' }: Plate): Art {
  return {
    key: `plate ${JSON.stringify([sitter, active, figure])}`,
    paint(pen, { width, height }) {
      const size = Math.max(13, height * 0.62);
      fillRound(pen, { x: 0, y: 0, width, height }, height / 2, active ? COLOURS.gold : '#071c20d8');
      paintAvatar(pen, sitter, height / 2, height / 2, height - 2);
      write(pen, figure, width - height * 0.3, height / 2, {
        size: size * 1.1,
        colour: active ? COLOURS.ink : COLOURS.gold,
        weight: 800,
        align: 'right',
      });
      const taken = figure ? pen.measureText(figure).width + 3 : 0;
      write(pen, isolate(sitter.name), height * 1.12, height / 2, {
        size,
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
  good: [COLOURS.good, COLOURS.ink],
} as const;

/** A few words or a number, filling the height of their piece. */
export function tagArt(text: string, tone: keyof typeof TONES = 'dark'): Art {
  return {
    key: `tag ${tone} ${text}`,
    bleed: 4,
    paint(pen, { width, height }) {
      const [fill, colour] = TONES[tone];
      fillRound(pen, { x: 0, y: 0, width, height }, height / 2, fill);
      write(pen, isolate(text), width / 2, height / 2, { size: height * 0.76, colour, maxWidth: width - 4 });
    },
  };
}

/** The place and art of an arrow between the middles of two pieces, with a head at each end. */
export function arrowBetween(from: Rect, to: Rect, colour: string = COLOURS.gold) {
  const [start, end] = [middleOf(from), middleOf(to)];
  const width = Math.max(24, Math.round(Math.hypot(end.x - start.x, end.y - start.y)));
  const art: Art = {
    key: `arrow ${colour}`,
    bleed: 4,
    paint(pen) {
      const path = new Path2D(`M9 0L0 7l9 7M0 7H${width}m-9-7l9 7-9 7`);
      pen.lineCap = pen.lineJoin = 'round';
      for (const [stroke, thickness] of [
        [COLOURS.night, 6],
        [colour, 3],
      ] as const) {
        pen.strokeStyle = stroke;
        pen.lineWidth = thickness;
        pen.stroke(path);
      }
    },
  };
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  return {
    ...around(middle, { width, height: 14 }),
    angle: Math.atan2(end.y - start.y, end.x - start.x),
    art,
    sheer: true,
  };
}
