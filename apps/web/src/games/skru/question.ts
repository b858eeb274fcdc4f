import { leftOf, NOBODY } from '@facedown/engine';
import { isCard, powerOf, type Move, type Place } from '@facedown/games/skru';
import { spoken } from '../../board/kit.ts';
import { cardId } from './hands.ts';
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
    case 'give':
      return words.give({ place: mine, name: name(move.otherSeat) });
    case 'ping':
      return words.ping({ name: name(leftOf(shared.active, shared.players.length)) });
    case 'accuse':
      return move.suspect === NOBODY ? words.accuseNobody : words.accuse({ name: name(move.suspect) });
    case 'endLook':
      return shared.phase === 'swapOrLeave' ? words.leave : words.endLook;
    case 'draw':
    case 'decline':
      return words[move.type];
    default:
      return confirmCall.title;
  }
}

export function piecesOf({ view }: SkruTable, move: Move): string[] {
  if (move.type === 'look') return move.places.map(cardId);
  if (move.type === 'draw') return ['stock'];
  if (move.type === 'accuse') return move.suspect === NOBODY ? [] : [`seat-${move.suspect}`];
  return [
    ...('slot' in move ? [cardId({ seat: view.shared.active, slot: move.slot })] : []),
    ...(['take', 'replicate', 'discard'].includes(move.type) ? ['centre'] : []),
    ...(move.type === 'swap' ? [cardId({ seat: move.otherSeat, slot: move.otherSlot })] : []),
    ...(move.type === 'give' ? [`seat-${move.otherSeat}`] : []),
  ];
}
