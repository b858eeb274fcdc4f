// Values moves by a network that was trained on the plain game, without the thief or teams.
import { at, HIDDEN } from '@facedown/engine';
import type { Move } from '../moves.ts';
import { cardCost, isMatch } from './estimates.ts';
import { FEATURE_COUNT, featuresOf, type Pool } from './features.ts';
import { networkOf, run, type Layer } from './network.ts';
import { normalMove } from './normal.ts';
import type { Stakes } from './stakes.ts';
import { applyMove } from './playout.ts';
import { copyOf, isOpenOpponent, mayCall, type SimulatedRound } from './simulated-round.ts';
import { expected, type Hand, type Slot } from './slots.ts';
import { WEIGHTS } from './weights.ts';

/** The network's values are in this many points. */
export const UNIT = 10;
export const LAYER_SIZES = [FEATURE_COUNT, 48, 16, 4];
/** What the network's outputs value: the position as a turn leaves it, a draw from it, and a call from it. */
export const OUTPUT = { turnEnded: 0, draw: 1, call: 2 };

/** The weights are stored as whole numbers, this many times too large. */
export const WEIGHT_SCALE = 1000;

export function trainedNetwork(): Layer[] {
  return networkOf(
    LAYER_SIZES,
    WEIGHTS.map((layer) => layer.map((weight) => weight / WEIGHT_SCALE)),
  );
}

export interface Judge {
  readonly network: readonly Layer[];
  readonly pool: Pool;
  readonly stakes: Stakes;
}

/** A move, its value, and the position and the output that the value was read from. */
export interface Valued {
  readonly move: Move;
  readonly value: number;
  readonly position: SimulatedRound;
  readonly output: number;
}

/** A move that adds more points than this to the hand is not considered. */
const MOST_ADDED = 2;

function isAlike(one: Slot, other: Slot): boolean {
  return one.card === other.card && one.cap === other.cap && one.seenBy === other.seenBy;
}

/** Of cards that are alike, only the first is listed. */
function slotsWhere(hand: Hand, isWanted: (slot: Slot) => boolean): number[] {
  const slots: number[] = [];
  for (let index = 0; index < hand.length; index++) {
    const slot = hand[index];
    if (slot && isWanted(slot) && !slots.some((other) => isAlike(slot, hand[other] as Slot)))
      slots.push(index);
  }
  return slots;
}

/** Of a hand's known cards, and of its hidden ones, the slot of the highest, or with a `sign` of -1 the lowest. */
function extremes({ active }: SimulatedRound, hand: Hand, sign: number): number[] {
  const height = (slot: number): number => sign * expected(active, hand[slot] as Slot);
  return [true, false]
    .map((isHidden) => slotsWhere(hand, ({ card }) => (card === HIDDEN) === isHidden))
    .filter((slots) => slots.length > 0)
    .map((slots) => slots.reduce((best, slot) => (height(slot) > height(best) ? slot : best)));
}

function powerMoves(round: SimulatedRound, hand: Hand): Move[] {
  if (round.power !== 'replica' && round.power !== 'swap') return [normalMove(round)];
  const highest = extremes(round, hand, 1);
  if (round.power === 'replica') return highest.map((slot) => ({ type: 'shed', slot }));
  const moves: Move[] = [{ type: 'decline' }];
  round.hands.forEach((theirs, otherSeat) => {
    if (!isOpenOpponent(round, otherSeat)) return;
    for (const otherSlot of extremes(round, theirs, -1))
      for (const slot of highest) moves.push({ type: 'swap', slot, otherSeat, otherSlot });
  });
  return moves;
}

function candidates(round: SimulatedRound): Move[] {
  const hand = at(round.hands, round.active);
  if (round.phase === 'power') return powerMoves(round, hand);
  const isPlacing = round.phase === 'place';
  const { points } = isPlacing ? round.held : round.centre;
  const moves: Move[] = [{ type: isPlacing ? 'discard' : 'draw' }];
  for (const slot of slotsWhere(hand, (card) => points <= cardCost(round, card) + MOST_ADDED))
    moves.push({ type: isPlacing ? 'keep' : 'take', slot });
  if (isPlacing) return moves;
  for (const slot of slotsWhere(hand, (card) => isMatch(round, card)))
    moves.push({ type: 'replicate', slot });
  if (mayCall(round)) moves.push({ type: 'call' });
  return moves;
}

function outputsFor(position: SimulatedRound, { network, pool, stakes }: Judge): Float64Array {
  featuresOf(position, pool, stakes, at(network, 0).inputs);
  return run(network);
}

export function bestOf<Each extends Valued>(moves: readonly Each[]): Each {
  return moves.reduce((best, each) => (each.value > best.value ? each : best));
}

/** The active seat's moves that are worth a thought. Cards that it has not seen have to be hidden in `round`. */
export function valuedMoves(round: SimulatedRound, judge: Judge): Valued[] {
  let atStart: Float64Array | undefined;
  return candidates(round).map((move) => {
    if (move.type === 'draw' || move.type === 'call') {
      const output = OUTPUT[move.type];
      atStart ??= outputsFor(round, judge).slice();
      return { move, value: atStart[output] as number, position: round, output };
    }
    const position = copyOf(round);
    position.phase = applyMove(position, move) ?? 'choose';
    if (position.phase === 'power') return { ...bestOf(valuedMoves(position, judge)), move };
    const output = OUTPUT.turnEnded;
    return { move, value: outputsFor(position, judge)[output] as number, position, output };
  });
}
