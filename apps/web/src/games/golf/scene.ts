import { at, HIDDEN, NO_CARD, type Seat } from '@facedown/engine';
import type { Face, Golf } from '@facedown/games/golf';
import type { Rect } from '@facedown/renderer';
import {
  commas,
  pageOf,
  pileBase,
  pileCaptions,
  seatedPieces,
  SLOT,
  spoken,
  type BoardContext,
  type InteractivePiece,
  type Surface,
  type TapEffect,
} from '../../board/kit.ts';
import { cardId, cardNotes, cardPiece, gridPieces, slotEffect } from './grids.ts';
import { gridIn, layOut, type Grid, type Layout } from './layout.ts';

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
  const nameOf = (face: Face) => commas(cardNotes(face, shared.rules));
  const canSwap = (slot: number) =>
    shared.rules.swapFaceUp || shared.players[shared.active]?.grid[slot] === HIDDEN;

  return [
    pileBase('stock', stock, shared.stockSize),
    pileBase('discard', discard, shared.discardSize),
    { id: 'hand', ...held, art: SLOT },
    ...pileCaptions(caption, [stock, words.stock], [discard, words.discards], [held, words.hand]),
    {
      ...(shared.stockSize > 0 ? cardPiece(table, 'stock', HIDDEN, stock) : { id: 'stock', ...stock }),
      label: words.stockLabel({ count: shared.stockSize }),
      tap: offer(draw),
      drops: { hand: draw, ...toGrid(() => draw) },
    },
    {
      ...(shared.discard === NO_CARD
        ? { id: 'discard', ...discard }
        : cardPiece(table, 'discard', shared.discard, discard)),
      label: words.discardLabel({
        empty: shared.discard === NO_CARD,
        top: shared.discard && nameOf(shared.discard),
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
            ...cardPiece(table, 'held', inHand, held),
            label: words.heldLabel({ card: nameOf(inHand) }),
            drops: { discard: throwAway, ...toGrid((slot) => slotEffect(table, slot)) },
          },
        ]),
  ];
}

function gridOf({ view, large }: BoardContext<Golf>): Grid {
  const { columns, rows } = view.shared.rules;
  return { columns, rows, large };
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
