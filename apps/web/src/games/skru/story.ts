import { at, clockwiseFrom, NOBODY, type Seat } from '@facedown/engine';
import { placesOf, type Event, type Place } from '@facedown/games/skru';
import type { Motion } from '@facedown/renderer';
import { leftToRight, spoken, type Sound } from '../../board/kit.ts';
import { artOf, BACK, WATCHED } from './art.ts';
import { cardId, placeName } from './hands.ts';
import type { SkruTable } from './picking.ts';

const DEAL_MS = 650;
/** The two cards of a swap fly slowly and set off apart, so that a player can follow each. */
const SWAP_MS = 700;
const SWAP_GAP_MS = 180;

function deal({ view: { shared } }: SkruTable): Motion[] {
  const places = clockwiseFrom(shared.active, shared.players.length).flatMap((seat) =>
    placesOf(shared, seat),
  );
  return [...places.toSorted((a, b) => a.slot - b.slot).map(cardId), 'centre'].map((to, order) => ({
    from: 'stock',
    to,
    startsAs: BACK,
    ontoCloth: true,
    delay: (order * DEAL_MS) / places.length,
  }));
}

function journeys(event: Event, table: SkruTable): Motion[] {
  const thrown = (place: Place, delay = 0) => ({ from: cardId(place), to: 'centre', startsAs: BACK, delay });
  switch (event.type) {
    case 'dealt':
      return deal(table);
    case 'restocked':
      return [0, 60, 120].map((delay) => ({ from: 'centre', to: 'stock', ghost: BACK, delay }));
    case 'drew':
      return [{ from: 'stock', to: 'held', startsAs: BACK }];
    case 'discarded':
      return [{ from: 'held', to: 'centre', startsAs: event.seat === table.seat ? undefined : BACK }];
    case 'took':
      return [{ from: 'centre', to: cardId(event), startsAs: artOf(event.card) }, thrown(event, 200)];
    case 'kept':
      return [{ from: 'held', to: cardId(event) }, thrown(event, 200)];
    case 'replicated':
    case 'shed':
      return [thrown(event)];
    case 'missed':
      return [
        {
          from: 'centre',
          to: cardId({ seat: event.seat, slot: event.penaltySlot }),
          startsAs: artOf(event.penalty),
          delay: 300,
        },
      ];
    case 'turnedUp':
      return [{ from: 'stock', to: 'centre', startsAs: BACK, delay: 450 }];
    case 'looked':
      return event.seat === table.seat
        ? []
        : [
            {
              from: `plate-${event.seat}`,
              to: cardId({ seat: event.owner, slot: event.slot }),
              ghost: WATCHED,
            },
          ];
    case 'swapped': {
      const [mine, theirs] = [cardId(event), cardId({ seat: event.otherSeat, slot: event.otherSlot })];
      return [
        { from: mine, to: theirs, duration: SWAP_MS },
        { from: theirs, to: mine, duration: SWAP_MS, delay: SWAP_GAP_MS },
      ];
    }
    default:
      return [];
  }
}

export function motions(table: SkruTable): Motion[] {
  return table.events.flatMap((event) => journeys(event, table));
}

export const SOUNDS: Readonly<Partial<Record<Event['type'], Sound>>> = {
  dealt: 'deal',
  drew: 'draw',
  took: 'place',
  kept: 'place',
  discarded: 'place',
  replicated: 'good',
  missed: 'bad',
  looked: 'flip',
  swapped: 'shuffle',
  shed: 'place',
  called: 'call',
  wentOut: 'call',
  restocked: 'shuffle',
  scored: 'score',
};

/** Seats and slots only: a log that named cards would do the players' remembering. */
export function narrate(event: Event, table: SkruTable): string | undefined {
  const { log, you } = spoken('skru');
  const who = (seat: Seat) => (seat === table.seat ? you : table.name(seat));
  switch (event.type) {
    case 'dealt':
      return log.dealt({ round: event.round });
    case 'took':
    case 'kept':
    case 'replicated':
    case 'shed':
      return log[event.type]({ who: who(event.seat), slot: event.slot + 1 });
    case 'missed':
      return log.missed({ who: who(event.seat), slot: event.slot + 1, penalty: event.penaltySlot + 1 });
    case 'looked':
      return log.looked({
        who: who(event.seat),
        place: placeName(table, { seat: event.owner, slot: event.slot }),
      });
    case 'swapped':
      return log.swapped({
        who: who(event.seat),
        slot: event.slot + 1,
        place: placeName(table, { seat: event.otherSeat, slot: event.otherSlot }),
      });
    case 'scored':
      return log.scored({ scores: event.scores.map((score, seat) => `${who(seat)} ${leftToRight(score)}`) });
    case 'lookEnded':
      return undefined;
    default:
      return 'seat' in event ? log[event.type]({ who: who(event.seat) }) : log[event.type];
  }
}

function looksOf(table: SkruTable): { readonly place: Place; readonly line: string }[] {
  const words = spoken('skru');
  const { shared, own } = table.view;
  return (own ? at(shared.players, own.seat).looking : []).map((place, order) => ({
    place,
    line: `${words.slot({ place: placeName(table, place), notes: [words.cards[own?.look[order] ?? '?']] })}.`,
  }));
}

function centreLine({ view }: SkruTable): string {
  const words = spoken('skru');
  return `${words.centreLabel({ card: words.cards[view.shared.centre] })}.`;
}

export function briefing(table: SkruTable): string {
  return [centreLine(table), ...looksOf(table).map(({ line }) => line)].join(' ');
}

/** Who has just failed to replicate, until the next move. */
export function missLine({ view, seat, name }: SkruTable): string | undefined {
  const { last } = view.shared;
  return last.shown ? spoken('skru').missed({ you: last.seat === seat, name: name(last.seat) }) : undefined;
}

export function news(table: SkruTable): string | undefined {
  const isMiss = table.events.some(({ type }) => type === 'missed');
  return isMiss ? `${missLine(table)} ${spoken('skru').penalty}` : undefined;
}

export function ending({ view: { shared } }: SkruTable): string | undefined {
  const { log } = spoken('skru');
  if (shared.caller !== NOBODY || shared.players.some((_, seat) => placesOf(shared, seat).length === 0))
    return undefined;
  return shared.stockSize + shared.discardSize > 1 ? log.lapLimit : log.ranDry;
}

/** Says once what a sighted player sees: the cards that are face up at this step, and no longer. */
export function speak(event: Event, table: SkruTable): string | undefined {
  const words = spoken('skru');
  const centre = centreLine(table);
  const adding = (...lines: string[]) => [narrate(event, table), ...lines].join(' ');
  switch (event.type) {
    case 'looked':
      return looksOf(table).find(({ place }) => place.seat === event.owner && place.slot === event.slot)
        ?.line;
    case 'missed':
      return adding(
        `${words.slot({ place: placeName(table, event), notes: [words.cards[event.card]] })}.`,
        centre,
      );
    case 'took':
    case 'kept':
    case 'discarded':
    case 'replicated':
    case 'shed':
      return adding(centre);
    default:
      return undefined;
  }
}
