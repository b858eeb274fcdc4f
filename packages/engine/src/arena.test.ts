import { describe, expect, test } from 'vitest';
import { arenaMatch, meanInterval, standings, type Share } from './arena.ts';
import type { Bot } from './bot.ts';
import type { Game } from './game.ts';
import { allSeats } from './seats.ts';
import { highCard, highCardBot, type HighCard } from './testing/high-card.ts';

const fixture = {
  game: highCard,
  bot: highCardBot,
  players: ['easy', 'normal', 'hard'],
  seed: 'arena',
} as const;
const keeping: Bot<HighCard, null> = { ...highCardBot, choose: () => ({ type: 'keep' }) };

/** The game with the same cards dealt in every round. */
function rigged(hands: readonly number[]): Game<HighCard> {
  return {
    ...highCard,
    advance: (state, rng) => highCard.advance(state, { ...rng, shuffle: <T>() => [...hands, 0] as T[] }),
  };
}

const near = (...values: number[]): unknown[] => values.map((value) => expect.closeTo(value, 3));

describe('a series', () => {
  test('moves every player on by one seat each match, and credits them wherever they sit', () => {
    const seats: string[] = [];
    const bot: Bot<HighCard, null> = {
      ...keeping,
      choose: ({ view }, { level }) => {
        seats.push(`${level} ${view.own.seat}`);
        return { type: 'keep' };
      },
    };
    const series = { ...fixture, game: rigged([9, 5, 1]), bot, options: { rounds: 1 } };
    const scores = allSeats(4).map((number) =>
      arenaMatch(series, number).map(({ roundScore }) => roundScore),
    );
    expect(seats.slice(3, 6)).toEqual(['hard 0', 'easy 1', 'normal 2']);
    expect(scores.map((match) => match.join(' '))).toEqual(['9 5 1', '5 1 9', '1 9 5', '9 5 1']);
  });

  test('splits a shared win, and gives scores by the round', () => {
    expect(arenaMatch({ ...fixture, game: rigged([7, 7, 1]), bot: keeping }, 1)).toEqual([
      { win: 0.5, roundScore: 7 },
      { win: 0, roundScore: 1 },
      { win: 0.5, roundScore: 7 },
    ]);
  });

  test('gives partners the whole of the win of their side', () => {
    const game = rigged([7, 1, 7]);
    const inTeams = { ...game, progress: (shared) => ({ ...game.progress(shared), sides: [0, 1, 0] }) };
    const shares = arenaMatch({ ...fixture, game: inTeams, bot: keeping }, 0);
    expect(shares.map(({ win }) => win)).toEqual([1, 0, 1]);
  });

  test('repeats a match only for the same seed and number', () => {
    expect(arenaMatch(fixture, 0)).toEqual(arenaMatch(fixture, 0));
    expect(arenaMatch(fixture, 3)).not.toEqual(arenaMatch(fixture, 0));
    expect(arenaMatch({ ...fixture, seed: 'other' }, 0)).not.toEqual(arenaMatch(fixture, 0));
  });
});

describe('the standings', () => {
  const series = (wins: number, count: number): Share[][] =>
    allSeats(count).map((match) => [
      { win: match < wins ? 1 : 0, roundScore: match % 2 },
      { win: match < wins ? 0 : 1, roundScore: 4 },
    ]);

  test("give each player's rate with Wilson's interval, in the order given", () => {
    expect(standings(['hard', 'easy'], series(60, 100))).toMatchObject([
      { bot: 'hard', winRate: 0.6, winRateInterval: near(0.502, 0.6906), meanRoundScore: 0.5 },
      { bot: 'easy', winRate: 0.4, winRateInterval: near(0.3094, 0.498), meanRoundScoreInterval: [4, 4] },
    ]);
  });

  test('do not claim certainty from a clean sweep', () => {
    const intervals = standings(['hard', 'easy'], series(10, 10)).map((each) => each.winRateInterval);
    expect(intervals).toEqual([near(0.7225, 1), near(0, 0.2775)]);
  });

  test("give a mean Student's interval, which is wider for a short series", () => {
    expect(meanInterval([2, 4, 4, 4, 5, 5, 7, 9])).toEqual(near(3.2124, 6.7876));
    expect(meanInterval(allSeats(100).map((match) => match % 2))).toEqual(near(0.4003, 0.5997));
  });
});
