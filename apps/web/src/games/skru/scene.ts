import { at, HIDDEN, NOBODY, type Seat } from '@facedown/engine';
import { lapsUntilCalls, placesOf, turnsUntilCalls, type Place, type Shared } from '@facedown/games/skru';
import type { Rect } from '@facedown/renderer';
import { tagArt } from '../../board/art/plates.ts';
import { LARGE_INDEX } from '../../board/art/text.ts';
import { inset, zoomOf, type Surface } from '../../board/geometry.ts';
import { pageOf, placeOf, seatedSpots } from '../../board/paging.ts';
import { pileBase, pileCaptions } from '../../board/piles.ts';
import { isScored } from '../../board/table.ts';
import { spoken } from '../../words/locale.ts';
import { arrowBetween } from './arrows.ts';
import { artOf, BACK } from './art.ts';
import { cardId, handSpots, type SkruSpot } from './hands.ts';
import { handIn, layOut, type Piles } from './layout.ts';
import { aiming, type SkruIntent, type SkruTable } from './picking.ts';
import { WORDS } from './words.ts';

/** How long until Skru may be called, if it may not be yet. */
export function waitToCall(shared: Shared): string | undefined {
  const { callIn } = spoken(WORDS);
  const turns = turnsUntilCalls(shared);
  if (turns === 0) return undefined;
  return shared.rules.callAfter === 'threeLaps' ? callIn.laps(lapsUntilCalls(shared)) : callIn.turns(turns);
}

function signSpots(table: SkruTable, sign: Rect): SkruSpot[] {
  const words = spoken(WORDS);
  const { shared } = table.view;
  const wait = waitToCall(shared);
  const called = shared.caller !== NOBODY;
  const label = called ? words.lastLap : (wait ?? words.callsOpen);
  return isScored(table)
    ? []
    : [{ id: 'calls', ...sign, label, art: tagArt(label, called ? 'gold' : wait ? 'dark' : 'good') }];
}

function pileSpots(table: SkruTable, { stock, centre, caption, sign }: Piles): SkruSpot[] {
  const words = spoken(WORDS);
  const { shared, own } = table.view;
  const holding = shared.phase === 'place';
  const choosing = table.acting && shared.phase === 'choose';
  const held = table.exposed?.[shared.active]?.own.held || own?.held || HIDDEN;
  const playing = own !== undefined && !isScored(table);
  const draw: SkruIntent = { move: { type: 'draw' } };
  const discard: SkruIntent = { move: { type: 'discard' } };
  const toHand = (intent: (slot: number) => SkruIntent) =>
    Object.fromEntries(
      (own ? placesOf(shared, own.seat) : []).map((place) => [cardId(place), intent(place.slot)]),
    );
  // The drawn card hovers over the stock, which leaves the middle room for larger cards.
  const grown = inset(stock, -3, -4);

  return [
    pileBase('stock', stock, shared.stockSize),
    pileBase('centre', centre, shared.discardSize),
    ...pileCaptions(caption, [stock, holding ? words.drawn : words.stock], [centre, words.centre]),
    ...signSpots(table, sign),
    {
      id: 'stock',
      ...stock,
      art: shared.stockSize > 0 ? BACK : undefined,
      label: words.stockLabel(shared.stockSize),
      tap: playing && !holding ? draw : undefined,
      lit: choosing && !table.local.aim,
      drops: choosing ? toHand(() => draw) : undefined,
    },
    {
      id: 'centre',
      ...centre,
      face: shared.centre,
      art: artOf(shared.centre),
      label: words.centreLabel(words.cards[shared.centre]),
      tap: choosing ? aiming(table, 'take') : playing ? discard : undefined,
      lit: choosing ? !table.local.aim : undefined,
      selected: table.local.aim === 'take',
      marked: shared.last.deed === 'discarded' && !holding && !isScored(table),
      drops: choosing ? toHand((slot) => ({ move: { type: 'take', slot } })) : undefined,
    },
    ...(holding
      ? [
          {
            id: 'held',
            ...grown,
            x: grown.x - 3,
            y: grown.y - 5,
            angle: -0.05,
            face: held,
            art: artOf(held, table.large ? LARGE_INDEX : 0),
            hit: stock,
            label: words.heldLabel(words.cards[held]),
            drops: table.acting
              ? { centre: discard, ...toHand((slot) => ({ move: { type: 'keep', slot } })) }
              : undefined,
          },
        ]
      : []),
  ];
}

export function scene(table: SkruTable, surface: Surface): SkruSpot[] {
  const { players, arrows } = table.view.shared;
  const { large, seat: viewer } = table;
  const slots = players.map(({ hand }) => hand.length);
  const layout = layOut(surface, { slots, viewer, large });
  const { piles, pager, others } = layout;
  const looked = viewer === undefined ? undefined : at(players, viewer).looking[0]?.seat;
  const page = pageOf(table, layout, looked === viewer ? undefined : looked);
  const isHidden = (seat: Seat) => others.includes(seat) && !page.includes(seat);
  const hands = slots.map((count, seat) => handIn(placeOf(layout, page, seat), count, large, surface.target));
  const seats = hands.map((hand, seat) => handSpots(table, seat, hand, surface.target, zoomOf(surface)));
  const raised = seats.flatMap((spots, seat) => (isHidden(seat) ? [] : spots.raised));
  // An arrow to a seat that is out of view points at the pager.
  const rectOf = ({ seat, slot }: Place) =>
    pager && isHidden(seat) ? pager : at(at(hands, seat).cards, slot);
  const inView = arrows.filter(({ seat, otherSeat }) => !isHidden(seat) || !isHidden(otherSeat));
  const trails = (isScored(table) ? [] : inView).map((arrow) => ({
    id: `arrow-${arrow.seat}-${arrow.slot}-${arrow.otherSeat}-${arrow.otherSlot}`,
    ...arrowBetween(
      rectOf(arrow),
      rectOf({ seat: arrow.otherSeat, slot: arrow.otherSlot }),
      arrow.seat,
      [piles.stock, piles.centre, piles.sign],
      surface,
    ),
  }));
  return [
    ...seatedSpots(table, layout, page, (seat) => {
      const spots = at(seats, seat);
      // The pager is lit while there is a card to look at behind it.
      return [
        ...spots.lying,
        ...(isHidden(seat) ? spots.raised.map((spot) => ({ ...spot, lit: true })) : []),
      ];
    }),
    ...pileSpots(table, piles),
    ...trails,
    ...raised,
  ];
}

export function closeUp(table: SkruTable, seat: Seat, area: Rect, target: number): readonly SkruSpot[] {
  const slots = at(table.view.shared.players, seat).hand.length;
  return handSpots(table, seat, handIn(inset(area, -2), slots, table.large, target), target).lying;
}
