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
      const y = size.width >= height * 2.6 ? usual * 0.28 : size.height - height - 2;
      const chip = { x: size.width - height * 1.3 - usual / 4, y, width: height * 1.3, height };
      fillRound(pen, chip, height / 2, '#135a47');
      write(pen, points.replace('-', '−'), middleOf(chip).x, middleOf(chip).y, {
        size: height * 0.92,
        colour: '#fff',
        maxWidth: chip.width - 2,
      });
    },
  };
}

/** Binds a matched column together, and says that it scores nothing. */
export const MATCHED: Art = {
  key: 'golf matched',
  bleed: 14,
  paint(pen, size) {
    const column = inset({ x: 0, y: 0, ...size }, -0.5);
    fillRound(pen, column, cornerOf(size), '#2fd08024');
    strokeRound(pen, column, cornerOf(size), '#35d68a', clamp(2, size.width / 22, 4));
    // On a tiny card the seal would cover the index.
    if (size.width < 42) return;
    const height = legible(clamp(13, size.width * 0.3, 24));
    const seal = around(
      { x: size.width / 2, y: size.height - height * 0.1 },
      { width: height * 1.7, height },
    );
    fillRound(pen, seal, height / 2, COLOURS.good);
    write(pen, '= 0', size.width / 2, seal.y + height / 2, {
      size: height * 0.9,
      colour: COLOURS.ink,
      weight: 800,
    });
  },
};
