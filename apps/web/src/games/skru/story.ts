import { at, clockwiseFrom, NOBODY, type Seat } from '@facedown/engine';
import { placesOf, type Event, type Place } from '@facedown/games/skru';
import type { Motion } from '@facedown/renderer';
import { asSentence, leftToRight, sentences, spoken, type Messages, type Sound } from '../../board/kit.ts';
import { artOf, BACK, MASKED, PINGED, WATCHED } from './art.ts';
import { cardId, placeName } from './hands.ts';
import type { SkruTable } from './picking.ts';
import { theftLine } from './scores.tsx';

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
  const { rules, caller } = table.view.shared;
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
      return [{ from: 'centre', to: cardId(event), startsAs: artOf(event.card, rules) }, thrown(event, 200)];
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
          startsAs: artOf(event.penalty, rules),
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
    case 'gave':
      return [
        {
          from: cardId(event),
          to: cardId({ seat: event.otherSeat, slot: event.otherSlot }),
          duration: SWAP_MS,
        },
      ];
    case 'drewPenalty':
      return [{ from: 'stock', to: cardId(event), startsAs: BACK, delay: 300 }];
    case 'pinged':
      return [{ from: 'centre', to: `plate-${event.otherSeat}`, ghost: PINGED, duration: SWAP_MS }];
    case 'accused':
      return event.suspect === NOBODY
        ? []
        : [{ from: `plate-${event.seat}`, to: `plate-${event.suspect}`, ghost: MASKED }];
    case 'stole':
      return [
        { from: `plate-${event.seat}`, to: `plate-${caller}`, ghost: MASKED, duration: SWAP_MS, delay: 300 },
      ];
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
  gave: 'place',
  pinged: 'good',
  accused: 'call',
  mismatched: 'bad',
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
    case 'mismatched':
    case 'drewPenalty':
      return log[event.type]({ who: who(event.seat), slot: event.slot + 1 });
    case 'missed':
      return log.missed({ who: who(event.seat), slot: event.slot + 1, penalty: event.penaltySlot + 1 });
    case 'looked':
      return log.looked({
        who: who(event.seat),
        place: placeName(table, { seat: event.owner, slot: event.slot }),
      });
    case 'pinged':
      return log.pinged({
        who: who(event.seat),
        you: event.otherSeat === table.seat,
        name: table.name(event.otherSeat),
      });
    case 'accused':
      if (event.suspect === NOBODY) return log.accusedNobody({ who: who(event.seat) });
      return log.accused({
        who: who(event.seat),
        you: event.suspect === table.seat,
        name: table.name(event.suspect),
      });
    case 'swapped':
    case 'gave':
      return log[event.type]({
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

function cardLine(table: SkruTable, place: Place, card: keyof Messages['skru']['cards']): string {
  const words = spoken('skru');
  return asSentence(words.slot({ place: placeName(table, place), notes: [words.cards[card]] }));
}

function looksOf(table: SkruTable): { readonly place: Place; readonly line: string }[] {
  const { shared, own } = table.view;
  return (own ? at(shared.players, own.seat).looking : []).map((place, order) => ({
    place,
    line: cardLine(table, place, own?.look[order] ?? '?'),
  }));
}

function centreLine({ view }: SkruTable): string {
  const words = spoken('skru');
  return asSentence(words.centreLabel({ card: words.cards[view.shared.centre] }));
}

export function briefing(table: SkruTable): string {
  return sentences(centreLine(table), ...looksOf(table).map(({ line }) => line));
}

/** Who has just failed to replicate, until the next move. */
export function missLine({ view, seat, name }: SkruTable): string | undefined {
  const { last } = view.shared;
  return last.shown ? spoken('skru').missed({ you: last.seat === seat, name: name(last.seat) }) : undefined;
}

function newsOf(event: Event, table: SkruTable): string | undefined {
  const words = spoken('skru');
  switch (event.type) {
    case 'missed':
    case 'mismatched':
      return sentences(missLine(table), words.penalty({ from: table.view.shared.rules.wrongReplicate }));
    case 'pinged':
      return words.missesTurn({ you: event.otherSeat === table.seat, name: table.name(event.otherSeat) });
    case 'gave':
      return event.otherSeat === table.seat ? words.gift({ name: table.name(event.seat) }) : undefined;
    default:
      return undefined;
  }
}

export function news(table: SkruTable): string | undefined {
  return table.events.map((event) => newsOf(event, table)).find(Boolean);
}

export function ending(table: SkruTable): string | undefined {
  const { shared } = table.view;
  const { log } = spoken('skru');
  if (shared.caller !== NOBODY) return shared.rules.thief ? theftLine(table) : undefined;
  if (shared.players.some((_, seat) => placesOf(shared, seat).length === 0)) return undefined;
  return shared.stockSize + shared.discardSize > 1 ? log.lapLimit : log.ranDry;
}

/** Says once what a sighted player sees: the cards that are face up at this step, and no longer. */
export function speak(event: Event, table: SkruTable): string | undefined {
  const centre = centreLine(table);
  const adding = (...lines: string[]) => sentences(narrate(event, table), ...lines);
  switch (event.type) {
    case 'looked':
      return looksOf(table).find(({ place }) => place.seat === event.owner && place.slot === event.slot)
        ?.line;
    case 'missed':
    case 'mismatched':
      return adding(cardLine(table, event, event.card), centre);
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
