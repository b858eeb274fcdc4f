// The public mark: vgainullin/golf's card-counting lookahead averages 6.45 points a hole from the first seat
// against three random players (its docs/experiments.md, experiment 12b).
import { allSeats, arenaMatch, at, HIDDEN, repeat, standings } from '../../packages/engine/src/index.ts';
import type { Bot, Contender, Game } from '../../packages/engine/src/index.ts';
import { golf6, type Golf } from '../../packages/games/src/golf/index.ts';
import { lookahead } from '../contenders/lookahead.ts';
import type { Row } from '../harness/figures.ts';
import { SEED, withInterval } from './levels.ts';
import type { Scenario } from './scenario.ts';

const MARK = 6.45;
const MATCHES = 300;
const OPTIONS = { holes: 9, twoValue: -2, jokers: false, flipOnDiscard: 'must' };
const PLAYERS: Contender[] = ['hard', 'random', 'random', 'random'];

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

/** Their simulator (src/vectorized_golf.py) differs from `golf6` in two ways that change the length of a hole. */
const asTheirSimulator: Game<Golf> = {
  ...firstSeatOpens,
  // It has no opening flips, though its README describes two.
  setup(options, seatCount) {
    const state = golf6.setup(options, seatCount);
    return { ...state, rules: { ...state.rules, openingFlips: 0 } };
  },
  // A discard and its flip are one move there, so a random player has a way to discard for each face-down card.
  legalMoves(view) {
    const down = at(view.shared.players, view.own.seat).grid.filter((face) => face === HIDDEN).length;
    return [...golf6.legalMoves(view)].flatMap((move) => repeat(move, move.type === 'discard' ? down : 1));
  },
};

function pointsAHole(game: Game<Golf>, bot: Bot<Golf>, matches: number): string {
  // Each is match 0 of its own series, so that the seats do not rotate.
  const played = allSeats(matches).map((match) =>
    arenaMatch({ game, bot, players: PLAYERS, options: OPTIONS, seed: `${SEED}:${match}` }, 0),
  );
  const { meanRoundScore, meanRoundScoreInterval } = at(standings(PLAYERS, played), 0);
  return withInterval(meanRoundScore, meanRoundScoreInterval, 2);
}

export const mark: Scenario = {
  about: `Points a hole in golf6, from the first seat against three random players. Takes the matches: ${MATCHES}.`,
  limitMinutes: () => 30,
  async run({ numbers, quick }) {
    const matches = Math.ceil(numbers[0] ?? (quick ? 10 : MATCHES));
    const bots = { hard: await golf6.loadBot(), 'their method': lookahead };
    const rows = Object.entries(bots).map(([name, bot]): Row => ({
      Player: name,
      Matches: matches,
      'Our rules': pointsAHole(firstSeatOpens, bot, matches),
      'Their rules': pointsAHole(asTheirSimulator, bot, matches),
    }));
    return { rows, note: `The published mark is ${MARK}, under their rules. In brackets, 95% intervals.` };
  },
};
