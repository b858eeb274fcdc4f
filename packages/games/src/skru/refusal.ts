import { at, NOBODY, type Seat, type SeatView } from '@facedown/engine';
import type { Power } from './cards.ts';
import type { Move } from './moves.ts';
import { opponentsOf, placesOf, turnsUntilCalls } from './reading.ts';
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
  | 'caller-shielded';

const OFFERED: Readonly<
  Record<Phase, { readonly moves: readonly Move['type'][]; readonly otherwise: Code }>
> = {
  opening: { moves: ['endLook'], otherwise: 'end-look-first' },
  choose: { moves: ['take', 'replicate', 'draw', 'call'], otherwise: 'choose-first' },
  place: { moves: ['keep', 'discard'], otherwise: 'place-first' },
  power: { moves: ['look', 'swap', 'shed', 'decline'], otherwise: 'power-first' },
  look: { moves: ['endLook'], otherwise: 'end-look-first' },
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

function lookRefusal(shared: Shared, power: Power | '', places: readonly Place[]): Code | undefined {
  if (!places.every((place) => holdsCard(shared, place))) return 'no-such-card';
  const only = places.length === 1 ? places[0] : undefined;
  switch (power) {
    case 'peek':
      return only?.seat === shared.active ? undefined : 'look-at-one-own';
    case 'spy':
      return only && only.seat !== shared.active ? undefined : 'look-at-one-opponent';
    case 'eye':
      return suitsEye(shared, places) ? undefined : 'look-at-two-or-each';
    default:
      return 'wrong-power';
  }
}

function swapRefusal(shared: Shared, other: Place): Code | undefined {
  if (shared.power !== 'swap') return 'wrong-power';
  if (!holdsCard(shared, other)) return 'no-such-card';
  if (other.seat === shared.active) return 'swap-with-opponent';
  return shared.rules.shieldCaller && other.seat === shared.caller ? 'caller-shielded' : undefined;
}

export function refusal({ shared, own: { seat } }: SeatView<Skru>, move: Move): Code | undefined {
  const { moves, otherwise } = OFFERED[shared.phase];
  if (shared.phase !== 'over' && !isAwaited(shared, seat)) return 'not-your-turn';
  if (!moves.includes(move.type)) return otherwise;
  if ('slot' in move && !holdsCard(shared, { seat, slot: move.slot })) return 'no-such-card';
  switch (move.type) {
    case 'call':
      if (shared.caller !== NOBODY) return 'already-called';
      return turnsUntilCalls(shared) > 0 ? 'too-early-to-call' : undefined;
    case 'look':
      return lookRefusal(shared, shared.power, move.places);
    case 'swap':
      return swapRefusal(shared, { seat: move.otherSeat, slot: move.otherSlot });
    case 'shed':
      return shared.power === 'replica' ? undefined : 'wrong-power';
    default:
      return undefined;
  }
}
