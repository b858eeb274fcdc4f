import { at, type Seat } from '@facedown/engine';
import type { Art, Point, Size } from '@facedown/renderer';
import { portrait } from '../../shared/ui/portrait.ts';
import { isolate } from '../../shared/words/grammar.ts';
import type { Occupant } from '../feed.ts';
import { shortName } from '../layout/names.ts';
import { COLOURS, fillRound, stamp, type Pen } from './pen.ts';
import { markOfSide } from './sides.ts';
import { fits, widthOf, write, type Lettering } from './text.ts';

const PAUSE = 'M22 15h20v70H22zM58 15h20v70H58z';

export function paintAvatar(pen: Pen, occupant: Occupant, x: number, y: number, size: number): void {
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / 40, size / 40);
  for (const { path, fill } of portrait(occupant.look, { bot: occupant.bot || occupant.covered })) {
    pen.fillStyle = fill;
    pen.fill(new Path2D(path));
  }
  if (occupant.away && !occupant.covered) {
    fillRound(pen, { x: 0, y: 0, width: 40, height: 40 }, 20, '#0a1f24c0');
    stamp(pen, PAUSE, 20, 20, 22, COLOURS.text);
  }
  pen.restore();
}

/** Outlined, so that it shows on a gold plate too. */
function paintSide(pen: Pen, side: number, x: number, y: number, size: number): void {
  const { path, colour } = markOfSide(side);
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / 100, size / 100);
  pen.lineJoin = 'round';
  pen.lineWidth = 22;
  pen.strokeStyle = COLOURS.night;
  pen.stroke(new Path2D(path));
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
  pen.restore();
}

export interface Plate {
  /** The table is waiting for this seat. */
  readonly active: boolean;
  /** One short figure at the end: a score, or a count of cards. */
  readonly figure?: string;
  /** Without a figure, it is no longer than its name, and lies in the middle of its piece. */
  readonly snug?: boolean;
  /** In teams, its shape is drawn after the avatar. */
  readonly side?: number;
}

/** The least size of a name plate. */
export function leastPlate({ large }: { readonly large: boolean }): Size {
  return large ? { width: 98, height: 22 } : { width: 76, height: 18 };
}

/** A seat's name. However it is shortened, it differs from the others. */
export function writeName(
  pen: Pen,
  occupants: readonly Occupant[],
  seat: Seat,
  { x, y }: Point,
  style: Omit<Lettering, 'least' | 'weight'>,
): void {
  const lettering = { ...style, size: Math.max(13, style.size), least: 13, weight: 600 };
  const names = occupants.map(({ name }) => name);
  const name = shortName(names, seat, (text) => fits(pen, text, lettering));
  write(pen, isolate(name), x, y, { ...lettering, whole: true });
}

/** Avatar, name and figure in one line. */
export function plateArt(
  occupants: readonly Occupant[],
  seat: Seat,
  { active, snug, side, figure = '' }: Plate,
): Art {
  return {
    key: `plate ${JSON.stringify([occupants, seat, active, snug, side, figure])}`,
    bleed: 3,
    paint(pen, { width: room, height }) {
      const occupant = at(occupants, seat);
      const size = Math.max(13, height * 0.62);
      // Where a figure leaves the name little room, the side's shape lies on the avatar's corner.
      const isTight = figure !== '' && room < height * 6.2;
      const markWidth = side === undefined || isTight ? 0 : height * 0.76;
      const width =
        snug && !figure
          ? Math.min(room, widthOf(pen, occupant.name, size, 600) + height * 1.7 + markWidth)
          : room;
      pen.translate((room - width) / 2, 0);
      fillRound(pen, { x: 0, y: 0, width, height }, height / 2, active ? COLOURS.gold : '#071c20d8');
      paintAvatar(pen, occupant, height / 2, height / 2, height - 2);
      if (side !== undefined && isTight) paintSide(pen, side, height * 0.2, height * 0.74, height * 0.56);
      else if (side !== undefined) paintSide(pen, side, height * 1.35, height / 2, height * 0.58);
      const end = width - height / 4;
      const taken = Math.min(width * 0.34, figure ? widthOf(pen, figure, size * 1.1, 800) : 0);
      write(pen, figure, end, height / 2, {
        size: size * 1.1,
        colour: active ? COLOURS.ink : COLOURS.gold,
        weight: 800,
        align: 'right',
        maxWidth: taken,
        whole: true,
      });
      const start = { x: height + markWidth + 2, y: height / 2 };
      writeName(pen, occupants, seat, start, {
        size,
        colour: active ? COLOURS.ink : COLOURS.text,
        align: 'left',
        maxWidth: end - start.x - (figure ? taken + 3 : 0),
      });
    },
  };
}

const TONES = {
  dark: ['#071c20d8', COLOURS.text],
  gold: [COLOURS.gold, COLOURS.ink],
  good: ['#071c20d8', COLOURS.good],
} as const;

/** A few words or a number, filling the height of their piece. */
export function tagArt(text: string, tone: keyof typeof TONES): Art {
  return {
    key: `tag ${tone} ${text}`,
    bleed: 4,
    paint(pen, { width, height }) {
      const [fill, colour] = TONES[tone];
      fillRound(pen, { x: 0, y: 0, width, height }, height / 2, fill);
      write(pen, isolate(text), width / 2, height / 2, {
        size: height * 0.76,
        least: 11,
        colour,
        maxWidth: width - 4,
      });
    },
  };
}
