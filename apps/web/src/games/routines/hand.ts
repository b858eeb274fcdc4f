import { NO_CARD, type Seat } from '@facedown/engine';
import { CELLS, type Card, type Own } from '@facedown/games/routines';
import type { Rect } from '@facedown/renderer';

import {
  around,
  boundsOf,
  fitsFinger,
  handIn,
  inset,
  isScored,
  LARGE_INDEX,
  middleOf,
  spoken,
} from '../../board/kit.ts';
import { faceArt } from './art.ts';
import {
  chosenCard,
  loserOf,
  type RoutinesEffect,
  type RoutinesPiece,
  type RoutinesTable,
} from './choosing.ts';
import { rackArt } from './plaques.ts';
import { cardName } from './words.ts';

/** By face and copy, not by place, so that a card glides when the hand closes up. */
export function handId(card: Card, copy: number): string {
  return `hand-${card}-${copy}`;
}

function movesOf(table: RoutinesTable, card: Card): Record<string, RoutinesEffect> {
  if (!table.acting) return {};
  if (table.view.shared.phase === 'penalty')
    return { [`seat-${loserOf(table)}`]: { move: { type: 'give', card } } };
  return Object.fromEntries(CELLS.map((cell) => [`cell-${cell}`, { move: { type: 'play', card, cell } }]));
}

function canGo(table: RoutinesTable, card: Card): boolean {
  return Object.values(movesOf(table, card)).some(({ move }) => move && table.allows(move));
}

function cardPiece(
  table: RoutinesTable,
  { hand, drawn }: Own,
  place: number,
  card: Card,
  rect: Rect,
  direct = true,
): RoutinesPiece {
  const words = spoken('routines');
  const { local } = table;

  const chosen = chosenCard(table);
  const fits = canGo(table, card);
  const selected = local.chosen === place;
  const choosing = table.acting && drawn === NO_CARD;
  return {
    id: handId(card, place - hand.indexOf(card)),
    ...rect,
    index: rect,
    face: card,
    art: faceArt(
      card,
      table.acting && !isScored(table) && !selected && !fits ? 'dim' : 'bright',
      table.large && direct ? LARGE_INDEX : 0,
    ),
    label: words.inHand({ card: cardName(card), drawn: drawn === card && selected }),
    selected,
    // Once a card that fits is chosen, the grid is highlighted instead of the hand.
    lit:
      choosing &&
      !selected &&
      fits &&
      !(chosen && table.view.shared.phase === 'play' && canGo(table, chosen)),
    drops: movesOf(table, card),
    group: 'hand',
    tap: choosing
      ? { local: { ...local, chosen: selected ? undefined : place } }
      : selected
        ? {}
        : { say: words.refusals[table.acting ? 'drawn-card-only' : 'not-your-turn'] },
  };
}

/** The viewer's hand. One too long to pick from is enlarged by a tap. */
export function handPieces(
  table: RoutinesTable,
  own: Own,
  area: Rect,
  zoom: number,
  target: number,
): RoutinesPiece[] {
  const margin = Math.max(4, Math.floor(Math.min(area.height / 24, area.width / 70)));
  const rects = handIn(inset(area, margin), own.hand.length, 72 * zoom, target);
  const scored = isScored(table);
  const direct = fitsFinger(rects, target);

  const cards = own.hand.map((card, place) =>
    cardPiece(table, own, place, card, rects[place] ?? area, direct),
  );
  return [
    {
      id: `seat-${own.seat}`,
      ...around(middleOf(area), {
        width: Math.min(area.width, Math.max(240 * zoom, boundsOf(rects).width + 20 * zoom)),
        height: Math.min(area.height, Math.max(64 * zoom, boundsOf(rects).height + 20 * zoom)),
      }),
      art: rackArt({ active: table.acting && !scored }),
      label: spoken('routines').ownHand({ count: own.hand.length }),
      tap: direct ? undefined : { enlarge: own.seat },
      lit: !direct && table.acting && !scored,
    },
    ...(direct && !scored
      ? cards
      : cards.map((card) => ({ ...card, tap: undefined, drops: undefined, lit: false }))),
  ];
}

/** A very long hand, one of each card. Other seats open their notebooks instead. */
export function closeUp(table: RoutinesTable, _seat: Seat, area: Rect, target: number): RoutinesPiece[] {
  const { own } = table.view;
  const faces = [...new Set(own?.hand)];
  const rects = handIn(area, faces.length, area.width / 4.5, target);
  return faces.flatMap((card, order) =>
    own
      ? {
          ...cardPiece(table, own, own.hand.lastIndexOf(card), card, rects[order] ?? area),
          id: `large-hand-${card}`,
          drops: undefined,
        }
      : [],
  );
}
