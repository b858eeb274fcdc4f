import { at, type Advice, type Knowledge, type Rng } from '@facedown/engine';
import { powerOf, type Card } from '../cards.ts';
import type { Move } from '../moves.ts';
import type { Skru } from '../state.ts';
import { pointsAhead } from './aims.ts';
import { byHabit } from './habits.ts';
import type { Memory } from './memory.ts';
import type { Reason } from './reason.ts';
import { advantage, search } from './search.ts';
import { isSameMove, shortlist } from './shortlist.ts';
import { simulatedRoundOf, type SimulatedRound } from './sketch.ts';
import { knows, UNSEEN } from './slots.ts';

/** Whether the drawn card has a power that would then be used, and not declined. */
function powerHelps(sketch: SimulatedRound): boolean {
  const power = powerOf(sketch.held.card as Card);
  return power !== undefined && byHabit({ ...sketch, phase: 'power', power }).type !== 'decline';
}

function reasonFor(sketch: SimulatedRound, move: Move): Reason {
  const { hands, active, centre, held } = sketch;
  const own = ('slot' in move ? at(hands, active)[move.slot] : undefined) ?? UNSEEN;
  switch (move.type) {
    case 'take':
      if (!knows(active, own)) return 'take-for-unseen';
      return centre.points < own.points ? 'take-lower' : 'keep-for-position';
    case 'keep':
      if (!knows(active, own)) return 'keep-for-unseen';
      return held.points < own.points ? 'keep-lower' : 'keep-for-position';
    case 'discard':
      return powerHelps(sketch) ? 'discard-for-power' : 'discard-no-use';
    case 'look':
      return move.places[0]?.seat === active ? 'look-own' : 'look-opponent';
    case 'replicate':
      return 'replicate-match';
    case 'draw':
      return 'draw-better';
    case 'call':
      return 'call-ahead';
    case 'swap':
      return 'swap-for-lower';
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
  const sketch = simulatedRoundOf(knowledge);
  const aim = pointsAhead(knowledge.view);
  const move = search(knowledge, shortlist(knowledge.view, sketch), aim, rng);
  const differs = played !== undefined && !isSameMove(move, played);
  const cost = differs ? advantage(knowledge, [move, played], aim, rng) : 0;
  return { move, reason: reasonFor(sketch, move), cost };
}
