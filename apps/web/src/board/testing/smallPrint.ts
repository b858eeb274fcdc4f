import { allSeats, JOKER, type GameTypes } from '@facedown/engine';
import { BACKDROP, compose } from '../compose.ts';
import type { GameUi, HowToPlayTopics, TapEffect, InteractivePiece, BoardContext } from '../gameUi.ts';
import { overlaps, type Surface } from '../layout/geometry.ts';
import { isScored } from '../context.ts';
import { letteringOf, picturesIn, type Painted } from './lettering.ts';

/** The sizes that large mode promises, written here so that the test does not use the product's constants. */
export const PROMISED = { text: 20, ownIndex: 28 };

const LEAST_INDEX = 11;
/** The height of a capital, as a share of its size. */
const CAPITAL = 0.7;

const INDEX = /^([+−]?\d+|[AJQK?])$/;

function smallIn(pictures: readonly Painted[], where: string): string[] {
  return pictures.flatMap((picture) =>
    letteringOf(picture)
      .filter(({ size }) => size < PROMISED.text)
      .map(({ text, size }) => `${where} has "${text}" at ${size} px in ${picture.art?.key}`),
  );
}

/** The close-up or the sheet that a tap opens. */
function openedBy<K extends GameTypes, Local>(
  ui: GameUi<K, Local>,
  table: BoardContext<K, Local>,
  size: Surface,
  { enlarge, local = table.local }: TapEffect<K, Local>,
): Painted[] {
  if (enlarge !== undefined) {
    const pieces = compose({ ...ui, scene: () => [] }, table, size, enlarge);
    return pieces.slice(pieces.findIndex(({ id }) => id === BACKDROP));
  }
  const panel = ui.panel?.({ ...table, local });
  return picturesIn([panel?.body?.(() => {}), panel?.choices?.map(({ picture }) => picture)]);
}

/**
 * Text that is too small for large mode: on the table, in whatever a tap on a seat opens, and in a round's results.
 * Only the index of a miniature card is excused, and only if a tap on it shows that index large.
 */
export function smallPrint<K extends GameTypes, Local>(
  ui: GameUi<K, Local>,
  table: BoardContext<K, Local>,
  size: Surface,
  pieces: readonly InteractivePiece<K, Local>[],
): string[] {
  const doors = pieces.flatMap((piece) =>
    piece.tap && !piece.face ? [{ piece, opened: openedBy(ui, table, size, piece.tap) }] : [],
  );
  const isEnlarged = (card: InteractivePiece<K, Local>, index: string) =>
    doors.some(
      ({ piece, opened }) =>
        overlaps(piece, card) &&
        opened.flatMap((each) => letteringOf(each)).some(({ text }) => text === index),
    );
  const onTable = pieces.flatMap((piece) =>
    letteringOf(piece)
      .filter(({ size: pixels }) => pixels < PROMISED.text)
      .filter(
        ({ text }) =>
          !(
            INDEX.test(text) &&
            /^(card|hand|shown|laid|progress)-/.test(piece.id) &&
            isEnlarged(piece, text)
          ),
      )
      .map(
        ({ text, size: pixels }) =>
          `${piece.id} (${piece.width} x ${piece.height}) has "${text}" at ${pixels} px`,
      ),
  );
  const breakdowns = isScored(table)
    ? allSeats(table.occupants.length).map((seat) => ui.breakdown(table, seat))
    : [];
  return [
    ...onTable,
    ...doors.flatMap(({ piece, opened }) => smallIn(opened, `what ${piece.id} opens`)),
    ...smallIn(picturesIn(breakdowns.map(({ items }) => items.map(({ picture }) => picture))), 'the results'),
  ];
}

/** Ranks and numbers that are under 11 px, or that are printed on something too small for them. */
export function smallIndices<K extends GameTypes>(
  pieces: readonly InteractivePiece<K>[],
  { large }: { large: boolean },
): string[] {
  // A card that has flown in under a chip is not seen.
  const seen = pieces.filter((piece) => piece.index || !piece.id.match(/^(laid|hand)-/));
  return seen.flatMap((piece) =>
    letteringOf(piece, large)
      .filter(({ text }) => INDEX.test(text))
      .filter(({ size }) => size < LEAST_INDEX || size * CAPITAL > Math.min(piece.width, piece.height))
      .map(
        ({ text, size }) =>
          `${piece.id} (${piece.width} x ${piece.height}) has the index ${text} at ${size} px`,
      ),
  );
}

export function smallPrintInTopics<K extends GameTypes>(
  { topics }: HowToPlayTopics<K>,
  options: K['options'],
): string[] {
  return topics(options).flatMap(({ title, picture }) => smallIn(picturesIn(picture), title));
}

/** The size of the largest rank or number that a card prints. A back has none, and a joker's index is a star. */
export function indexSizeOf<K extends GameTypes>(card: InteractivePiece<K>): number | undefined {
  const indices = card.face === JOKER ? [] : letteringOf(card).filter(({ text }) => INDEX.test(text));
  return indices.length > 0 ? Math.max(...indices.map(({ size }) => size)) : undefined;
}
