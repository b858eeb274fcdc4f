import { clockwiseFrom, HIDDEN, NO_CARD, type Card, type Seat } from '@facedown/engine';
import { nearestSlots, type Event, type Golf } from '@facedown/games/golf';
import type { Motion } from '@facedown/renderer';
import {
  asSentence,
  cardName,
  leftToRight,
  sentences,
  spoken,
  type BoardContext,
  type Sound,
} from '../../board/kit.ts';
import { artOf } from './art.ts';
import { cardId, rowAndColumn, slotLabel } from './grids.ts';

const DEAL_MS = 650;

function deal({ view, game }: BoardContext<Golf>): Motion[] {
  const { players, active } = view.shared;
  const seats = clockwiseFrom(active, players.length);
  const ids = (players[0]?.grid ?? []).flatMap((_, slot) => seats.map((seat) => cardId(seat, slot)));
  const startsAs = artOf(game.id, HIDDEN);
  return [...ids, 'discard'].map((to, place) => ({
    from: 'stock',
    to,
    startsAs,
    ontoCloth: true,
    delay: (place * DEAL_MS) / ids.length,
  }));
}

export function motions(table: BoardContext<Golf>): Motion[] {
  const startsAs = artOf(table.game.id, HIDDEN);
  return table.events.flatMap((event): Motion[] => {
    switch (event.type) {
      case 'dealt':
        return deal(table);
      case 'restocked':
        return [0, 60, 120].map((delay) => ({ from: 'discard', to: 'stock', ghost: startsAs, delay }));
      case 'drew':
        return [{ from: 'stock', to: 'held', startsAs }];
      case 'took':
        return [{ from: 'discard', to: 'held' }];
      case 'discarded':
        return [{ from: 'held', to: 'discard' }];
      case 'swapped':
      case 'kept':
        return [
          { from: 'held', to: cardId(event.seat, event.slot) },
          { from: cardId(event.seat, event.slot), to: 'discard', delay: 140 },
        ];
      default:
        return [];
    }
  });
}

export const SOUNDS: Readonly<Partial<Record<Event['type'], Sound>>> = {
  dealt: 'deal',
  flipped: 'flip',
  drew: 'draw',
  took: 'draw',
  swapped: 'place',
  kept: 'place',
  discarded: 'place',
  restocked: 'shuffle',
  wentOut: 'call',
  knocked: 'call',
  turnedUp: 'flip',
  scored: 'score',
};

/** Where cards stay down, a line that named one would do the players' remembering. */
export function narrate(event: Event, table: BoardContext<Golf>): string | undefined {
  const { log, unnamedLog, questions, you } = spoken('golf');
  const { rules } = table.view.shared;
  const nameOf = (seat: Seat) => (seat === table.seat ? you : table.name(seat));
  const who = 'seat' in event ? nameOf(event.seat) : '';
  const place = 'slot' in event ? questions.place(rowAndColumn(event.slot, rules)) : '';
  switch (event.type) {
    case 'dealt':
      return rules.staysDown
        ? unnamedLog.dealt(event)
        : log.dealt({ hole: event.hole, card: cardName(event.discard) });
    case 'flipped':
    case 'took':
    case 'discarded':
      return rules.staysDown
        ? unnamedLog[event.type]({ who, place })
        : log[event.type]({ who, card: cardName(event.card) });
    case 'swapped':
      if (rules.staysDown) return unnamedLog.swapped({ who, place });
      return log.swapped({ who, card: cardName(event.card), out: cardName(event.out) });
    case 'kept':
      return unnamedLog.swapped({ who, place });
    case 'drew':
    case 'wentOut':
    case 'knocked':
    case 'turnedUp':
      return log[event.type]({ who });
    case 'restocked':
    case 'lapLimit':
      return log[event.type];
    case 'scored':
      return log.scored({
        scores: event.scores.map((score, seat) => `${nameOf(seat)} ${leftToRight(score)}`),
      });
    case 'lookEnded':
      return undefined;
  }
}

function cardLine(table: BoardContext<Golf>, seat: Seat, slot: number, card: Card): string {
  return asSentence(slotLabel(table, seat, slot, [cardName(card)]));
}

function discardLine({ view: { shared } }: BoardContext<Golf>): string {
  const top = shared.discard && cardName(shared.discard);
  return asSentence(spoken('golf').discardLabel({ empty: shared.discard === NO_CARD, top }));
}

/** Says once what the log leaves out, and a sighted player sees: the card that this step has shown. */
export function speak(event: Event, table: BoardContext<Golf>): string | undefined {
  if (!table.view.shared.rules.staysDown) return undefined;
  const line = narrate(event, table);
  if (event.type === 'flipped') return sentences(line, cardLine(table, event.seat, event.slot, event.card));
  const isThrown = event.type === 'swapped' || event.type === 'kept' || event.type === 'discarded';
  return isThrown ? sentences(line, discardLine(table)) : undefined;
}

export function briefing(table: BoardContext<Golf>): string | undefined {
  const { shared, own } = table.view;
  if (!shared.rules.staysDown) return undefined;
  const looks = nearestSlots(shared.rules).flatMap((slot, order) => {
    const card = own?.look[order];
    return card ? [cardLine(table, own.seat, slot, card)] : [];
  });
  return sentences(discardLine(table), ...looks);
}

/** A knock may move no card, so everybody is told of it. */
export function news({ events, view, seat, name }: BoardContext<Golf>): string | undefined {
  const knock = events.find((event) => event.type === 'knocked');
  if (!knock || !view.shared.rules.lastLap) return undefined;
  return spoken('golf').knockNews({ you: knock.seat === seat, name: name(knock.seat) });
}
