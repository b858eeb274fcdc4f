import { at, HIDDEN, NO_CARD, type Seat } from '@facedown/engine';
import { cardsWon } from '@facedown/games/thwart';
import type { Rect } from '@facedown/renderer';
import { matArt } from '../../../board/art/cloth.ts';
import { plateArt } from '../../../board/art/plates.ts';
import { cardName } from '../../../board/cardNames.ts';
import { cutLeft, cutTop, inset } from '../../../board/geometry.ts';
import { seatLabel } from '../../../board/lines.ts';
import { spoken } from '../../../words/locale.ts';
import { countsArt } from '../art/signs.ts';
import { adding } from '../draft.ts';
import { LONG_LINE, type Layout } from '../layout.ts';
import type { Spot, Table } from '../local.ts';
import { WORDS } from '../words/index.ts';
import { bodySpots } from './holdings.ts';

export function headSpots(
  table: Table,
  seat: Seat,
  [plate, counts]: readonly [Rect, Rect],
  prefix = '',
): Spot[] {
  const { players, rules, phase } = table.view.shared;
  const player = at(players, seat);
  const taken = player.drew === HIDDEN || player.drew === NO_CARD ? undefined : player.drew;
  const active = table.waiting.includes(seat) && phase !== 'between';
  return [
    {
      id: `${prefix}plate-${seat}`,
      ...plate,
      index: plate,
      art: plateArt(table.sitters, seat, { active }),
    },
    {
      id: `${prefix}counts-${seat}`,
      ...counts,
      art: countsArt(player.handSize, cardsWon(player, rules), taken),
    },
  ];
}

/** A name and its counts, and the room below. They share a line if there is width for it. */
export function headed(area: Rect, line: number): [readonly [Rect, Rect], Rect] {
  const [top, rest] = cutTop(area, line);
  if (area.width < line * LONG_LINE) {
    const [counts, body] = cutTop(cutTop(rest, 2)[1], line - 3);
    return [[top, counts], cutTop(body, 3)[1]];
  }
  const [plate, counts] = cutLeft(top, area.width - line * (area.width < line * 11 ? 4 : 5.2));
  return [[plate, inset(counts, 1, 1.5)], cutTop(rest, 4)[1]];
}

function summary(table: Table, seat: Seat): string {
  const { labels, list } = spoken(WORDS);
  const { players, rules } = table.view.shared;
  const player = at(players, seat);
  const taken = player.drew === HIDDEN || player.drew === NO_CARD ? [] : [labels.took(cardName(player.drew))];
  return list([
    seatLabel(table, seat),
    labels.holds(player.handSize),
    labels.won(cardsWon(player, rules)),
    ...taken,
  ]);
}

/** A tap adds the selected card here, if it fits, and otherwise enlarges the seat. */
export function seatSpots(table: Table, seat: Seat, area: Rect, { line, zoom, own, target }: Layout): Spot[] {
  const { selected } = table.local;
  const add = selected && adding(table, selected, seat);
  const active = table.waiting.includes(seat) && table.view.shared.phase !== 'between';
  const inside = inset(area, Math.floor(3 * zoom ** 0.7));
  const [head, body] = own && seat === table.seat ? [undefined, inset(inside, 2)] : headed(inside, line);
  const holdings = bodySpots(table, seat, body, 44 * zoom, target);
  const groupsAnswer = holdings.some(({ tap }) => tap);
  return [
    {
      id: `seat-${seat}`,
      ...area,
      art: matArt({ active }),
      label: add && !groupsAnswer ? spoken(WORDS).labels.addTo(table.name(seat)) : summary(table, seat),
      ...(!groupsAnswer && { lit: add !== undefined, tap: add ?? { enlarge: seat } }),
    },
    ...(head ? headSpots(table, seat, head) : []),
    ...holdings,
  ];
}
