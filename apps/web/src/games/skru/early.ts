import { at, leftOf } from '@facedown/engine';
import type { Move, Place } from '@facedown/games/skru';
import type { EarlyMotion } from '@facedown/renderer';
import { BACK, PINGED } from './art.ts';
import { cardId } from './hands.ts';
import type { SkruTable } from './picking.ts';

function turning(places: readonly Place[]): EarlyMotion[] {
  return places.map((place) => ({ from: cardId(place), turns: true }));
}

export function earlyMotions({ view: { shared }, seat = 0 }: SkruTable, move: Move): EarlyMotion[] {
  const mine = 'slot' in move ? cardId({ seat, slot: move.slot }) : '';
  switch (move.type) {
    case 'draw':
      return [{ from: 'stock', ghost: BACK, turns: true }];
    case 'discard':
      return [{ from: 'held', to: 'centre' }];
    case 'take':
    case 'keep':
      return [
        { from: move.type === 'take' ? 'centre' : 'held', to: mine },
        { from: mine, to: 'centre', delay: 200 },
      ];
    // The card of a wrong replicate goes back to its slot.
    case 'replicate':
    case 'shed':
      return [{ from: mine, to: 'centre' }];
    case 'look':
      return turning(move.places);
    case 'endLook':
      return turning(at(shared.players, seat).looking);
    case 'swap': {
      const theirs = cardId({ seat: move.otherSeat, slot: move.otherSlot });
      return [
        { from: mine, to: theirs },
        { from: theirs, to: mine, delay: 180 },
      ];
    }
    case 'give':
      return [{ from: mine, to: `seat-${move.otherSeat}` }];
    case 'ping':
      return [{ from: 'centre', to: `plate-${leftOf(seat, shared.players.length)}`, ghost: PINGED }];
    default:
      return [{ from: `plate-${seat}` }];
  }
}
