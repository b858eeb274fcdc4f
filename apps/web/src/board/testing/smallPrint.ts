import { allSeats, JOKER, type Kinds } from '@facedown/engine';
import { BACKDROP, compose } from '../compose.ts';
import type { Front, Intent, Spot, Table } from '../front.ts';
import { overlaps, type Surface } from '../geometry.ts';
import { isScored } from '../table.ts';
import { letteringOf, picturesIn, type Painted } from './lettering.ts';

/** The promise of large mode, apart from the constants that keep it. */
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
function openedBy<K extends Kinds, Local>(
  front: Front<K, Local>,
  table: Table<K, Local>,
  size: Surface,
  { enlarge, local = table.local }: Intent<K, Local>,
): Painted[] {
  if (enlarge !== undefined) {
    const spots = compose({ ...front, scene: () => [] }, table, size, enlarge);
    return spots.slice(spots.findIndex(({ id }) => id === BACKDROP));
  }
  const panel = front.panel?.({ ...table, local });
  return picturesIn([panel?.body?.(() => {}), panel?.choices?.map(({ picture }) => picture)]);
}

/**
 * Text that is too small for large mode: on the table, in whatever a tap on a seat opens, and in a round's results.
 * Only the index of a miniature card is excused, and only if a tap on it shows that index large.
 */
export function smallPrint<K extends Kinds, Local>(
  front: Front<K, Local>,
  table: Table<K, Local>,
  size: Surface,
  spots: readonly Spot<K, Local>[],
): string[] {
  const doors = spots.flatMap((spot) =>
    spot.tap && !spot.face ? [{ spot, opened: openedBy(front, table, size, spot.tap) }] : [],
  );
  const isEnlarged = (card: Spot<K, Local>, index: string) =>
    doors.some(
      ({ spot, opened }) =>
        overlaps(spot, card) &&
        opened.flatMap((each) => letteringOf(each)).some(({ text }) => text === index),
    );
  const onTable = spots.flatMap((spot) =>
    letteringOf(spot)
      .filter(({ size: pixels }) => pixels < PROMISED.text)
      .filter(
        ({ text }) =>
          !(INDEX.test(text) && /^(card|hand|shown|laid|progress)-/.test(spot.id) && isEnlarged(spot, text)),
      )
      .map(
        ({ text, size: pixels }) =>
          `${spot.id} (${spot.width} x ${spot.height}) has "${text}" at ${pixels} px`,
      ),
  );
  const tallies = isScored(table)
    ? allSeats(table.sitters.length).map((seat) => front.tally(table, seat))
    : [];
  return [
    ...onTable,
    ...doors.flatMap(({ spot, opened }) => smallIn(opened, `what ${spot.id} opens`)),
    ...smallIn(picturesIn(tallies.map(({ items }) => items.map(({ picture }) => picture))), 'the results'),
  ];
}

/** Ranks and numbers that are under 11 px, or that are printed on something too small for them. */
export function smallIndices<K extends Kinds>(
  spots: readonly Spot<K>[],
  { large }: { large: boolean },
): string[] {
  // A card that has flown in under a chip is not seen.
  const seen = spots.filter((spot) => spot.index || !spot.id.match(/^(laid|hand)-/));
  return seen.flatMap((spot) =>
    letteringOf(spot, large)
      .filter(({ text }) => INDEX.test(text))
      .filter(({ size }) => size < LEAST_INDEX || size * CAPITAL > Math.min(spot.width, spot.height))
      .map(
        ({ text, size }) => `${spot.id} (${spot.width} x ${spot.height}) has the index ${text} at ${size} px`,
      ),
  );
}

export function smallPrintInLessons<K extends Kinds>(front: Front<K>): string[] {
  return front.lessons().flatMap(({ title, picture }) => smallIn(picturesIn(picture), title));
}

/** The size of the largest rank or number that a card prints. A back has none, and a joker's index is a star. */
export function indexSizeOf<K extends Kinds>(card: Spot<K>): number | undefined {
  const indices = card.face === JOKER ? [] : letteringOf(card).filter(({ text }) => INDEX.test(text));
  return indices.length > 0 ? Math.max(...indices.map(({ size }) => size)) : undefined;
}
