import { at, HIDDEN, leftOf, NO_CARD, type Seat } from '@facedown/engine';
import {
  handsInView,
  handTotal,
  isCard,
  markedHands,
  othersOf,
  placesOf,
  type Face,
  type Place,
  type Skru,
} from '@facedown/games/skru';
import type { Rect } from '@facedown/renderer';
import {
  around,
  commas,
  fitsFinger,
  isScored,
  LARGE_INDEX,
  matArt,
  middleOf,
  plateArt,
  seatLabel,
  sideAt,
  SLOT,
  spoken,
  type InteractivePiece,
} from '../../board/kit.ts';
import { artOf, knownArt, WATCHED } from './art.ts';
import { lifted, type HandPlace } from './layout.ts';
import {
  isWanted,
  picksOthers,
  powerInUse,
  receivers,
  samePlace,
  swapOf,
  tapOn,
  type Draft,
  type SkruEffect,
  type SkruTable,
} from './picking.ts';

export type SkruPiece = InteractivePiece<Skru, Draft>;

export function cardId({ seat, slot }: Place): string {
  return `card-${seat}-${slot}`;
}

/** A hand as it lies, with the card of a wrong replicate still face up. */
function facesOf({ view }: SkruTable, seat: Seat): Face[] {
  const { shown, places } = view.shared.last;
  const hand = at(handsInView(view), seat);
  return shown && places[0]?.seat === seat ? hand.with(places[0].slot, shown) : hand;
}

function dropsFrom(table: SkruTable, place: Place): Record<string, SkruEffect> {
  const { shared } = table.view;
  const { slot } = place;
  if (!table.acting || place.seat !== table.seat) return {};
  if (shared.phase === 'choose') return { centre: { move: { type: 'replicate', slot } } };
  const power = powerInUse(table);
  if (power === 'replica') return { centre: { move: { type: 'shed', slot } } };
  if (power === 'give') {
    return Object.fromEntries(
      receivers(table).map((otherSeat) => [`seat-${otherSeat}`, { move: { type: 'give', slot, otherSeat } }]),
    );
  }
  if (power !== 'swap') return {};
  const theirs = othersOf(shared, place.seat).flatMap((seat) => placesOf(shared, seat));
  return Object.fromEntries(theirs.map((other) => [cardId(other), { move: swapOf(place, other) }]));
}

function isWatched({ view }: SkruTable, place: Place): boolean {
  return view.shared.players.some(({ looking }) => looking.some((each) => samePlace(each, place)));
}

function isMarked({ view }: SkruTable, place: Place): boolean {
  return view.shared.last.places.some((each) => samePlace(each, place));
}

/** In words, what the eye, the pin and the arrows show. */
function notesOn(table: SkruTable, place: Place): string[] {
  const words = spoken('skru');
  const partners = table.view.shared.arrows.flatMap((arrow) => {
    const other = { seat: arrow.otherSeat, slot: arrow.otherSlot };
    return samePlace(arrow, place) ? [other] : samePlace(other, place) ? [arrow] : [];
  });
  const gifts = table.view.shared.gifts.flatMap((arrow) => {
    const other = { seat: arrow.otherSeat, slot: arrow.otherSlot };
    if (samePlace(arrow, place)) return [words.givenAs({ place: placeName(table, other) })];
    return samePlace(other, place) ? [words.givenFrom({ place: placeName(table, arrow) })] : [];
  });
  return [
    ...(isWatched(table, place) ? [words.watched] : []),
    ...(isMarked(table, place) ? [words.lastMove] : []),
    ...partners.map((partner) => words.swappedWith({ place: placeName(table, partner) })),
    ...gifts,
  ];
}

export function placeName(table: SkruTable, { seat, slot }: Place): string {
  return spoken('skru').place({ yours: seat === table.seat, owner: table.name(seat), slot: slot + 1 });
}

export interface HandPieces {
  readonly lying: readonly SkruPiece[];
  /** Cards that have been picked up, which go over everything else. */
  readonly raised: readonly SkruPiece[];
}

/** One seat. Where its cards are too small to pick, a tap enlarges it. Without the table's `zoom`, this is that close-up. */
export function handPieces(
  table: SkruTable,
  seat: Seat,
  { area, mat, plate, cards }: HandPlace,
  target: number,
  zoom?: number,
): HandPieces {
  const words = spoken('skru');
  const { shared } = table.view;
  const onTable = zoom !== undefined;
  const prefix = onTable ? '' : 'large-';
  const [scored, own, wanted] = [isScored(table), seat === table.seat, isWanted(table, seat)];
  const direct = fitsFinger(cards, target) && !scored && (own || picksOthers(table));
  const known = table.exposed?.[seat]?.cards ?? at(markedHands(table.view), seat);
  const faces = facesOf(table, seat);
  const active = !scored && table.waiting.includes(seat);
  const least = own && table.large && fitsFinger(cards, target) ? LARGE_INDEX : 0;
  const called = seat === shared.caller;
  const pinged = shared.last.deed === 'pinged' && seat === leftOf(shared.last.seat, shared.players.length);
  const side = sideAt(table, seat);
  const figure = [
    ...(pinged ? [words.pinged] : []),
    ...(called ? [words.skru] : []),
    ...(scored ? [handTotal(faces)] : []),
  ];

  const lying: SkruPiece[] = [
    {
      id: `${prefix}seat-${seat}`,
      ...mat,
      art: onTable ? matArt({ active, side }) : undefined,
      label: commas([
        seatLabel(table, seat),
        words.cardCount({ count: placesOf(shared, seat).length }),
        ...figure.map(String),
      ]),
      tap: onTable && !direct ? { enlarge: seat } : undefined,
      lit: wanted && !direct,
    },
    {
      id: `${prefix}plate-${seat}`,
      ...plate,
      art: plateArt(table.occupants, seat, { active, side, snug: true, figure: figure.at(-1)?.toString() }),
    },
  ];
  // A card that was picked up might cover another that can be read.
  const alone = faces.filter((face, slot) => isCard(face) || isCard(known[slot])).length === 1;
  const raised: SkruPiece[] = [];
  faces.forEach((face, slot) => {
    const place = { seat, slot };
    const [id, rect, seen] = [prefix + cardId(place), at(cards, slot), known[slot]];
    const label = (...what: string[]) =>
      words.slot({ place: placeName(table, place), notes: [...what, ...notesOn(table, place)] });
    const marked = !scored && isMarked(table, place);
    if (face === NO_CARD) return void lying.push({ id, ...rect, art: SLOT, label: label(words.gap), marked });
    const hinted = face === HIDDEN && isCard(seen) ? seen : undefined;
    const up = onTable && face !== HIDDEN && !scored && !direct;
    const selected = table.local.picks.some((pick) => samePlace(pick, place));
    const body = up && alone ? lifted(rect, (table.large ? 39 : 35) * zoom, area) : rect;
    (up ? raised : lying).push({
      id,
      ...body,
      index: face !== HIDDEN || hinted ? body : undefined,
      face,
      art: hinted ? knownArt(hinted, shared.rules, least) : artOf(face, shared.rules, least),
      label: label(words.cards[face], ...(hinted ? [words.cards[hinted]] : [])),
      marked,
      selected,
      lit: direct && wanted && !selected,
      tap: direct ? tapOn(table, place, { onward: !onTable }) : undefined,
      drops: direct && onTable ? dropsFrom(table, place) : undefined,
    });
    if (face === HIDDEN && isWatched(table, place))
      lying.push({ id: `${id}-eye`, ...badgeOn(rect, hinted !== undefined), art: WATCHED, sheer: true });
  });
  return { lying, raised };
}

/** In the middle of a back, or over the corner of a card that can be read, clear of its number. */
function badgeOn(card: Rect, readable: boolean): Rect {
  const width = Math.round(readable ? card.width * 0.4 : Math.max(16, card.width * 0.6));
  const foot = { x: card.x + card.width - width / 3, y: card.y + card.height - width / 6 };
  return around(readable ? foot : middleOf(card), { width, height: width });
}
