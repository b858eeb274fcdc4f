import { at, sum, type Seat } from '@facedown/engine';
import { cardsWon, sortHand, type Shared } from '@facedown/games/thwart';
import type { Rect } from '@facedown/renderer';
import { around, cardName, cutLeft, cutTop, inset, middleOf } from '../../../board/kit.ts';
import { freeArt, heldArt, PARCHMENT, SEALED } from '../art/cards.ts';
import { contractArt } from '../art/groups.ts';
import { fanArt } from '../art/signs.ts';
import { groupsShown } from '../draft.ts';
import { flow } from '../flow.ts';
import type { InteractivePiece, BoardContext } from '../local.ts';
import { contractLine } from '../phrases.ts';
import { progressOf } from '../progress.ts';
import { groupPieces } from './groups.ts';

/** The FREE cards that have scored for a seat in this hand. */
export function freeThisHand({ players, rules, round }: Shared, seat: Seat): number {
  const player = at(players, seat);
  return cardsWon(player, rules) - sum(player.scores.slice(0, round - 1)) - Number(player.down);
}

/** A hand that nobody else can see, beside its sealed contract. */
function closedPieces(
  { view: { shared } }: BoardContext,
  seat: Seat,
  area: Rect,
  most: number,
  prefix: string,
): InteractivePiece[] {
  const height = Math.round(Math.min(area.height - 2, area.width / 2.6, most * 1.5));
  // The count above says as much as a fan this small would.
  if (height < 20) return [];
  const row = around(middleOf(area), { width: Math.min(area.width, height * 4.4), height });
  const [fan, side] = cutLeft(row, row.width - height * 1.1);
  const letter = around(middleOf(side), {
    width: Math.round(height * 0.98),
    height: Math.round(height * 0.68),
  });
  const free = freeThisHand(shared, seat) > 0;
  const shift = free ? height * 0.16 : 0;
  return [
    { id: `${prefix}fan-${seat}`, ...fan, art: fanArt(at(shared.players, seat).handSize) },
    { id: `${prefix}sealed-${seat}`, ...letter, y: letter.y - shift, angle: 0.08, art: SEALED },
    ...(free
      ? [
          {
            id: `${prefix}free-${seat}`,
            ...letter,
            y: letter.y + shift * 1.3,
            angle: -0.06,
            art: freeArt(shared.rules),
          },
        ]
      : []),
  ];
}

/** What lies before a seat: its groups once it is down, and with all cards up its hand and contract too. */
export function bodyPieces(
  table: BoardContext,
  seat: Seat,
  area: Rect,
  maxWidth: number,
  target: number,
  prefix = '',
): InteractivePiece[] {
  const roomy = seat === table.seat || maxWidth > 55;
  const plan = { maxWidth, target, prefix, breakBelow: prefix ? 38 : roomy ? maxWidth * 0.62 : 26 };
  const own = table.exposed?.[seat]?.own;
  if (!own) {
    const down = groupsShown(table).some((group) => group.seat === seat);
    return down ? groupPieces(table, seat, area, plan) : closedPieces(table, seat, area, maxWidth, prefix);
  }
  const [top, below] = cutTop(area, Math.round(area.height * 0.55));
  const progress = progressOf(own);
  const [rects = []] = flow([own.hand.length], cutTop(below, 3)[1], { maxWidth, breakBelow: maxWidth });
  const hand = sortHand(own.hand, 'suit').map((card, place): InteractivePiece => {
    const id = `${prefix}shown-${seat}-${place}`;
    return { id, ...(rects[place] ?? below), art: heldArt(card), label: cardName(card) };
  });
  if (!progress) return [...groupPieces(table, seat, top, plan), ...hand];
  return [
    { id: `${prefix}contract-${seat}`, ...top, art: PARCHMENT, label: contractLine(own.contract) },
    { id: `${prefix}progress-${seat}`, ...inset(top, 3), art: contractArt(own.contract, progress) },
    ...hand,
  ];
}
