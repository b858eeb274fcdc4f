import { at, NOBODY, type Advice, type Knowledge, type Rng } from '@facedown/engine';
import { powerOf, type Card } from '../cards.ts';
import type { Move } from '../moves.ts';
import type { Skru } from '../state.ts';
import { pointsAhead } from './objectives.ts';
import { knownCost } from './estimates.ts';
import { normalMove } from './normal.ts';
import type { Memory } from './memory.ts';
import type { Reason } from './reason.ts';
import { advantage, search } from './search.ts';
import { isSameMove, shortlist } from './shortlist.ts';
import { isOpponent, simulatedRoundOf, type SimulatedRound } from './simulated-round.ts';
import { knows, UNSEEN } from './slots.ts';

/** Whether the drawn card has a power that would then be used, and not declined. */
function powerHelps(round: SimulatedRound): boolean {
  const power = powerOf(round.held.card as Card);
  return power !== undefined && normalMove({ ...round, phase: 'power', power }).type !== 'decline';
}

function reasonFor(round: SimulatedRound, move: Move): Reason {
  const { hands, active, centre, held } = round;
  const own = ('slot' in move ? at(hands, active)[move.slot] : undefined) ?? UNSEEN;
  switch (move.type) {
    case 'take':
      if (!knows(active, own)) return 'take-for-unseen';
      return centre.points < own.points ? 'take-lower' : 'keep-for-position';
    case 'keep':
      if (held.card === 'thief' && knownCost(round, held) < held.points) return 'keep-thief';
      if (!knows(active, own)) return 'keep-for-unseen';
      return held.points < own.points ? 'keep-lower' : 'keep-for-position';
    case 'discard':
      return powerHelps(round) ? 'discard-for-power' : 'discard-no-use';
    case 'look':
      if (round.power === 'seeSwap' || round.power === 'any') return 'look-to-swap';
      return move.places[0]?.seat === active ? 'look-own' : 'look-opponent';
    case 'replicate':
      return 'replicate-match';
    case 'draw':
      return 'draw-better';
    case 'call':
      return round.rules.teams ? 'call-side-ahead' : 'call-ahead';
    case 'swap':
      return isOpponent(round, move.otherSeat) ? 'swap-for-lower' : 'swap-for-partner';
    case 'endLook':
      return 'leave-it';
    case 'give':
      return 'give-worst';
    case 'ping':
      return 'ping-next';
    case 'accuse':
      return move.suspect === NOBODY ? 'accuse-nobody' : 'accuse-likeliest';
    case 'shed':
      return 'shed-worst';
    case 'decline':
      return 'decline-no-gain';
    default:
      return 'only-move';
  }
}

/** The cost of a move is in points, against the average opponent, by the end of the round. */
export function coach(knowledge: Knowledge<Skru, Memory>, rng: Rng, played?: Move): Advice<Skru> {
  const round = simulatedRoundOf(knowledge);
  const objective = pointsAhead(knowledge.view);
  const move = search(knowledge, shortlist(knowledge.view, round), objective, rng);
  const differs = played !== undefined && !isSameMove(move, played);
  const cost = differs ? advantage(knowledge, [move, played], objective, rng) : 0;
  return { move, reason: reasonFor(round, move), cost };
}
