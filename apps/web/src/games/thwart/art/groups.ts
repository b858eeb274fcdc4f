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
import {
  cardArt,
  fillRound,
  inkOf,
  LEAST_INDEX,
  legible,
  NARROWEST,
  printRank,
  stamp,
  strokeRound,
  SUIT_PATHS,
  write,
  type Pen,
} from '../../../board/kit.ts';
import { flow } from '../flow.ts';
import { laidArt, ranksOf } from './cards.ts';

/** A mixed run, on a grid of 100. */
const STEPS = 'M4 96V66h30V36h31V6h31v90z';

type Parts = readonly [words: string, sign: string, times: string];
type Places = ContractProgress['groups'][number];

/** The rank or suit that a group is of, as its contract names it or its first natural card fixes it. */
export function kindOf(need: Need, places: Places): { readonly rank?: string; readonly suit?: Suit } {
  if (need.kind === 'card') return { rank: rankOf(need.card), suit: suitOf(need.card) };
  const natural = places.find((card): card is Card => card !== NO_CARD && !isWild(card));
  if (need.kind === 'set') return { rank: need.rank ?? (natural && rankOf(natural)) };
  return need.suit === 'mixed' ? {} : { suit: need.suit ?? (natural && suitOf(natural)) };
}

export function paintAt(pen: Pen, art: Art, place: Rect): void {
  pen.save();
  pen.translate(place.x, place.y);
  art.paint(pen, { width: place.width, height: place.height });
  pen.restore();
}

/** A whole group on one tile, for where its cards would be too small: "K×4", "5–9♠", "♥×7". A tap tells the rest. */
export function chipArt(group: Pick<Group, 'need' | 'cards'>): Art {
  const need = needOf(group);
  const { rank = '', suit } = kindOf(need, group.cards);
  const ranks = ranksOf(need, group.cards);
  const text = need.kind === 'run' ? `${ranks[0]}–${ranks.at(-1)}` : rank;
  const count = need.kind === 'set' || need.kind === 'suit' ? `×${group.cards.length}` : '';
  return cardArt(`thwart chip ${text} ${suit} ${count}`, (pen, { width, height }) => {
    const colour = inkOf(suit);
    const room = width * 0.92;
    const lengthOf = ([words, sign, times]: Parts) =>
      words.length * 0.56 + (sign ? 0.72 : 0) + times.length * 0.46;
    const sign = suit ? SUIT_PATHS[suit] : '';
    const whole: Parts = [text, sign, count];
    const size = legible(Math.max(LEAST_INDEX + 1, Math.min(height * 0.86, room / lengthOf(whole))));
    // Where there is no room for it all, the count goes first, then a run's suit, then its ranks.
    const choices: Parts[] = [whole, [text, sign, ''], [text, text ? '' : sign, '']];
    const parts = choices.find((each) => lengthOf(each) * size * NARROWEST <= room) ?? [
      '',
      sign || STEPS,
      '',
    ];
    const squeeze = Math.min(1, room / (lengthOf(parts) * size));
    const [left, y] = [(width / squeeze - lengthOf(parts) * size) / 2, height / 2];
    const span = lengthOf([parts[0], '', '']) * size;
    pen.scale(squeeze, 1);
    write(pen, parts[0], left + span / 2, y, { size, colour, weight: 800, maxWidth: span + 1 });
    stamp(pen, parts[1], left + span + size * 0.38, y, size * 0.68, colour);
    write(pen, parts[2], width / squeeze - left, y, {
      size: size * 0.82,
      colour: '#4d5663',
      weight: 600,
      align: 'right',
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
  if (suit && !rank) stamp(pen, SUIT_PATHS[suit], x + width / 2, y + height / 2, height * 0.38, colour);
  else printRank(pen, place, rank ?? '?', colour, suit ? SUIT_PATHS[suit] : '');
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
        { maxWidth: Math.max(30, size.width / 17), breakBelow: legible(17) },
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
