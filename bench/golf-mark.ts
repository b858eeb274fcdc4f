/**
 * Measures the hard Golf bot against the public mark: the 6.45 points a hole that vgainullin/golf's card-counting
 * lookahead averages from the first seat against three random players. Fails unless the 95% interval is below it.
 *
 *   npx tsx bench/golf-mark.ts [MATCHES] [SEED]
 *
 * Its card values, its one deck and its ending are those of `golf6` with the options below. Its simulator differs in
 * two ways that change the length of a hole, so a second row copies them:
 * - It deals every card face down and has no opening flips, though its README describes two.
 * - A discard and the flip that follows are one move there, so its random player has one way to discard for each
 *   face-down card, where ours has one in all.
 */
import {
  allSeats,
  arenaMatch,
  at,
  HIDDEN,
  repeat,
  standings,
  type Contender,
  type Game,
} from '../packages/engine/src/index.ts';
import { golf6, type Golf } from '../packages/games/src/golf/index.ts';

const MARK = 6.45;
const OPTIONS = { holes: 9, twoValue: -2, jokers: false, flipOnDiscard: 'must' };
const PLAYERS: Contender[] = ['hard', 'random', 'random', 'random'];

const matches = Number(process.argv[2] ?? 150);
const seed = process.argv[3] ?? 'published';
if (!Number.isInteger(matches) || matches < 2) throw new Error('Give a whole number of matches, at least 2.');

/** The deal does not pass, so the first seat opens every hole. */
const firstSeatOpens: Game<Golf> = {
  ...golf6,
  advance(before, rng) {
    const { state, events } = golf6.advance(before, rng);
    return {
      state: before.due === 'deal' ? { ...state, dealer: PLAYERS.length - 1, active: 0 } : state,
      events,
    };
  },
};

const asTheirSimulator: Game<Golf> = {
  ...firstSeatOpens,
  setup(options, seatCount) {
    const state = golf6.setup(options, seatCount);
    return { ...state, rules: { ...state.rules, openingFlips: 0 } };
  },
  legalMoves(view) {
    const down = at(view.shared.players, view.own.seat).grid.filter((face) => face === HIDDEN).length;
    return [...golf6.legalMoves(view)].flatMap((move) => repeat(move, move.type === 'discard' ? down : 1));
  },
};

const bot = await golf6.loadBot();
console.log(`${matches} matches of ${OPTIONS.holes} holes, seed "${seed}". The mark is ${MARK}.`);
for (const [setting, game] of Object.entries({
  'our rules': firstSeatOpens,
  'their rules': asTheirSimulator,
})) {
  // Each is match 0 of its own series, so that the seats do not rotate.
  const played = allSeats(matches).map((match) =>
    arenaMatch({ game, bot, players: PLAYERS, options: OPTIONS, seed: `${seed}:${match}` }, 0),
  );
  const { meanRoundScore, meanRoundScoreInterval } = at(standings(PLAYERS, played), 0);
  const [low, high] = meanRoundScoreInterval;
  console.log(
    `${setting.padEnd(12)} ${meanRoundScore.toFixed(2)} points a hole (95%: ${low.toFixed(2)} to ${high.toFixed(2)})`,
  );
  if (high >= MARK) process.exitCode = 1;
}
