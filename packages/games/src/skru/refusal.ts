import { at, NOBODY, type Seat, type SeatView } from '@facedown/engine';
import { usesOf, type Power } from './cards.ts';
import type { Move } from './moves.ts';
import { isShielded, opponentsOf, placesOf, turnsUntilCalls } from './reading.ts';
import type { Phase, Place, Shared } from './schema.ts';
import type { Skru } from './state.ts';

export type Code =
  | 'not-your-turn'
  | 'end-look-first'
  | 'choose-first'
  | 'place-first'
  | 'power-first'
  | 'round-over'
  | 'no-such-card'
  | 'too-early-to-call'
  | 'already-called'
  | 'wrong-power'
  | 'look-at-one-own'
  | 'look-at-one-opponent'
  | 'look-at-two-or-each'
  | 'swap-with-opponent'
  | 'caller-shielded'
  | 'thief-stays'
  | 'give-to-opponent'
  | 'swap-or-leave'
  | 'accuse-first'
  | 'accuse-opponent';

const OFFERED: Readonly<
  Record<Phase, { readonly moves: readonly Move['type'][]; readonly otherwise: Code }>
> = {
  opening: { moves: ['endLook'], otherwise: 'end-look-first' },
  choose: { moves: ['take', 'replicate', 'draw', 'call'], otherwise: 'choose-first' },
  place: { moves: ['keep', 'discard'], otherwise: 'place-first' },
  power: { moves: ['look', 'swap', 'shed', 'give', 'ping', 'decline'], otherwise: 'power-first' },
  look: { moves: ['endLook'], otherwise: 'end-look-first' },
  swapOrLeave: { moves: ['swap', 'endLook'], otherwise: 'swap-or-leave' },
  accuse: { moves: ['accuse'], otherwise: 'accuse-first' },
  between: { moves: ['ready'], otherwise: 'round-over' },
  over: { moves: [], otherwise: 'round-over' },
};

export function isAwaited({ phase, players, active }: Shared, seat: Seat): boolean {
  if (phase === 'opening') return at(players, seat).looking.length > 0;
  if (phase === 'between') return !at(players, seat).ready;
  return phase !== 'over' && seat === active;
}

function holdsCard({ players }: Shared, { seat, slot }: Place): boolean {
  return Boolean(players[seat]?.hand[slot]);
}

/** An eye shows two of your own cards, or your only one; or else one card of every opponent. */
function suitsEye(shared: Shared, places: readonly Place[]): boolean {
  const { active } = shared;
  if (places.every(({ seat }) => seat === active)) {
    const wanted = Math.min(2, placesOf(shared, active).length);
    return places.length === wanted && new Set(places.map(({ slot }) => slot)).size === wanted;
  }
  const opponents = opponentsOf(shared, active);
  return (
    places.length === opponents.length &&
    opponents.every((opponent) => places.some(({ seat }) => seat === opponent))
  );
}

function mayUse({ power, rules }: Shared, wanted: Power): boolean {
  return power !== '' && usesOf(power, rules).includes(wanted);
}

function isOpponent(shared: Shared, seat: Seat): boolean {
  return opponentsOf(shared, shared.active).includes(seat);
}

function lookRefusal(shared: Shared, places: readonly Place[]): Code | undefined {
  if (!places.every((place) => holdsCard(shared, place))) return 'no-such-card';
  const only = places.length === 1 ? places[0] : undefined;
  if (mayUse(shared, 'peek')) return only?.seat === shared.active ? undefined : 'look-at-one-own';
  if (mayUse(shared, 'eye')) return suitsEye(shared, places) ? undefined : 'look-at-two-or-each';
  if (!mayUse(shared, 'spy') && !mayUse(shared, 'seeSwap')) return 'wrong-power';
  return only && isOpponent(shared, only.seat) ? undefined : 'look-at-one-opponent';
}

function swapRefusal(shared: Shared, other: Place): Code | undefined {
  if (shared.phase === 'swapOrLeave') {
    const seen = at(at(shared.players, shared.active).looking, 0);
    return seen.seat === other.seat && seen.slot === other.slot ? undefined : 'swap-or-leave';
  }
  if (!mayUse(shared, 'swap')) return 'wrong-power';
  if (!holdsCard(shared, other)) return 'no-such-card';
  if (other.seat === shared.active) return 'swap-with-opponent';
  return isShielded(shared, other.seat) ? 'caller-shielded' : undefined;
}

function giveRefusal(shared: Shared, receiver: Seat): Code | undefined {
  if (!mayUse(shared, 'give')) return 'wrong-power';
  if (!isOpponent(shared, receiver)) return 'give-to-opponent';
  return isShielded(shared, receiver) ? 'caller-shielded' : undefined;
}

export function refusal({ shared, own: { seat } }: SeatView<Skru>, move: Move): Code | undefined {
  const { moves, otherwise } = OFFERED[shared.phase];
  if (shared.phase !== 'over' && !isAwaited(shared, seat)) return 'not-your-turn';
  if (!moves.includes(move.type)) return otherwise;
  if ('slot' in move && !holdsCard(shared, { seat, slot: move.slot })) return 'no-such-card';
  switch (move.type) {
    // A wrong replicate would be a way to take the thief, and no card makes a right one.
    case 'take':
    case 'replicate':
      return shared.centre === 'thief' ? 'thief-stays' : undefined;
    case 'call':
      if (shared.caller !== NOBODY) return 'already-called';
      return turnsUntilCalls(shared) > 0 ? 'too-early-to-call' : undefined;
    case 'look':
      return lookRefusal(shared, move.places);
    case 'swap':
      return swapRefusal(shared, { seat: move.otherSeat, slot: move.otherSlot });
    case 'shed':
      return mayUse(shared, 'replica') ? undefined : 'wrong-power';
    case 'give':
      return giveRefusal(shared, move.otherSeat);
    case 'ping':
      return mayUse(shared, 'ping') ? undefined : 'wrong-power';
    case 'accuse':
      return move.suspect === NOBODY || isOpponent(shared, move.suspect) ? undefined : 'accuse-opponent';
    default:
      return undefined;
  }
}
