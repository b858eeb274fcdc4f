import { at, type Advice, type Knowledge, type Rng } from '@facedown/engine';
import type { Move } from '../moves.ts';
import type { Skru } from '../state.ts';
import type { Memory } from './memory.ts';
import { normalMove } from './normal.ts';
import { pointsAhead } from './objectives.ts';
import { advantage, search } from './search.ts';
import { isSameMove, MOST_MOVES } from './shortlist.ts';
import { simulatedRoundOf } from './simulated-round.ts';
import { soundMoves } from './sound-moves.ts';

/** The cost of a move is the points that it is expected to lose against the average opponent, by the end of the round. */
export function coach(knowledge: Knowledge<Skru, Memory>, rng: Rng, played?: Move): Advice<Skru> {
  const usual = normalMove(simulatedRoundOf(knowledge));
  const sound = soundMoves(knowledge, rng)
    .toSorted((a, b) => Number(isSameMove(b.move, usual)) - Number(isSameMove(a.move, usual)))
    .slice(0, MOST_MOVES);
  const moves = sound.map(({ move }) => move);
  const objective = pointsAhead(knowledge.view);
  const { move, reason } = at(sound, moves.indexOf(search(knowledge, moves, objective, rng)));
  const differs = played !== undefined && !isSameMove(move, played);
  return { move, reason, cost: differs ? advantage(knowledge, [move, played], objective, rng) : 0 };
}
