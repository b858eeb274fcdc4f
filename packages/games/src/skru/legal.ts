import { at, type SeatView } from '@facedown/engine';
import type { Move } from './moves.ts';
import { opponentsOf, placesOf } from './reading.ts';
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

function powerMoves(shared: Shared): Move[] {
  const mine = placesOf(shared, shared.active);
  const theirs = opponentsOf(shared, shared.active).map((seat) => placesOf(shared, seat));
  switch (shared.power) {
    case 'peek':
      return mine.map((place) => ({ type: 'look', places: [place] }));
    case 'spy':
      return theirs.flat().map((place) => ({ type: 'look', places: [place] }));
    case 'eye':
      return eyeLooks(mine, theirs).map((places) => ({ type: 'look', places }));
    case 'swap':
      return mine.flatMap(({ slot }) =>
        theirs
          .flat()
          .map((other): Move => ({ type: 'swap', slot, otherSeat: other.seat, otherSlot: other.slot })),
      );
    default:
      return mine.map(({ slot }) => ({ type: 'shed', slot }));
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
      return [...powerMoves(shared), { type: 'decline' }];
    default:
      return [{ type: 'endLook' }, { type: 'ready' }];
  }
}

export function legalMoves(view: SeatView<Skru>): Move[] {
  if (!isAwaited(view.shared, view.own.seat)) return [];
  return candidates(view.shared).filter((move) => refusal(view, move) === undefined);
}
