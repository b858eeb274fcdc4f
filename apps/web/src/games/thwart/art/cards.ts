import { at, JOKER, NO_CARD, rankOf, RANKS, suitOf, type Card } from '@facedown/engine';
import { isWild, runStart, type Need } from '@facedown/games/thwart';
import type { Art, Size } from '@facedown/renderer';
import {
  around,
  backArt,
  cardArt,
  COLOURS,
  cornerOf,
  faceArt,
  fade,
  fillRound,
  fits,
  inkOf,
  inset,
  isForDistance,
  isLegible,
  JOKER_INK,
  middleOf,
  printRank,
  spoken,
  stamp,
  STAR,
  strokeRound,
  SUIT_PATHS,
  write,
  type Pen,
} from '../../../board/kit.ts';
import { ACCENT } from '../accent.ts';

const WILD_BAND = 0.26;
const KEYHOLE = 'M39 54a25 25 0 1122 0l11 42H28z';

export const BACK = backArt(ACCENT, KEYHOLE, 'scales');

/** The rank that each place of a run stands for, if any natural card fixes them. */
export function ranksOf(need: Need, places: readonly (Card | typeof NO_CARD)[]): string[] {
  const cards = places.map((card) => (card === NO_CARD ? JOKER : card));
  if (need.kind !== 'run' || cards.every(isWild)) return [];
  const start = runStart(cards);
  return cards.map((_, index) => at(RANKS, (start + index - 1 + RANKS.length) % RANKS.length));
}

/** A wild on the table is a star, under the rank that it stands for in a run. */
function laidWild(rank = ''): Art {
  return cardArt(`thwart wild as ${rank}`, (pen, { width, height }) => {
    const card = { x: 0, y: 0, width, height };
    fillRound(pen, card, 0, fade(pen, height, '#7c44c8', '#562796'));
    if (rank) printRank(pen, card, rank, '#fff', STAR, COLOURS.gold);
    else stamp(pen, STAR, width / 2, height / 2, width * 0.75, COLOURS.gold);
  });
}

export function laidArt(card: Card, rank?: string): Art {
  if (isWild(card)) return laidWild(rank);
  const [face, suit] = [faceArt(card), suitOf(card)];
  const plain = cardArt(face.key, (pen, size) => {
    if (suit) printRank(pen, { x: 0, y: 0, ...size }, rankOf(card), inkOf(suit), SUIT_PATHS[suit]);
  });
  // From across a room, a narrow card is better all index.
  return {
    ...face,
    paint: (pen, size) => (isForDistance() && size.width < 64 ? plain : face).paint(pen, size),
  };
}

/** A card of the hand. A wild says that it is one. */
export function heldArt(card: Card, leastIndex = 0): Art {
  if (!isWild(card)) return faceArt(card, leastIndex);
  const face = faceArt(card, leastIndex, WILD_BAND);
  const { wild } = spoken('thwart').cards;
  return {
    ...face,
    key: `${face.key} ${wild}`,
    paint(pen, size) {
      face.paint(pen, size);
      const height = size.height * WILD_BAND;
      const band = { x: 0, y: size.height - height, width: size.width, height };
      fillRound(pen, band, cornerOf(size), JOKER_INK);
      pen.fillRect(0, band.y, band.width, height / 2);
      const { x, y } = middleOf(band);
      const lettering = { size: height * 0.82, colour: '#fff', maxWidth: size.width - 4 };
      if (size.width >= 28 && isLegible(lettering.size)) write(pen, wild, x, y, lettering);
      else stamp(pen, STAR, x, y, height * 0.85, COLOURS.gold);
    },
  };
}

function parchment(pen: Pen, size: Size): void {
  const card = { x: 0, y: 0, ...size };
  fillRound(pen, card, 0, fade(pen, size.height, '#fff6dc', '#f3ddab'));
}

/** The face of a Thwart card, to be written on. */
export const PARCHMENT = cardArt('thwart parchment', (pen, size) => {
  parchment(pen, size);
  strokeRound(pen, inset({ x: 0, y: 0, ...size }, 2.5), cornerOf(size) - 2, `${ACCENT}70`);
});

/** A Thwart card from behind: a letter under seal. */
export const SEALED = cardArt('thwart sealed', (pen, size) => {
  const { width, height } = size;
  parchment(pen, size);
  pen.strokeStyle = '#b97d14';
  pen.stroke(new Path2D(`M0 0L${width / 2} ${height * 0.58}L${width} 0`));
  const seal = Math.min(width, height) * 0.56;
  fillRound(pen, around({ x: width / 2, y: height * 0.55 }, { width: seal, height: seal }), seal, ACCENT);
  stamp(pen, KEYHOLE, Math.round(width / 2 - seal / 2) + seal / 2, height * 0.55, seal * 0.6, '#ffe2a0');
});

/** A Thwart card that has been won, or a count of them. */
export function wonArt(count?: number): Art {
  return cardArt(`thwart won ${count}`, (pen, size) => {
    const { width, height } = size;
    parchment(pen, size);
    const unit = Math.min(height, width / 1.4);
    stamp(pen, STAR, width * (count === undefined ? 0.5 : 0.28), height / 2, unit * 0.58, ACCENT);
    write(pen, String(count ?? ''), width * 0.72, height / 2, {
      size: unit * 0.85,
      colour: COLOURS.ink,
      weight: 800,
      maxWidth: width * 0.55,
    });
  });
}

export function freeArt({ freeScores }: { readonly freeScores: boolean }): Art {
  const { free, freeScoring, freePlain } = spoken('thwart').cards;
  const effect = freeScores ? freeScoring : freePlain;
  return cardArt(`thwart free ${effect}`, (pen, { width, height }) => {
    fillRound(pen, { x: 0, y: 0, width, height }, 0, fade(pen, height, '#ffe596', '#f5b92e'));
    const title = { size: width * 0.33, colour: '#5a3404', weight: 800, maxWidth: width - 5 };
    const small = { ...title, size: width * 0.15, least: width * 0.12, colour: COLOURS.ink };
    if (!fits(pen, free, title)) return stamp(pen, STAR, width / 2, height / 2, height * 0.8, title.colour);
    const wordy = width >= 70 && isLegible(small.size) && fits(pen, effect, small);
    write(pen, free, width / 2, height * (wordy ? 0.33 : 0.5), title);
    if (wordy) write(pen, effect, width / 2, height * 0.75, small);
  });
}
