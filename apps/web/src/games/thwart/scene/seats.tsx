import { at, HIDDEN, NO_CARD, sum, type Seat } from '@facedown/engine';
import { cardsWon, sortHand, type Shared } from '@facedown/games/thwart';
import type { Rect } from '@facedown/renderer';
import { matArt } from '../../../board/art/cloth.ts';
import { plateArt } from '../../../board/art/plates.ts';
import { cardName } from '../../../board/cardNames.ts';
import { around, cutLeft, cutTop, inset, middleOf } from '../../../board/geometry.ts';
import { seatLabel } from '../../../board/lines.ts';
import { spoken } from '../../../words/locale.ts';
import { freeArt, heldArt, PARCHMENT, SEALED } from '../art/cards.ts';
import { contractArt } from '../art/groups.ts';
import { countsArt, fanArt } from '../art/signs.ts';
import { adding, groupsShown } from '../draft.ts';
import { flow } from '../flow.ts';
import type { Layout } from '../layout.ts';
import type { Spot, Table } from '../local.ts';
import { contractLine } from '../phrases.ts';
import { progressOf } from '../progress.ts';
import { WORDS } from '../words/index.ts';
import { groupSpots } from './groups.ts';

/** The FREE cards that have scored for a seat in this hand. */
export function freeThisHand({ players, rules, round }: Shared, seat: Seat): number {
  const player = at(players, seat);
  return cardsWon(player, rules) - sum(player.scores.slice(0, round - 1)) - Number(player.down);
}

function headSpots(table: Table, seat: Seat, [plate, counts]: readonly [Rect, Rect], prefix = ''): Spot[] {
  const { players, rules, phase } = table.view.shared;
  const player = at(players, seat);
  const sitter = table.sitters[seat];
  const taken = player.drew === HIDDEN || player.drew === NO_CARD ? undefined : player.drew;
  const active = table.waiting.includes(seat) && phase !== 'between';
  return [
    { id: `${prefix}plate-${seat}`, ...plate, index: plate, art: sitter && plateArt(sitter, { active }) },
    {
      id: `${prefix}counts-${seat}`,
      ...counts,
      art: countsArt(player.handSize, cardsWon(player, rules), taken),
    },
  ];
}

/** A name and its counts, in one line if there is width for that, and the room below. */
function headed(area: Rect, line: number): [readonly [Rect, Rect], Rect] {
  const [top, rest] = cutTop(area, line);
  if (area.width < line * 10) {
    const [counts, body] = cutTop(cutTop(rest, 2)[1], line - 3);
    return [[top, counts], cutTop(body, 3)[1]];
  }
  const [plate, counts] = cutLeft(top, area.width - line * 5.6);
  return [[plate, inset(counts, 3, 1.5)], cutTop(rest, 5)[1]];
}

/** A hand that nobody else can see, beside its sealed contract. */
function closedSpots(
  { view: { shared } }: Table,
  seat: Seat,
  area: Rect,
  most: number,
  prefix: string,
): Spot[] {
  const height = Math.round(Math.min(area.height - 2, area.width / 2.6, most * 1.5));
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

function bodySpots(table: Table, seat: Seat, area: Rect, maxWidth: number, prefix = ''): Spot[] {
  const plan = { maxWidth, prefix, breakBelow: prefix ? 30 : 0 };
  const own = table.exposed?.[seat]?.own;
  if (!own) {
    const down = groupsShown(table).some((group) => group.seat === seat);
    return down ? groupSpots(table, seat, area, plan) : closedSpots(table, seat, area, maxWidth, prefix);
  }
  const [top, below] = cutTop(area, Math.round(area.height * 0.52));
  const progress = progressOf(own);
  const [rects = []] = flow([own.hand.length], cutTop(below, 3)[1], { maxWidth, breakBelow: maxWidth });
  const hand = sortHand(own.hand, 'suit').map((card, place): Spot => {
    const id = `${prefix}shown-${seat}-${place}`;
    return { id, ...(rects[place] ?? below), art: heldArt(card), label: cardName(card) };
  });
  if (!progress) return [...groupSpots(table, seat, top, plan), ...hand];
  return [
    { id: `${prefix}contract-${seat}`, ...top, art: PARCHMENT, label: contractLine(own.contract) },
    { id: `${prefix}progress-${seat}`, ...inset(top, 4), art: contractArt(own.contract, progress) },
    ...hand,
  ];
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
export function seatSpots(table: Table, seat: Seat, { seats, line, zoom, own }: Layout): Spot[] {
  const area = at(seats, seat);
  const { selected } = table.local;
  const add = selected && adding(table, selected, seat);
  const active = table.waiting.includes(seat) && table.view.shared.phase !== 'between';
  const inside = inset(area, Math.round(3 * zoom));
  const [head, body] =
    own && seat === table.seat
      ? [undefined, inset(inside, 2)]
      : headed(inside, area.height < 80 ? Math.min(line, 19 * zoom) : line);
  return [
    {
      id: `seat-${seat}`,
      ...area,
      art: matArt({ active }),
      label: add ? spoken(WORDS).labels.addTo(table.name(seat)) : summary(table, seat),
      lit: add !== undefined,
      tap: add ?? { enlarge: seat },
    },
    ...(head ? headSpots(table, seat, head) : []),
    ...bodySpots(table, seat, body, 44 * zoom),
  ];
}

export function closeUp(table: Table, seat: Seat, area: Rect): Spot[] {
  const { labels } = spoken(WORDS);
  const { down, won } = at(table.view.shared.players, seat);
  const contract = down
    ? won.at(-1)
    : (table.exposed?.[seat]?.own ?? (seat === table.seat ? table.view.own : undefined))?.contract;
  const text = contract ? contractLine(contract) : labels.secret;
  const tray = around(middleOf(area), {
    width: area.width,
    height: Math.min(area.height, area.width * (down || table.exposed ? 1.15 : 0.7)),
  });
  const [head, rest] = headed(tray, Math.round(area.width / 10.5));
  const [caption, body] = cutTop(rest, table.large ? 56 : 46);
  return [
    { id: 'large-area', ...tray },
    ...headSpots(table, seat, head, 'large-'),
    {
      id: 'large-contract',
      ...caption,
      label: text,
      content: (
        <p class="thwart-caption" aria-hidden="true">
          {text}
        </p>
      ),
    },
    ...bodySpots(table, seat, body, area.width / 5.5, 'large-'),
  ];
}
