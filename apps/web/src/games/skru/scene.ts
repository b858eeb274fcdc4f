import { at, HIDDEN, NOBODY, type Seat } from '@facedown/engine';
import { lapsUntilCalls, placesOf, turnsUntilCalls, type Place, type Shared } from '@facedown/games/skru';
import type { Rect } from '@facedown/renderer';
import {
  inset,
  isScored,
  LARGE_INDEX,
  pageOf,
  pileBase,
  pileCaptions,
  placeOf,
  seatedPieces,
  spoken,
  tagArt,
  zoomOf,
  type Surface,
} from '../../board/kit.ts';
import { arrowBetween } from './arrows.ts';
import { artOf, BACK } from './art.ts';
import { cardId, handPieces, type SkruPiece } from './hands.ts';
import { handIn, layOut, type Piles } from './layout.ts';
import { aiming, type SkruEffect, type SkruTable } from './picking.ts';

/** How long until Skru may be called, if it may not be yet. */
export function waitToCall(shared: Shared): string | undefined {
  const { callIn } = spoken('skru');
  const turns = turnsUntilCalls(shared);
  if (turns === 0) return undefined;
  return shared.rules.callAfter === 'threeLaps'
    ? callIn.laps({ count: lapsUntilCalls(shared) })
    : callIn.turns({ count: turns });
}

function signPieces(table: SkruTable, sign: Rect): SkruPiece[] {
  const words = spoken('skru');
  const { shared } = table.view;
  const wait = waitToCall(shared);
  const called = shared.caller !== NOBODY;
  const afterCall = shared.phase === 'accuse' ? words.panels.accuse : words.lastLap;
  const label = called ? afterCall : (wait ?? words.callsOpen);
  return isScored(table)
    ? []
    : [{ id: 'calls', ...sign, label, art: tagArt(label, called ? 'gold' : wait ? 'dark' : 'good') }];
}

function pilePieces(table: SkruTable, { stock, centre, held: heldPlace, caption, sign }: Piles): SkruPiece[] {
  const words = spoken('skru');
  const { shared, own } = table.view;
  const holding = shared.phase === 'place';
  const choosing = table.acting && shared.phase === 'choose';
  const mayTake = choosing && shared.centre !== 'thief';
  const held = table.exposed?.[shared.active]?.own.held || own?.held || HIDDEN;
  const playing = own !== undefined && !isScored(table);
  const draw: SkruEffect = { move: { type: 'draw' } };
  const discard: SkruEffect = { move: { type: 'discard' } };
  const toHand = (effect: (slot: number) => SkruEffect) =>
    Object.fromEntries(
      (own ? placesOf(shared, own.seat) : []).map((place) => [cardId(place), effect(place.slot)]),
    );

  return [
    pileBase('stock', stock, shared.stockSize),
    pileBase('centre', centre, shared.discardSize),
    ...pileCaptions(caption, [stock, holding ? words.drawn : words.stock], [centre, words.centre]),
    ...signPieces(table, sign),
    {
      id: 'stock',
      ...stock,
      art: shared.stockSize > 0 ? BACK : undefined,
      label: words.stockLabel({ count: shared.stockSize }),
      tap: playing && !holding ? draw : undefined,
      lit: choosing && !table.local.aim,
      drops: choosing ? toHand(() => draw) : undefined,
    },
    {
      id: 'centre',
      ...centre,
      face: shared.centre,
      art: artOf(shared.centre, shared.rules),
      label: words.centreLabel({ card: words.cards[shared.centre] }),
      tap: choosing ? aiming(table, 'take') : playing ? discard : undefined,
      lit: choosing ? mayTake && !table.local.aim : undefined,
      selected: table.local.aim === 'take',
      marked: shared.last.deed === 'discarded' && !holding && !isScored(table),
      drops: choosing ? toHand((slot) => ({ move: { type: 'take', slot } })) : undefined,
    },
    ...(holding
      ? [
          {
            id: 'held',
            ...heldPlace,
            angle: -0.05,
            face: held,
            art: artOf(held, shared.rules, table.large ? LARGE_INDEX : 0),
            hit: stock,
            label: words.heldLabel({ card: words.cards[held] }),
            drops: table.acting
              ? { centre: discard, ...toHand((slot) => ({ move: { type: 'keep', slot } })) }
              : undefined,
          },
        ]
      : []),
  ];
}

export function scene(table: SkruTable, surface: Surface): SkruPiece[] {
  const { players, arrows: swaps, gifts } = table.view.shared;
  const { large, seat: viewer } = table;
  const slots = players.map(({ hand }) => hand.length);
  const layout = layOut(surface, { slots, viewer, large });
  const { piles, pager, others } = layout;
  const looked = viewer === undefined ? undefined : at(players, viewer).looking[0]?.seat;
  const page = pageOf(table, layout, looked === viewer ? undefined : looked);
  const isHidden = (seat: Seat) => others.includes(seat) && !page.includes(seat);
  const hands = slots.map((count, seat) => handIn(placeOf(layout, page, seat), count, large, surface.target));
  const seats = hands.map((hand, seat) => handPieces(table, seat, hand, surface.target, zoomOf(surface)));
  const raised = seats.flatMap((pieces, seat) => (isHidden(seat) ? [] : pieces.raised));
  // An arrow to a seat that is out of view points at the pager.
  const rectOf = ({ seat, slot }: Place) =>
    pager && isHidden(seat) ? pager : at(at(hands, seat).cards, slot);
  const arrows = [
    ...swaps.map((arrow) => ({ ...arrow, isGift: false })),
    ...gifts.map((arrow) => ({ ...arrow, isGift: true })),
  ];
  const inView = arrows.filter(({ seat, otherSeat }) => !isHidden(seat) || !isHidden(otherSeat));
  const trails = (isScored(table) ? [] : inView).map((arrow) => ({
    id: `${arrow.isGift ? 'gift' : 'arrow'}-${arrow.seat}-${arrow.slot}-${arrow.otherSeat}-${arrow.otherSlot}`,
    ...arrowBetween(
      rectOf(arrow),
      rectOf({ seat: arrow.otherSeat, slot: arrow.otherSlot }),
      arrow,
      [piles.stock, piles.centre, piles.sign],
      surface,
    ),
  }));
  return [
    ...seatedPieces(table, layout, page, (seat) => {
      const pieces = at(seats, seat);
      // The pager is lit while there is a card to look at behind it.
      return [
        ...pieces.lying,
        ...(isHidden(seat) ? pieces.raised.map((piece) => ({ ...piece, lit: true })) : []),
      ];
    }),
    ...pilePieces(table, piles),
    ...trails,
    ...raised,
  ];
}

export function closeUp(table: SkruTable, seat: Seat, area: Rect, target: number): readonly SkruPiece[] {
  const slots = at(table.view.shared.players, seat).hand.length;
  return handPieces(table, seat, handIn(inset(area, -2), slots, table.large, target), target).lying;
}
