import { clockwiseFrom, HIDDEN, type Seat } from '@facedown/engine';
import type { Event, Golf } from '@facedown/games/golf';
import type { Motion } from '@facedown/renderer';
import { cardName, leftToRight, spoken, type BoardContext, type Sound } from '../../board/kit.ts';
import { artOf } from './art.ts';
import { cardId } from './scene.ts';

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
  discarded: 'place',
  restocked: 'shuffle',
  wentOut: 'call',
  turnedUp: 'flip',
  scored: 'score',
};

export function narrate(event: Event, table: BoardContext<Golf>): string {
  const { log, you } = spoken('golf');
  const who = (seat: Seat) => (seat === table.seat ? you : table.name(seat));
  switch (event.type) {
    case 'dealt':
      return log.dealt({ hole: event.hole, card: cardName(event.discard) });
    case 'flipped':
    case 'took':
    case 'discarded':
      return log[event.type]({ who: who(event.seat), card: cardName(event.card) });
    case 'swapped':
      return log.swapped({ who: who(event.seat), card: cardName(event.card), out: cardName(event.out) });
    case 'drew':
    case 'wentOut':
    case 'turnedUp':
      return log[event.type]({ who: who(event.seat) });
    case 'restocked':
    case 'lapLimit':
      return log[event.type];
    case 'scored':
      return log.scored({ scores: event.scores.map((score, seat) => `${who(seat)} ${leftToRight(score)}`) });
  }
}
