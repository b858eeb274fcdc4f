import type { Card } from '@facedown/engine';
import type { Art } from '@facedown/renderer';
import {
  COLOURS,
  faceArt,
  fade,
  fillRound,
  legible,
  stamp,
  STAR,
  strokeRound,
  widthOf,
  write,
} from '../../../board/kit.ts';
import { ACCENT } from '../accent.ts';
import { BACK } from './cards.ts';
import { paintAt } from './groups.ts';

const TAKEN = 'M50 8l36 42H62v42H38V50H14z';
const SORT = 'M14 4h12v58h16L20 98-2 62h16zM52 12h48v14H52zM52 42h36v14H52zM52 72h22v14H52z';

/** What everybody knows of a seat: the cards in its hand, the discard that it last took, and its Thwart cards. */
export function countsArt(held: number, won: number | string, taken: Card | undefined): Art {
  return {
    key: `thwart counts ${held} ${won} ${taken}`,
    bleed: 3,
    paint(pen, { width, height }) {
      const lettering = { size: height * 0.88, weight: 800, align: 'left' } as const;
      const y = height / 2;
      paintAt(pen, BACK, { x: 2, y: 1, width: height * 0.66, height: height - 2 });
      write(pen, String(held), height * 0.66 + 5, y, { ...lettering, colour: COLOURS.text });
      const star = width - widthOf(pen, String(won), lettering.size, 800) - height * 0.45 - 4;
      stamp(pen, STAR, star, y, height * 0.72, COLOURS.gold);
      write(pen, String(won), star + height * 0.45, y, { ...lettering, colour: COLOURS.gold });
      const start = height * 0.66 + 7 + widthOf(pen, String(held), lettering.size, 800);
      const card = { width: height * 1.6, height };
      const spare = star - height * 0.45 - start - card.width;
      if (!taken || spare < 0) return;
      const arrow = spare > height * 0.6 ? height * 0.6 : 0;
      const x = start + (spare + arrow) / 2;
      stamp(pen, TAKEN, x - arrow / 2, y, arrow, COLOURS.muted);
      paintAt(pen, faceArt(taken), { x, y: 0, ...card });
    },
  };
}

/** A closed hand. */
export function fanArt(count: number): Art {
  return {
    key: `thwart fan ${count}`,
    bleed: 8,
    paint(pen, { width, height }) {
      const card = { width: height / 1.55, height: height * 0.9 };
      const stride = Math.min(card.width / 2.5, (width - card.width * 1.3) / Math.max(1, count - 1));
      for (let place = 0; place < count; place += 1) {
        const offset = place - (count - 1) / 2;
        pen.save();
        pen.translate(width / 2 + offset * stride, height * (0.47 + offset ** 2 / 480));
        pen.rotate(offset * 0.03);
        paintAt(pen, BACK, { x: -card.width / 2, y: -card.height / 2, ...card });
        pen.restore();
      }
    },
  };
}

export function sortArt(caption: string): Art {
  return {
    key: `thwart sort ${caption}`,
    paint(pen, { width, height }) {
      const button = { x: 0.5, y: 0.5, width: width - 1, height: height - 1 };
      fillRound(pen, button, width / 4, fade(pen, height, '#2a5862', '#1d454e'));
      strokeRound(pen, button, width / 4, '#ffffff40');
      const lettering = { size: height * 0.3, colour: COLOURS.text, maxWidth: width - 4 };
      if (lettering.size < legible(12))
        return stamp(pen, SORT, width / 2, height / 2, height * 0.58, COLOURS.text);
      stamp(pen, SORT, width / 2, height * 0.33, height * 0.34, COLOURS.text);
      write(pen, caption, width / 2, height * 0.73, lettering);
    },
  };
}

const BADGES = {
  counts: [ACCENT, '#fff', 'M8 54l14-14 18 18 40-40 14 14-54 54z'],
  fits: ['#13774a', '#fff', 'M40 8h20v32h32v20H60v32H40V60H8V40h32z'],
} as const;

/** A card that counts toward the contract, or that fits a group. The badge is printed on it, so it travels too. */
export function badged(card: Art, kind: keyof typeof BADGES): Art {
  return {
    ...card,
    key: `${card.key} ${kind}`,
    paint(pen, size) {
      const [fill, ink, path] = BADGES[kind];
      const width = Math.max(Math.min(20, size.width * 0.3), size.width * 0.22);
      const badge = { x: size.width - width - 3, y: 5, width, height: width };
      card.paint(pen, size);
      fillRound(pen, badge, width, fill);
      stamp(pen, path, badge.x + width / 2, badge.y + width / 2, width * 0.66, ink);
    },
  };
}

/** At the end of a group where the selected card would go. */
export const PLUS: Art = {
  key: 'thwart plus',
  paint(pen, size) {
    fillRound(pen, { x: 0, y: 0, ...size }, 2, COLOURS.gold);
    stamp(pen, BADGES.fits[2], size.width / 2, size.height / 2, size.width * 0.75, COLOURS.ink);
  },
};

/** Shows which cards make one group, where a group may take two lines. */
export const HOLDER: Art = {
  key: 'thwart holder',
  bleed: 1,
  paint(pen, size) {
    fillRound(pen, { x: 0, y: 0, ...size }, 7, '#00081060');
    strokeRound(pen, { x: 0, y: 0, ...size }, 7, '#e8be6a90');
  },
};
