import { at, HIDDEN, NO_CARD, type Seat } from '@facedown/engine';
import { COLUMNS, columnsOf, isMatched, visibleScore, type Face, type Golf } from '@facedown/games/golf';
import type { Rect } from '@facedown/renderer';
import {
  boundsOf,
  cardName,
  indexOf,
  LARGE_INDEX,
  matArt,
  pageOf,
  pileBase,
  pileCaptions,
  plateArt,
  seatedPieces,
  seatLabel,
  SLOT,
  spoken,
  UNSEEN,
  type BoardContext,
  type InteractivePiece,
  type Surface,
  type TapEffect,
} from '../../board/kit.ts';
import { MATCHED, pricedArt } from './art.ts';
import { gridIn, layOut, type Grid, type GridPlace, type Layout } from './layout.ts';

export function cardId(seat: Seat, slot: number): string {
  return `card-${seat}-${slot}`;
}

function card(table: BoardContext<Golf>, id: string, face: Face, place: Rect): InteractivePiece<Golf> {
  const least = table.large ? LARGE_INDEX : 0;
  return {
    id,
    ...place,
    face,
    art: pricedArt(table.game.id, face, table.view.shared.rules, least),
    index: indexOf(place, least),
  };
}

function slotEffect({ view }: BoardContext<Golf>, slot: number): TapEffect<Golf> {
  return { move: { type: view.shared.phase === 'place' ? 'swap' : 'flip', slot } };
}

function gridPieces(
  table: BoardContext<Golf>,
  seat: Seat,
  place: GridPlace,
  prefix = '',
): InteractivePiece<Golf>[] {
  const words = spoken('golf');
  const { players, rules, lastSeat, lastSlot, phase } = table.view.shared;
  const { grid } = at(players, seat);
  const faces = (table.exposed?.[seat]?.cards ?? grid) as readonly Face[];
  const own = seat === table.seat;
  const active = table.waiting.includes(seat) && phase !== 'between';
  const score = visibleScore(grid, rules);
  const matched = columnsOf(grid).map(isMatched);

  const cards = faces.map((face, slot): InteractivePiece<Golf> => {
    const marked = seat === lastSeat && slot === lastSlot;
    const notes = [
      cardName(face),
      ...(face !== grid[slot] ? [cardName(HIDDEN)] : []),
      ...(matched[slot % COLUMNS] ? [words.matched] : []),
      ...(marked ? [words.lastMove] : []),
    ];
    const label = words.cell({
      yours: own,
      owner: table.name(seat),
      row: Math.floor(slot / COLUMNS) + 1,
      column: (slot % COLUMNS) + 1,
      notes,
    });
    return {
      ...card(table, prefix + cardId(seat, slot), face, at(place.cards, slot)),
      label,
      marked,
      tap: own ? slotEffect(table, slot) : undefined,
    };
  });
  // In a replay with all cards up, a dashed edge tells which ones the players could not see.
  const unseen = cards.flatMap(({ id, x, y, width, height, face }, slot) =>
    face === grid[slot] ? [] : [{ id: `${id}-unseen`, x, y, width, height, art: UNSEEN, sheer: true }],
  );
  const bands = columnsOf(place.cards).flatMap((column, index) =>
    matched[index]
      ? [{ id: `${prefix}matched-${seat}-${index}`, ...boundsOf(column), art: MATCHED, sheer: true }]
      : [],
  );
  const label = words.grid({ name: seatLabel(table, seat), score });
  return [
    ...(prefix
      ? []
      : [
          {
            id: `seat-${seat}`,
            ...place.mat,
            art: matArt({ active }),
            label,
            tap: own ? undefined : { enlarge: seat },
          },
        ]),
    {
      id: `${prefix}plate-${seat}`,
      ...place.plate,
      index: place.plate,
      art: plateArt(table.occupants, seat, { active, figure: String(score) }),
    },
    ...cards,
    ...unseen,
    ...bands,
  ];
}

function pilePieces(
  table: BoardContext<Golf>,
  { stock, discard, held, caption }: Layout,
): InteractivePiece<Golf>[] {
  const words = spoken('golf');
  const { shared, own } = table.view;
  const inHand = table.exposed?.[shared.active]?.own.held || own?.held || shared.held;
  const slots = own ? [...at(shared.players, own.seat).grid.keys()] : [];
  const toGrid = (effect: (slot: number) => TapEffect<Golf>) =>
    Object.fromEntries(slots.map((slot) => [cardId(own?.seat ?? 0, slot), effect(slot)]));
  const offer = (effect: TapEffect<Golf>) => (own ? effect : undefined);
  const draw: TapEffect<Golf> = { move: { type: 'draw', from: 'stock' } };
  const take: TapEffect<Golf> = { move: { type: 'draw', from: 'discard' } };
  const throwAway: TapEffect<Golf> = { move: { type: 'discard' } };
  const canSwap = (slot: number) =>
    shared.rules.swapFaceUp || shared.players[shared.active]?.grid[slot] === HIDDEN;

  return [
    pileBase('stock', stock, shared.stockSize),
    pileBase('discard', discard, shared.discardSize),
    { id: 'hand', ...held, art: SLOT },
    ...pileCaptions(caption, [stock, words.stock], [discard, words.discards], [held, words.hand]),
    {
      ...(shared.stockSize > 0 ? card(table, 'stock', HIDDEN, stock) : { id: 'stock', ...stock }),
      label: words.stockLabel({ count: shared.stockSize }),
      tap: offer(draw),
      drops: { hand: draw, ...toGrid(() => draw) },
    },
    {
      ...(shared.discard === NO_CARD
        ? { id: 'discard', ...discard }
        : card(table, 'discard', shared.discard, discard)),
      label: words.discardLabel({
        empty: shared.discard === NO_CARD,
        top: shared.discard && cardName(shared.discard),
      }),
      tap: offer(shared.phase === 'place' ? throwAway : take),
      drops: {
        hand: take,
        ...toGrid((slot) => (canSwap(slot) ? { ...take, followUp: { type: 'swap', slot } } : take)),
      },
    },
    ...(inHand === NO_CARD
      ? []
      : [
          {
            ...card(table, 'held', inHand, held),
            label: words.heldLabel({ card: cardName(inHand) }),
            drops: { discard: throwAway, ...toGrid((slot) => slotEffect(table, slot)) },
          },
        ]),
  ];
}

function gridOf({ view, large }: BoardContext<Golf>): Grid {
  return { columns: COLUMNS, rows: view.shared.rules.rows, large };
}

export function scene(table: BoardContext<Golf>, surface: Surface): InteractivePiece<Golf>[] {
  const grid = gridOf(table);
  const layout = layOut(surface, table.occupants.length, table.seat, grid);
  return [
    ...pilePieces(table, layout),
    ...seatedPieces(table, layout, pageOf(table, layout), (seat, place) =>
      gridPieces(table, seat, gridIn(place, grid, surface.target)),
    ),
  ];
}

export function closeUp(
  table: BoardContext<Golf>,
  seat: Seat,
  area: Rect,
  target: number,
): InteractivePiece<Golf>[] {
  return gridPieces(table, seat, gridIn(area, gridOf(table), target), 'large-');
}
