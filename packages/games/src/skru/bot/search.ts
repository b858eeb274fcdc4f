import { at, quickRng, sum, type Knowledge, type Rng } from '@facedown/engine';
import type { Move } from '../moves.ts';
import type { Skru } from '../state.ts';
import type { Memory } from './memory.ts';
import { playOut } from './playout.ts';
import { copyOf, randomDeal, simulatedRoundOf, unseenCards } from './simulated-round.ts';

/** How good a round's scores are for the seat that is thinking. */
export type Objective = (scores: readonly number[]) => number;

interface Trial {
  readonly move: Move;
  /** One for each random deal. Every move is tried on the same deals, so that luck cancels between them. */
  readonly results: number[];
}

/** The simulated moves that one decision may cost, give or take a deal. A round of more players takes more to play out. */
const BUDGET = { perOpponent: 16_000, most: 64_000 };
/** In standard errors: how far behind a move is dropped, how far ahead it overrules `normal`'s, and when it is blamed. */
const MARGIN = { drop: 2.5, overrule: 0.7, blame: 2 };
const DEALS_TO_JUDGE = 300;
const DEALS_AT_A_TIME = 32;
const MOST_DEALS = 1200;

/** How much better one move did than another on the deals that both were tried on, and the standard error of that. */
function difference(one: Trial, other: Trial): { mean: number; error: number } {
  const count = Math.min(one.results.length, other.results.length);
  let total = 0;
  let squares = 0;
  for (let deal = 0; deal < count; deal++) {
    const gap = at(one.results, deal) - at(other.results, deal);
    total += gap;
    squares += gap * gap;
  }
  const mean = total / count;
  return { mean, error: Math.sqrt(Math.max(0, squares / count - mean * mean) / count) };
}

function isClearlyBetter(one: Trial, other: Trial, errors: number): boolean {
  const { mean, error } = difference(one, other);
  return mean > errors * error;
}

function leaderOf(trials: readonly Trial[]): Trial {
  return trials.reduce((best, trial) => (sum(trial.results) > sum(best.results) ? trial : best));
}

/**
 * Plays each move out over deals that fit what the seat has seen, dropping those that fall clearly behind. The
 * first move is `normal`'s, and is kept unless another shows itself better.
 */
export function search(
  knowledge: Knowledge<Skru, Memory>,
  moves: readonly Move[],
  objective: Objective,
  source: Rng,
): Move {
  const rng = quickRng(source);
  const round = simulatedRoundOf(knowledge);
  const unseen = unseenCards(knowledge);
  const trials = moves.map((move): Trial => ({ move, results: [] }));
  const budget = Math.min(BUDGET.most, BUDGET.perOpponent * (round.hands.length - 1));
  let running = trials;
  let spent = 0;
  for (let deals = 1; running.length > 1 && deals <= MOST_DEALS && spent < budget; deals++) {
    const deal = randomDeal(round, unseen, rng);
    for (const { move, results } of running) {
      const played = playOut(copyOf(deal), move);
      results.push(objective(played.scores));
      spent += played.moves;
    }
    if (deals % DEALS_AT_A_TIME > 0) continue;
    const leader = leaderOf(running);
    running = running.filter((trial) => !isClearlyBetter(leader, trial, MARGIN.drop));
  }
  const usual = at(trials, 0);
  const leader = leaderOf(running);
  return running.includes(usual) && !isClearlyBetter(leader, usual, MARGIN.overrule)
    ? usual.move
    : leader.move;
}

/**
 * How much better one move does than another, or 0 if the luck of the deals could explain it. It takes fresh deals:
 * the deals on which a move was picked as best would overrate it.
 */
export function advantage(
  knowledge: Knowledge<Skru, Memory>,
  moves: readonly [Move, Move],
  objective: Objective,
  source: Rng,
): number {
  const rng = quickRng(source);
  const round = simulatedRoundOf(knowledge);
  const unseen = unseenCards(knowledge);
  const deals = Array.from({ length: DEALS_TO_JUDGE }, () => randomDeal(round, unseen, rng));
  const trialOf = (move: Move): Trial => ({
    move,
    results: deals.map((deal) => objective(playOut(copyOf(deal), move).scores)),
  });
  const { mean, error } = difference(trialOf(moves[0]), trialOf(moves[1]));
  return mean > MARGIN.blame * error ? mean : 0;
}
