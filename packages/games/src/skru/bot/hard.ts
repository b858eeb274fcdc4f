import { at, memoized, NOBODY, sum, type Knowledge, type Rng } from '@facedown/engine';
import type { Move } from '../moves.ts';
import type { Skru } from '../state.ts';
import { poolOf } from './features.ts';
import { bestOf, trainedNetwork, UNIT, valuedMoves, type Valued } from './learned.ts';
import type { Memory } from './memory.ts';
import { chanceToWin } from './objectives.ts';
import { search } from './search.ts';
import { shortlist } from './shortlist.ts';
import { unseenCards, type SimulatedRound } from './simulated-round.ts';
import type { Slot } from './slots.ts';
import { stakesIn, type Stakes } from './stakes.ts';

/** In points: how far behind the network's choice a move may be and still be played out. It is least sure of calls. */
const CLOSE = { usually: 1.8, withCall: 4 };
const MOST_CLOSE_MOVES = 4;

const network = trainedNetwork();

/** The mean, over the cards that could come, of the best that can be done with each. */
function valueOfDraw(round: SimulatedRound, unseen: readonly Slot[], stakes: Stakes): number {
  const valueOf = memoized((card: Slot['card']): number => {
    const index = unseen.findIndex((each) => each.card === card);
    const judge = { network, pool: poolOf(unseen.toSpliced(index, 1)), stakes };
    return bestOf(valuedMoves({ ...round, phase: 'place', held: at(unseen, index) }, judge)).value;
  });
  return sum(unseen.map(({ card }) => valueOf(card))) / unseen.length;
}

/** The network's choice, and then the moves that it puts close behind. */
function closeMoves(round: SimulatedRound, unseen: readonly Slot[], stakes: Stakes): Valued[] {
  const moves = valuedMoves(round, { network, pool: poolOf(unseen), stakes });
  const drawIndex =
    moves.length > 1 && unseen.length > 0 ? moves.findIndex(({ move }) => move.type === 'draw') : -1;
  if (drawIndex >= 0)
    moves[drawIndex] = { ...at(moves, drawIndex), value: valueOfDraw(round, unseen, stakes) };
  const best = bestOf(moves);
  const isClose = ({ move, value }: Valued): boolean =>
    UNIT * (best.value - value) <=
    (move.type === 'call' || best.move.type === 'call' ? CLOSE.withCall : CLOSE.usually);
  return moves
    .filter(isClose)
    .toSorted((a, b) => b.value - a.value)
    .slice(0, MOST_CLOSE_MOVES);
}

/**
 * The network and the playouts err in different ways, so their values are added. The network knows only the plain game
 * for three or more, and a last turn is short enough for playouts alone.
 */
export function hardMove(knowledge: Knowledge<Skru, Memory>, round: SimulatedRound, rng: Rng): Move {
  const { view } = knowledge;
  const { rules, hands, caller } = round;
  if (rules.teams || rules.thief || hands.length === 2)
    return search(knowledge, shortlist(view, round), chanceToWin(view), rng);
  const stakes = stakesIn(view);
  if (caller !== NOBODY) return search(knowledge, shortlist(view, round), stakes.worth, rng);
  const close = closeMoves(round, unseenCards(knowledge), stakes);
  const moves = close.map(({ move }) => move);
  return search(
    knowledge,
    moves,
    stakes.worth,
    rng,
    close.map(({ value }) => UNIT * value),
  );
}
