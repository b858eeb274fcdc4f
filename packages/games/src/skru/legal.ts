import { at, NOBODY, type SeatView } from '@facedown/engine';
import { usesOf, type Power } from './cards.ts';
import type { Move } from './moves.ts';
import { opponentsOf, othersOf, placesOf } from './reading.ts';
import { isAwaited, refusal } from './refusal.ts';
import type { Place, Shared } from './schema.ts';
import type { Skru } from './state.ts';

/** Every choice of your own cards. Choices of opponents' cards are too many, so only enough are listed to name each card once. */
function eyeLooks(mine: readonly Place[], theirs: readonly (readonly Place[])[]): (readonly Place[])[] {
  const pairs = mine.flatMap((first, index) => mine.slice(index + 1).map((second) => [first, second]));
  const longest = Math.max(...theirs.map((hand) => hand.length));
  const rounds = Array.from({ length: longest }, (_, nth) =>
    theirs.map((hand) => at(hand, nth % hand.length)),
  );
  return [...(mine.length === 1 ? [mine] : pairs), ...rounds];
}

function swapsWith(shared: Shared, others: readonly Place[]): Move[] {
  return placesOf(shared, shared.active).flatMap(({ slot }) =>
    others.map((other): Move => ({ type: 'swap', slot, otherSeat: other.seat, otherSlot: other.slot })),
  );
}

function powerMoves(shared: Shared, power: Power): Move[] {
  const mine = placesOf(shared, shared.active);
  const opponents = opponentsOf(shared, shared.active);
  const theirs = opponents.map((seat) => placesOf(shared, seat));
  switch (power) {
    case 'peek':
      return mine.map((place) => ({ type: 'look', places: [place] }));
    case 'spy':
    case 'seeSwap':
      return theirs.flat().map((place) => ({ type: 'look', places: [place] }));
    case 'eye':
      return eyeLooks(mine, theirs).map((places) => ({ type: 'look', places }));
    case 'swap':
      return swapsWith(
        shared,
        othersOf(shared, shared.active).flatMap((seat) => placesOf(shared, seat)),
      );
    case 'replica':
      return mine.map(({ slot }) => ({ type: 'shed', slot }));
    case 'give':
      return mine.flatMap(({ slot }) =>
        opponents.map((otherSeat): Move => ({ type: 'give', slot, otherSeat })),
      );
    case 'ping':
      return [{ type: 'ping' }];
    case 'any':
      return usesOf(power, shared.rules).flatMap((use) => powerMoves(shared, use));
  }
}

function candidates(shared: Shared): Move[] {
  const eachSlot = (type: 'take' | 'replicate' | 'keep'): Move[] =>
    placesOf(shared, shared.active).map(({ slot }) => ({ type, slot }));
  switch (shared.phase) {
    case 'choose':
      return [{ type: 'draw' }, ...eachSlot('take'), ...eachSlot('replicate'), { type: 'call' }];
    case 'place':
      return [{ type: 'discard' }, ...eachSlot('keep')];
    case 'power':
      return [...(shared.power ? powerMoves(shared, shared.power) : []), { type: 'decline' }];
    case 'swapOrLeave':
      return [...swapsWith(shared, at(shared.players, shared.active).looking), { type: 'endLook' }];
    case 'accuse':
      return [...opponentsOf(shared, shared.active), NOBODY].map((suspect) => ({ type: 'accuse', suspect }));
    default:
      return [{ type: 'endLook' }, { type: 'ready' }];
  }
}

export function legalMoves(view: SeatView<Skru>): Move[] {
  if (!isAwaited(view.shared, view.own.seat)) return [];
  return candidates(view.shared).filter((move) => refusal(view, move) === undefined);
}
