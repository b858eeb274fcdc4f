import { at, HIDDEN, NO_CARD, sum, type Seat } from '@facedown/engine';
import { cardsWon } from '@facedown/games/thwart';
import type { Rect } from '@facedown/renderer';
import {
  cardName,
  commas,
  cutLeft,
  cutTop,
  inset,
  matArt,
  plateArt,
  seatLabel,
  spoken,
} from '../../../board/kit.ts';
import { countsArt } from '../art/signs.ts';
import { adding } from '../draft.ts';
import { LONG_LINE, type Layout } from '../layout.ts';
import type { InteractivePiece, BoardContext } from '../local.ts';
import { bodyPieces } from './holdings.ts';

export function headPieces(
  table: BoardContext,
  seat: Seat,
  [plate, counts]: readonly [Rect, Rect],
  prefix = '',
  { besideTotals = false } = {},
): InteractivePiece[] {
  const { players, rules, phase, round } = table.view.shared;
  const player = at(players, seat);
  const taken = player.drew === HIDDEN || player.drew === NO_CARD ? undefined : player.drew;
  const active = table.waiting.includes(seat) && phase !== 'between';
  const won = cardsWon(player, rules);
  // Beside the totals of the earlier hands, it is what this hand adds.
  const stars = besideTotals ? `+${won - sum(player.scores.slice(0, round - 1))}` : won;
  return [
    {
      id: `${prefix}plate-${seat}`,
      ...plate,
      index: plate,
      art: plateArt(table.occupants, seat, { active }),
    },
    {
      id: `${prefix}counts-${seat}`,
      ...counts,
      art: countsArt(player.handSize, stars, taken),
    },
  ];
}

/** A name and its counts, and the room below. They share a line if there is width for it. */
export function headed(
  area: Rect,
  line: number,
  { besideTotals = false } = {},
): [readonly [Rect, Rect], Rect] {
  const [top, rest] = cutTop(area, line);
  if (area.width < line * LONG_LINE) {
    const [counts, body] = cutTop(cutTop(rest, 2)[1], line - 3);
    return [[top, counts], cutTop(body, 3)[1]];
  }
  const usual = line * (area.width < line * 11 ? 4 : 5.2);
  const [plate, counts] = cutLeft(top, area.width - (besideTotals ? line * 5.3 : usual));
  return [[plate, inset(counts, 1, 1.5)], cutTop(rest, 4)[1]];
}

function summary(table: BoardContext, seat: Seat): string {
  const { labels } = spoken('thwart');
  const { players, rules } = table.view.shared;
  const player = at(players, seat);
  const taken =
    player.drew === HIDDEN || player.drew === NO_CARD ? [] : [labels.took({ card: cardName(player.drew) })];
  return commas([
    seatLabel(table, seat),
    labels.holds({ count: player.handSize }),
    labels.won({ count: cardsWon(player, rules) }),
    ...taken,
  ]);
}

/** A tap adds the selected card here, if it fits, and otherwise enlarges the seat. */
export function seatPieces(
  table: BoardContext,
  seat: Seat,
  area: Rect,
  { line, zoom, own, target, isDistant }: Layout,
): InteractivePiece[] {
  const { selected } = table.local;
  const add = selected && adding(table, selected, seat);
  const active = table.waiting.includes(seat) && table.view.shared.phase !== 'between';
  const inside = inset(area, Math.floor(3 * zoom ** 0.7));
  const [head, body] =
    own && seat === table.seat
      ? [undefined, inset(inside, 2)]
      : headed(inside, line, { besideTotals: isDistant });
  const holdings = bodyPieces(table, seat, body, 44 * zoom, target);
  const groupsAnswer = holdings.some(({ tap }) => tap);
  return [
    {
      id: `seat-${seat}`,
      ...area,
      art: matArt({ active }),
      label:
        add && !groupsAnswer
          ? spoken('thwart').labels.addTo({ name: table.name(seat) })
          : summary(table, seat),
      ...(!groupsAnswer && { lit: add !== undefined, tap: add ?? { enlarge: seat } }),
    },
    ...(head ? headPieces(table, seat, head, '', { besideTotals: isDistant }) : []),
    ...holdings,
  ];
}
