import { allSeats } from '@facedown/engine';
import { endsFor, isWild } from '@facedown/games/thwart';
import type { Rect } from '@facedown/renderer';
import { cardName, commas, handIn, indexOf, isTiny, LARGE_INDEX, spoken } from '../../../board/kit.ts';
import { heldArt } from '../art/cards.ts';
import { badged } from '../art/signs.ts';
import {
  adding,
  discarding,
  groupsShown,
  inHand,
  isDrafting,
  mayDiscard,
  mayPlay,
  placesOf,
  withAdded,
} from '../draft.ts';
import type { Layout } from '../layout.ts';
import {
  cardOf,
  moved,
  picker,
  type Held,
  type TapEffect,
  type Local,
  type InteractivePiece,
  type BoardContext,
} from '../local.ts';
import { progressOf } from '../progress.ts';
import { endId } from './groups.ts';

/** One of the viewer's cards. A tap selects it. */
export function heldPiece(
  { large, local }: BoardContext,
  held: Held,
  place: Rect,
  notes: readonly string[] = [],
): InteractivePiece {
  const words = spoken('thwart');
  const [card, least, selected] = [cardOf(held), large ? LARGE_INDEX : 0, held === local.selected];
  const raised = { ...place, y: place.y - (selected && !isTiny(place) ? 4 : 0) };
  return {
    id: held,
    ...raised,
    hit: place,
    face: card,
    group: 'hand',
    art: heldArt(card, least),
    index: indexOf(raised, least),
    label: commas([cardName(card), ...(isWild(card) ? [words.labels.wild] : []), ...notes]),
    selected,
    tap: { local: { ...local, selected: selected ? undefined : held } },
  };
}

/** A full hand offers 182 of these in every scene, so each is worked out only if it is read. */
function reordering(local: Local, held: Held, onto: Held): TapEffect {
  return {
    get local() {
      return moved(local, held, onto);
    },
  };
}

function tableDrops(table: BoardContext, held: Held): [string, TapEffect][] {
  if (!mayPlay(table) || placesOf(table, held).length === 0) return [];
  const groups = groupsShown(table);
  const seats = allSeats(table.view.shared.players.length).flatMap((seat): [string, TapEffect][] => {
    const effect = adding(table, held, seat);
    return effect ? [[`seat-${seat}`, effect]] : [];
  });
  // A card that fits one end only goes there from anywhere on its group.
  const ends = placesOf(table, held).flatMap((place) => {
    const group = groups[place.group];
    const sides = group && endsFor(group, place.card).length > 1 ? [place.end] : (['low', 'high'] as const);
    const effect = { local: withAdded(table.local, held, place) };
    return sides.map((end): [string, TapEffect] => [endId(place.group, end), effect]);
  });
  return [...seats, ...ends];
}

export function handPieces(table: BoardContext, area: Rect, { zoom, target }: Layout): InteractivePiece[] {
  const { labels } = spoken('thwart');
  const { local } = table;
  const hand = inHand(local);
  const places = handIn(area, hand.length, 54 * zoom, target);
  const pick = picker(hand);
  const wanted = isDrafting(local) ? [] : (progressOf(table.view.own)?.groups.flat() ?? []);
  const counting = new Set(wanted.map((card) => card && pick(card)));

  return hand.map((held, index): InteractivePiece => {
    const place = places[index] ?? area;
    const fits = placesOf(table, held).length > 0;
    const badge = counting.has(held) ? 'counts' : fits ? 'fits' : undefined;
    const marked = held === local.newest;
    const discard = discarding(table, held);
    const useful = discard.move && table.allows(discard.move);
    const piece: InteractivePiece = {
      ...heldPiece(table, held, place, [
        ...(badge ? [labels[badge]] : []),
        ...(marked ? [labels.drawn] : []),
      ]),
      marked,
      lit: !local.selected && (useful || (fits && mayPlay(table))) === true,
      drops: Object.fromEntries([
        ...hand.flatMap((other) => (other === held ? [] : [[other, reordering(local, held, other)]])),
        ...(mayDiscard(table) ? [['discard', discard]] : []),
        ...tableDrops(table, held),
      ]),
    };
    return badge && piece.art ? { ...piece, art: badged(piece.art, badge) } : piece;
  });
}
