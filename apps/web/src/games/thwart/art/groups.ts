import { NO_CARD, rankOf, suitOf, type Card, type Suit } from '@facedown/engine';
import {
  isWild,
  needOf,
  needsOf,
  type ContractProgress,
  type Group,
  type Need,
} from '@facedown/games/thwart';
import type { Art, Rect } from '@facedown/renderer';
import { SUIT_PATHS } from '../../../board/art/faces.ts';
import { COLOURS, fillRound, stamp, strokeRound, write, type Pen } from '../../../board/art/pen.ts';
import { cardArt } from '../../../board/art/stock.ts';
import { flow } from '../flow.ts';
import { laidArt, ranksOf } from './cards.ts';

type Places = ContractProgress['groups'][number];

/** The rank or suit that a group is of, as its contract names it or its first natural card fixes it. */
export function kindOf(need: Need, places: Places): { readonly rank?: string; readonly suit?: Suit } {
  if (need.kind === 'card') return { rank: rankOf(need.card), suit: suitOf(need.card) };
  const natural = places.find((card): card is Card => card !== NO_CARD && !isWild(card));
  if (need.kind === 'set') return { rank: need.rank ?? (natural && rankOf(natural)) };
  return need.suit === 'mixed' ? {} : { suit: need.suit ?? (natural && suitOf(natural)) };
}

function inkOf(suit: Suit | undefined): string {
  return suit === 'H' || suit === 'D' ? COLOURS.red : COLOURS.ink;
}

export function paintAt(pen: Pen, art: Art, place: Rect): void {
  pen.save();
  pen.translate(place.x, place.y);
  art.paint(pen, { width: place.width, height: place.height });
  pen.restore();
}

/** A whole group on one tile, for where its cards would be too small: "K×4", "5–9♠", "♥×7". */
export function chipArt(group: Pick<Group, 'need' | 'cards'>): Art {
  const need = needOf(group);
  const { rank = '', suit } = kindOf(need, group.cards);
  const ranks = ranksOf(need, group.cards);
  const text = need.kind === 'run' ? `${ranks[0]}–${ranks.at(-1)}` : rank;
  const count = need.kind === 'set' || need.kind === 'suit' ? `×${group.cards.length}` : '';
  return cardArt(`thwart chip ${text} ${suit} ${count}`, (pen, { width, height }) => {
    const parts = [
      text.length * 0.55 + (/[AKQ]/.test(text) ? 0.14 : 0),
      suit ? 0.72 : 0,
      count.length * 0.44,
    ] as const;
    const length = parts[0] + parts[1] + parts[2];
    const size = Math.min(height * 0.86, (width * 0.9) / length);
    const [left, y] = [(width - length * size) / 2, height / 2];
    const colour = inkOf(suit);
    write(pen, text, left + (parts[0] * size) / 2, y, { size, colour, weight: 800 });
    if (suit) stamp(pen, SUIT_PATHS[suit], left + (parts[0] + 0.38) * size, y, size * 0.68, colour);
    write(pen, count, width - left - (parts[2] * size) / 2, y, {
      size: size * 0.82,
      colour: '#4d5663',
      weight: 600,
    });
  });
}

function paintWanted(pen: Pen, place: Rect, rank: string | undefined, suit: Suit | undefined): void {
  const { x, y, width, height } = place;
  const colour = '#6b4a1c';
  fillRound(pen, place, width / 8, '#b97d1426');
  pen.setLineDash([3, 2]);
  strokeRound(pen, place, width / 8, colour);
  pen.setLineDash([]);
  const text = rank ?? (suit ? '' : '?');
  write(pen, text, x + width / 2, y + height * (suit ? 0.32 : 0.5), {
    size: height * 0.5,
    colour,
    weight: 600,
    maxWidth: width,
  });
  if (suit)
    stamp(
      pen,
      SUIT_PATHS[suit],
      x + width / 2,
      y + height * (rank ? 0.75 : 0.5),
      height * (rank ? 0.28 : 0.38),
      colour,
    );
}

/** A contract as cards: those that the hand has, and outlines of those that it still wants. It goes on parchment. */
export function progressArt(needs: readonly Need[], groups: readonly Places[]): Art {
  return {
    key: `thwart progress ${JSON.stringify([needs, groups])}`,
    bleed: 3,
    paint(pen, size) {
      const counts = groups.map(({ length }) => length);
      const rects = flow(
        counts,
        { x: 0, y: 0, ...size },
        { maxWidth: Math.max(30, size.width / 17), breakBelow: 17 },
      );
      needs.forEach((need, index) => {
        const places = groups[index] ?? [];
        const { rank, suit } = kindOf(need, places);
        const ranks = ranksOf(need, places);
        rects[index]?.forEach((rect, place) => {
          const card = places[place];
          if (card) paintAt(pen, laidArt(card, ranks[place]), rect);
          else paintWanted(pen, rect, ranks[place] ?? rank, suit);
        });
      });
    },
  };
}

export function contractArt(contract: string, { groups }: ContractProgress): Art {
  return progressArt(needsOf(contract), groups);
}
