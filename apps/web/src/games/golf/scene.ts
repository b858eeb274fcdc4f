import { at, HIDDEN, NO_CARD, type Seat } from '@facedown/engine';
import { COLUMNS, columnsOf, isMatched, visibleScore, type Face, type Golf } from '@facedown/games/golf';
import type { Rect } from '@facedown/renderer';
import { matArt } from '../../board/art/cloth.ts';
import { indexOf } from '../../board/art/faces.ts';
import { plateArt } from '../../board/art/plates.ts';
import { SLOT, UNSEEN } from '../../board/art/stock.ts';
import { LARGE_INDEX } from '../../board/art/text.ts';
import { cardName } from '../../board/cardNames.ts';
import type { Intent, Spot, Table } from '../../board/front.ts';
import { boundsOf, type Surface } from '../../board/geometry.ts';
import { seatLabel } from '../../board/lines.ts';
import { pageOf, seatedSpots } from '../../board/paging.ts';
import { pileBase, pileCaptions } from '../../board/piles.ts';
import { spoken } from '../../words/locale.ts';
import { MATCHED, pricedArt } from './art.ts';
import { gridIn, layOut, type Grid, type GridPlace, type Layout } from './layout.ts';
import { WORDS } from './words.ts';

export function cardId(seat: Seat, slot: number): string {
  return `card-${seat}-${slot}`;
}

function card(table: Table<Golf>, id: string, face: Face, place: Rect): Spot<Golf> {
  const least = table.large ? LARGE_INDEX : 0;
  return {
    id,
    ...place,
    face,
    art: pricedArt(table.game.id, face, table.view.shared.rules, least),
    index: indexOf(place, least),
  };
}

function slotIntent({ view }: Table<Golf>, slot: number): Intent<Golf> {
  return { move: { type: view.shared.phase === 'place' ? 'swap' : 'flip', slot } };
}

function gridSpots(table: Table<Golf>, seat: Seat, place: GridPlace, prefix = ''): Spot<Golf>[] {
  const words = spoken(WORDS);
  const { players, rules, lastSeat, lastSlot, phase } = table.view.shared;
  const { grid } = at(players, seat);
  const faces = (table.exposed?.[seat]?.cards ?? grid) as readonly Face[];
  const own = seat === table.seat;
  const active = table.waiting.includes(seat) && phase !== 'between';
  const score = visibleScore(grid, rules);
  const matched = columnsOf(grid).map(isMatched);

  const cards = faces.map((face, slot): Spot<Golf> => {
    const marked = seat === lastSeat && slot === lastSlot;
    const notes = [
      cardName(face),
      ...(face !== grid[slot] ? [cardName(HIDDEN)] : []),
      ...(matched[slot % COLUMNS] ? [words.matched] : []),
      ...(marked ? [words.lastMove] : []),
    ];
    const label = words.cell(
      own ? undefined : table.name(seat),
      Math.floor(slot / COLUMNS) + 1,
      (slot % COLUMNS) + 1,
      notes,
    );
    return {
      ...card(table, prefix + cardId(seat, slot), face, at(place.cards, slot)),
      label,
      marked,
      tap: own ? slotIntent(table, slot) : undefined,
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
  const label = words.grid(seatLabel(table, seat), score);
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
      art: plateArt(table.sitters, seat, { active, figure: String(score) }),
    },
    ...cards,
    ...unseen,
    ...bands,
  ];
}

function pileSpots(table: Table<Golf>, { stock, discard, held, caption }: Layout): Spot<Golf>[] {
  const words = spoken(WORDS);
  const { shared, own } = table.view;
  const inHand = table.exposed?.[shared.active]?.own.held || own?.held || shared.held;
  const slots = own ? [...at(shared.players, own.seat).grid.keys()] : [];
  const toGrid = (intent: (slot: number) => Intent<Golf>) =>
    Object.fromEntries(slots.map((slot) => [cardId(own?.seat ?? 0, slot), intent(slot)]));
  const offer = (intent: Intent<Golf>) => (own ? intent : undefined);
  const draw: Intent<Golf> = { move: { type: 'draw', from: 'stock' } };
  const take: Intent<Golf> = { move: { type: 'draw', from: 'discard' } };
  const throwAway: Intent<Golf> = { move: { type: 'discard' } };
  const canSwap = (slot: number) =>
    shared.rules.swapFaceUp || shared.players[shared.active]?.grid[slot] === HIDDEN;

  return [
    pileBase('stock', stock, shared.stockSize),
    pileBase('discard', discard, shared.discardSize),
    { id: 'hand', ...held, art: SLOT },
    ...pileCaptions(caption, [stock, words.stock], [discard, words.discards], [held, words.hand]),
    {
      ...(shared.stockSize > 0 ? card(table, 'stock', HIDDEN, stock) : { id: 'stock', ...stock }),
      label: words.stockLabel(shared.stockSize),
      tap: offer(draw),
      drops: { hand: draw, ...toGrid(() => draw) },
    },
    {
      ...(shared.discard === NO_CARD
        ? { id: 'discard', ...discard }
        : card(table, 'discard', shared.discard, discard)),
      label: words.discardLabel(shared.discard === NO_CARD ? undefined : cardName(shared.discard)),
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
            label: words.heldLabel(cardName(inHand)),
            drops: { discard: throwAway, ...toGrid((slot) => slotIntent(table, slot)) },
          },
        ]),
  ];
}

function gridOf({ view, large }: Table<Golf>): Grid {
  return { columns: COLUMNS, rows: view.shared.rules.rows, large };
}

export function scene(table: Table<Golf>, surface: Surface): Spot<Golf>[] {
  const grid = gridOf(table);
  const layout = layOut(surface, table.sitters.length, table.seat, grid);
  return [
    ...pileSpots(table, layout),
    ...seatedSpots(table, layout, pageOf(table, layout), (seat, place) =>
      gridSpots(table, seat, gridIn(place, grid, surface.target)),
    ),
  ];
}

export function closeUp(table: Table<Golf>, seat: Seat, area: Rect, target: number): Spot<Golf>[] {
  return gridSpots(table, seat, gridIn(area, gridOf(table), target), 'large-');
}
