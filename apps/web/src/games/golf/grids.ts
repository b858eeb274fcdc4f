// One seat on the table: its plate, its cards and their matches.
import { at, HIDDEN, sum, type Seat } from '@facedown/engine';
import { cardValue, countDown, gridsInView, itemise, markedGrids } from '@facedown/games/golf';
import type { Face, Golf, GridScore, Rules } from '@facedown/games/golf';
import type { Rect } from '@facedown/renderer';
import {
  boundsOf,
  cardName,
  indexOf,
  isScored,
  LARGE_INDEX,
  matArt,
  plateArt,
  seatLabel,
  spoken,
  UNSEEN,
  type BoardContext,
  type InteractivePiece,
  type TapEffect,
} from '../../board/kit.ts';
import { matchedArt, pricedArt, rememberedArt } from './art.ts';
import type { GridPlace } from './layout.ts';

export function cardId(seat: Seat, slot: number): string {
  return `card-${seat}-${slot}`;
}

/** Counted from 1. */
export function rowAndColumn(slot: number, { columns }: Rules): { row: number; column: number } {
  return { row: Math.floor(slot / columns) + 1, column: (slot % columns) + 1 };
}

export function cardPiece(
  table: BoardContext<Golf>,
  id: string,
  face: Face,
  place: Rect,
): InteractivePiece<Golf> {
  const least = table.large ? LARGE_INDEX : 0;
  return {
    id,
    ...place,
    face,
    art: pricedArt(table.game.id, face, table.view.shared.rules, least),
    index: indexOf(place, least),
  };
}

/** A card's name, and its points if the host has changed them. */
export function cardNotes(face: Face, rules: Rules): string[] {
  if (face === HIDDEN || cardValue(face, rules) === cardValue(face)) return [cardName(face)];
  return [cardName(face), spoken('golf').scores({ points: cardValue(face, rules) })];
}

export function slotEffect({ view }: BoardContext<Golf>, slot: number): TapEffect<Golf> {
  return { move: { type: view.shared.phase === 'place' ? 'swap' : 'flip', slot } };
}

export function slotLabel(table: BoardContext<Golf>, seat: Seat, slot: number, notes: string[]): string {
  const place = rowAndColumn(slot, table.view.shared.rules);
  return spoken('golf').cell({ yours: seat === table.seat, owner: table.name(seat), ...place, notes });
}

function cardPieces(
  table: BoardContext<Golf>,
  seat: Seat,
  places: readonly Rect[],
  { matches }: GridScore,
  prefix: string,
): InteractivePiece<Golf>[] {
  const words = spoken('golf');
  const { rules, lastSeat, lastSlot } = table.view.shared;
  const showing = at(gridsInView(table.view), seat);
  const exposed = table.exposed?.[seat]?.cards as readonly Face[] | undefined;
  const known = exposed ?? at(markedGrids(table.view), seat);

  return known.flatMap((face, slot) => {
    const place = at(places, slot);
    const card = cardPiece(table, prefix + cardId(seat, slot), face, place);
    const isDown = face !== showing[slot];
    const marked = seat === lastSeat && slot === lastSlot;
    const notes = [
      ...cardNotes(face, rules),
      ...(isDown ? [cardName(HIDDEN)] : []),
      ...matches.filter(({ slots }) => slots.includes(slot)).map(({ kind }) => words.matched({ kind })),
      ...(marked ? [words.lastMove] : []),
    ];
    const tap = seat === table.seat ? slotEffect(table, slot) : undefined;
    const piece = { ...card, label: slotLabel(table, seat, slot, notes), marked, tap };
    if (!isDown) return [piece];
    // In a replay with all cards up, a dashed edge tells which ones the players could not see.
    if (exposed) return [piece, { id: `${card.id}-unseen`, ...place, art: UNSEEN, sheer: true }];
    return [{ ...piece, face: HIDDEN, art: card.art && rememberedArt(table.game.id, card.art) }];
  });
}

/** A band round each matched column, and round each card that is matched in some other way. */
function matchPieces(
  id: string,
  places: readonly Rect[],
  { points, matches, blocks }: GridScore,
  { blockBonus }: Rules,
): InteractivePiece<Golf>[] {
  const columns = matches.filter(({ kind }) => kind === 'column').map(({ slots }) => slots);
  const others = new Set(
    matches.flatMap(({ slots }) => slots).filter((slot) => !columns.flat().includes(slot)),
  );
  return [...columns, ...Array.from(others, (slot) => [slot])].map((slots) => {
    const block = blocks.find((each) => each.includes(at(slots, 0)));
    // A block's bonus is shown on its second column.
    const bonus = block?.at(-1) === slots.at(-1) ? blockBonus : 0;
    const art = matchedArt(sum(slots.map((slot) => at(points, slot))) + bonus, {
      inBlock: block !== undefined,
      alone: slots.length === 1,
    });
    const name = slots.length === 1 ? `slot-${slots[0]}` : slots[0];
    return { id: `${id}-${name}`, ...boundsOf(slots.map((slot) => at(places, slot))), art, sheer: true };
  });
}

/** With a `prefix`, this is the seat's close-up. */
export function gridPieces(
  table: BoardContext<Golf>,
  seat: Seat,
  place: GridPlace,
  prefix = '',
): InteractivePiece<Golf>[] {
  const words = spoken('golf');
  const { players, rules, closer } = table.view.shared;
  const { grid } = at(players, seat);
  const active = table.waiting.includes(seat) && !isScored(table);
  const score = itemise(grid, rules);
  const name = seatLabel(table, seat);
  // Where cards stay down there is no score to show, but it matters who has knocked.
  const isCovered = rules.staysDown && countDown(grid) === grid.length;
  const knocked = seat === closer;
  const figure = isCovered ? (knocked ? words.knocked : undefined) : String(score.total);
  const mat = {
    id: `seat-${seat}`,
    ...place.mat,
    art: matArt({ active }),
    label: isCovered ? words.hiddenGrid({ name, knocked }) : words.grid({ name, score: score.total }),
    tap: seat === table.seat ? undefined : { enlarge: seat },
  };
  return [
    ...(prefix ? [] : [mat]),
    {
      id: `${prefix}plate-${seat}`,
      ...place.plate,
      index: place.plate,
      art: plateArt(table.occupants, seat, { active, figure }),
    },
    ...cardPieces(table, seat, place.cards, score, prefix),
    ...matchPieces(`${prefix}matched-${seat}`, place.cards, score, rules),
  ];
}
