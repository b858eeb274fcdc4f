import { arenaMatch, at, eventsFor, LEVELS, seededRng, selfPlay, standings } from '@facedown/engine';
import type { Contender, Level } from '@facedown/engine';
import { describe, expect, test } from 'vitest';
import { withPlayer } from '../../rounds.ts';
import { routines } from '../game.ts';
import type { Move } from '../moves.ts';
import { BLANK_PAGE, noted, type Note } from '../notebook.ts';
import { after, cards, CHANGE, give, guess, lay, seen, arrange, type Stage } from '../testing/arrange.ts';
import { bot } from './index.ts';
import { EMPTY_FILE, odds, withNote } from './memory.ts';

const rng = seededRng('bots');

function knowing(position: Stage) {
  const view = seen(position, position.waiting[0]);
  return { view, memory: bot.observe(bot.blank, view, []) };
}

const choice = (position: Stage, level: Level, covering = false): Move =>
  bot.choose(knowing(position), { level, covering }, rng);

/** Of all ten routines, only number 5 allows both of these plays. */
const TELLING: Note[] = [
  { type: 'play', card: 'R4', under: 'R2', cell: 0, lastCell: 4 },
  { type: 'play', card: 'B5', under: 'B2', cell: 0, lastCell: 0 },
];

function foundOut(position: Stage, seat: number): Stage {
  return {
    ...position,
    state: withPlayer(position.state, seat, { page: TELLING.reduce(noted, BLANK_PAGE) }),
  };
}

const [CHASING, CHASED] = [
  foundOut(arrange(['4: B9 B1 R0 G5', '5: R5 R6 G0 G1']), 1),
  foundOut(arrange(['5: B9 B1 R0 G5', '4: R5 R6 G0 G1']), 0),
];

describe.each(['normal', 'hard'] as const)('the %s bot', (level) => {
  test('guesses a routine that the plays have given away', () => {
    expect(choice(CHASING, level)).toEqual(guess(1, 5));
  });

  test('changes its own routine once that is plain to see', () => {
    expect(choice(CHASED, level)).toEqual(CHANGE);
  });

  test('gives a card rather than make the loser draw', () => {
    expect(choice(after(CHASING, guess(1, 5)), level).type).toBe('give');
  });
});

describe.each(LEVELS)('at level %s', (level) => {
  test('a covering bot neither guesses nor changes', () => {
    expect([CHASING, CHASED].map((position) => choice(position, level, true).type)).toEqual(['play', 'play']);
  });

  test('a bot that can go out does', () => {
    expect(choice(foundOut(arrange(['4: B3', '5: R5']), 1), level)).toEqual(lay('B3', 0));
  });
});

describe('deduction', () => {
  test('a forced draw points to the routines that leave few plays', () => {
    const grid = cards('R0 R0 R0 / R0 R0 R0 / Y0 Y0 Y0');
    expect(at(odds(withNote(EMPTY_FILE, { type: 'draw', grid, lastCell: 0 }, 5)), 5)).toBeGreaterThan(0.8);
  });

  test('never rules out the routine that an opponent really holds', () => {
    const players: Contender[] = ['normal', 'easy', 'normal', 'random', 'easy'];
    const { positions } = selfPlay({ game: routines, bot, players, options: { games: 8 }, seed: 'sound' });
    let memory = bot.blank;
    for (const position of positions) {
      memory = bot.observe(memory, seen(position), eventsFor(position.events, 0));
      const chances = position.state.players.map(({ routine }, seat) =>
        at(odds(at(memory, seat)), routine - 1),
      );
      expect(Math.min(...chances.slice(1))).toBeGreaterThan(0);
    }
  });
});

describe('the coach', () => {
  const advice = (position: Stage, played?: Move) => bot.advise(knowing(position), rng, played);

  test('gives the reason for its move', () => {
    const lastCard = after(arrange(['4: B3 B4', '5: R5']), guess(1, 1));
    expect(advice(CHASING)).toEqual({ move: guess(1, 5), reason: 'sure-guess', cost: 0 });
    expect(advice(CHASED).reason).toBe('routine-exposed');
    expect(advice(lastCard)).toMatchObject({ move: give('R5'), reason: 'go-out' });
  });

  test('counts a guess that had to be wrong as worse than no guess', () => {
    const cost = (played: Move): number => advice(CHASING, played).cost;
    expect(cost(guess(1, 5))).toBe(0);
    expect(cost(lay('B9', 0))).toBeGreaterThan(0);
    expect(cost(guess(1, 7))).toBeGreaterThan(cost(lay('B9', 0)));
  });
});

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
] as const)('%s beats %s', (...players) => {
  const fixture = { game: routines, bot, players, seed: 'ladder' };
  const matches = Array.from({ length: 12 }, (_, number) => arenaMatch(fixture, number));
  expect(at(standings(players, matches), 0).winRate).toBeGreaterThan(0.6);
});
