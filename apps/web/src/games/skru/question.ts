import { isCard, powerOf, type Move, type Place } from '@facedown/games/skru';
import { spoken } from '../../board/kit.ts';
import type { SkruTable } from './picking.ts';

/** It names places, and no card but the centre's and the one in hand. */
export function question({ view: { shared, own }, name }: SkruTable, move: Move): string {
  const words = spoken('skru').questions;
  const { cards, place, confirmCall } = spoken('skru');
  const held = own?.held || '?';
  const mine = 'slot' in move ? place({ yours: true, owner: undefined, slot: move.slot + 1 }) : '';
  const placeOf = ({ seat, slot }: Place) =>
    place({ yours: seat === own?.seat, owner: name(seat), slot: slot + 1 });
  switch (move.type) {
    case 'take':
      return words.put({ card: cards[shared.centre], place: mine });
    case 'keep':
      return words.put({ card: cards[held], place: mine });
    case 'replicate':
      return words.replicate({ card: cards[shared.centre], place: mine });
    case 'discard':
      return words[isCard(held) && powerOf(held) ? 'use' : 'discard']({ card: cards[held] });
    case 'look':
      return words.look({ places: move.places.map(placeOf) });
    case 'swap':
      return words.swap({ mine, theirs: placeOf({ seat: move.otherSeat, slot: move.otherSlot }) });
    case 'shed':
      return words.shed({ place: mine });
    case 'draw':
    case 'decline':
    case 'endLook':
      return words[move.type];
    default:
      return confirmCall.title;
  }
}
