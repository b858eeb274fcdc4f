import { HIDDEN, rankOf } from '@facedown/engine';
import { cardValue, type Face, type Golf } from '@facedown/games/golf';
import type { Art } from '@facedown/renderer';
import {
  around,
  backArt,
  clamp,
  COLOURS,
  cornerOf,
  faceArt,
  fillRound,
  inset,
  isTiny,
  LEAST_INDEX,
  legible,
  middleOf,
  strokeRound,
  write,
} from '../../board/kit.ts';
import { ACCENTS, type GolfId } from './accents.ts';

const FLAG = 'M34 4h7l45 21-45 21v38c14 1 24 4 24 7 0 5-54 5-54 0 0-3 10-6 23-7z';

export function artOf(id: string, face: Face, leastIndex = 0): Art {
  return face === HIDDEN ? backArt(ACCENTS[id as GolfId], FLAG, 'argyle') : faceArt(face, leastIndex);
}

/** A card on the table. One whose rank does not tell its points has them printed in a corner. */
export function pricedArt(id: string, face: Face, rules: Golf['shared']['rules'], leastIndex: number): Art {
  const art = artOf(id, face, leastIndex);
  if (face === HIDDEN) return art;
  const points = String(cardValue(face, rules));
  if (points === rankOf(face)) return art;
  return {
    ...art,
    key: `${art.key} for ${points}`,
    paint(pen, size) {
      art.paint(pen, size);
      if (isTiny(size) || size.width < leastIndex * 1.8) return;
      const usual = Math.min(size.width, size.height) * 0.27;
      const height = legible(Math.max(LEAST_INDEX + 1, usual * 0.92)) / 0.92;
      // Where the chip would cover the index, it lies on the picture.
      const y =
        size.width >= height * (points.length > 2 ? 3.2 : 2.6) ? usual * 0.28 : size.height - height - 2;
      const width = height * (points.length > 2 ? 1.6 : 1.3);
      const chip = { x: size.width - width - usual / 4, y, width, height };
      fillRound(pen, chip, height / 2, '#135a47');
      write(pen, points.replace('-', '−'), middleOf(chip).x, middleOf(chip).y, {
        size: height * 0.92,
        colour: '#fff',
        maxWidth: chip.width - 2,
      });
    },
  };
}

/** A card that lies face down, but that the memory aid shows: its face, in the colour of its back. */
export function rememberedArt(id: string, art: Art): Art {
  const accent = ACCENTS[id as GolfId];
  return {
    ...art,
    key: `${art.key} remembered in ${id}`,
    paint(pen, size) {
      art.paint(pen, size);
      const edge = clamp(1.5, size.width / 20, 5);
      const card = { x: 0, y: 0, ...size };
      fillRound(pen, card, cornerOf(size), `${accent}1c`);
      strokeRound(pen, inset(card, edge / 2), cornerOf(size), accent, edge);
    },
  };
}

/** Binds matched cards together, and says what they score. The columns of a block are gold. */
export function matchedArt(points: number, { inBlock, alone }: { inBlock: boolean; alone: boolean }): Art {
  const text = `= ${String(points).replace('-', '−')}`;
  return {
    key: `golf matched ${points} ${inBlock} ${alone}`,
    bleed: 14,
    paint(pen, size) {
      const band = inset({ x: 0, y: 0, ...size }, -0.5);
      fillRound(pen, band, cornerOf(size), inBlock ? '#ffcd5724' : '#2fd08024');
      strokeRound(
        pen,
        band,
        cornerOf(size),
        inBlock ? COLOURS.gold : '#35d68a',
        clamp(2, size.width / 22, 4),
      );
      // On a tiny card the seal would cover the index.
      if (alone ? isTiny(size) : size.width < 42) return;
      const height = legible(clamp(13, size.width * 0.3, 24));
      // A lone card may have another under it, whose index must stay in sight.
      const middle = { x: size.width / 2, y: size.height - height * (alone ? 0.5 : 0.1) };
      const seal = around(middle, { width: height * (0.5 + text.length * 0.4), height });
      fillRound(pen, seal, height / 2, inBlock ? COLOURS.gold : COLOURS.good);
      write(pen, text, middle.x, middle.y, { size: height * 0.9, colour: COLOURS.ink, weight: 800 });
    },
  };
}
