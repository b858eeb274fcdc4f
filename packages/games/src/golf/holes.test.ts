import { allSeats, begin, chanceOf, hashText, repeat, resolveOptions } from '@facedown/engine';
import { describe, expect, test } from 'vitest';
import { arranged, dealt, type Hole, type Layout } from './testing/arrange.ts';
import { golf6, golf9, golfSudden } from './game.ts';
import type { State } from './state.ts';

const NEARLY = 'KS 5H 7D / KC 3S (9D)';
const EARLY = 'AS 2H (3D) / (4C) (5S) (6D)';
const closing: Layout = { grids: [NEARLY, EARLY, EARLY], stock: '7C QS QH QD' };
const SKIP = 'draw, discard';

const cardsOf = ({ players, stock, discards }: State): string[] => [
  ...players.flatMap(({ grid }) => grid.map(({ card }) => card)),
  ...stock,
  ...discards,
];
const sheet = ({ state }: Hole): (readonly number[])[] => state.players.map(({ scores }) => scores);
const heard = ({ events }: Hole): string[] => events.map(({ type }) => type);

describe('the deal', () => {
  test.each([
    { game: golf6, size: 6, decks: 1 },
    { game: golf9, size: 9, decks: 2 },
    { game: golfSudden, size: 6, decks: 1 },
  ])('$game.id gives $size cards face down from $decks deck(s), and one more for five players', (variant) => {
    for (const seatCount of [2, 4, 5, 8]) {
      const { state } = dealt(variant.game, seatCount);
      const down = state.players.map(({ grid }) => grid.filter(({ up }) => !up).length);
      expect(down).toEqual(repeat(variant.size, seatCount));
      expect(state.discards).toHaveLength(1);
      expect(cardsOf(state)).toHaveLength(54 * (variant.decks + (seatCount > 4 ? 1 : 0)));
    }
  });

  test('without jokers a deck has 52 cards', () => {
    const cards = cardsOf(dealt(golf6, 2, { jokers: false }).state);
    expect([new Set(cards).size, cards.length, cards.includes('JK')]).toEqual([52, 52, false]);
  });

  test('anyone may be the first dealer, and the player on their left opens', () => {
    const options = resolveOptions(golf6.options, {}, 3);
    const starts = allSeats(30).map((seed) => begin(golf6, options, 3, chanceOf(hashText(`${seed}`))));
    const pairs = new Set(starts.map(({ state, waiting }) => `${state.dealer} ${waiting}`));
    expect(pairs).toEqual(new Set(['0 1', '1 2', '2 0']));
  });

  test('passes to the left once everybody is ready', () => {
    const scored = arranged(golfSudden, closing).play('draw, swap 5');
    expect(scored.play('ready, ready').waiting).toEqual([2]);
    expect(scored.play('ready').refusal('ready', 0)).toBe('not-your-turn');
    expect(scored.refusal('draw')).toBe('hole-over');
    expect(scored.play('ready, ready, ready').state).toMatchObject({ hole: 2, dealer: 0, active: 1 });
  });
});

describe('the end of a hole', () => {
  const out = arranged(golf6, closing).play('draw, swap 5');

  test('when a grid is all face up, each other player has one more turn', () => {
    expect([heard(out), out.waiting]).toEqual([['swapped', 'wentOut'], [1]]);
    expect(out.play(SKIP).waiting).toEqual([2]);
    expect(out.play(`${SKIP}, ${SKIP}`).state.phase).toBe('between');
  });

  test('golf9 ends the same way', () => {
    const grids = [`${NEARLY} / KD 2S 7H`, `${EARLY} / (KD) (KH) (JK)`];
    const hole = arranged(golf9, { ...closing, grids }).play('draw, swap 5');
    expect(sheet(hole)).toEqual([[], []]);
    expect(sheet(hole.play(SKIP))).toEqual([[10], [19]]);
  });

  test("a player's face-down cards are turned up after their own last turn", () => {
    const allUp = out.play(SKIP).state.players.map(({ grid }) => grid.every(({ up }) => up));
    expect(allUp).toEqual([true, true, false]);
  });

  test('those cards count like any other, and going out earns no bonus', () => {
    expect(sheet(out.play(`${SKIP}, draw, swap 0`))).toEqual([[8], [21], [30]]);
  });

  test('going out without the lowest score costs no penalty', () => {
    const hole = arranged(golf6, { ...closing, grids: [NEARLY, 'AS 2H (3D) / (AC) (2S) (3S)'] });
    expect(sheet(hole.play(`draw, swap 5, ${SKIP}`))).toEqual([[8], [0]]);
  });

  test('a second grid that goes all face up does not extend the hole', () => {
    const hole = arranged(golf6, { ...closing, grids: [NEARLY, NEARLY, EARLY] });
    const after = hole.play(`draw, swap 5, draw, swap 5, ${SKIP}`);
    expect(after.state).toMatchObject({ phase: 'between', closer: 0 });
  });

  test('in golf-sudden the hole ends at once', () => {
    expect(sheet(arranged(golfSudden, closing).play('draw, swap 5'))).toEqual([[8], [21], [21]]);
  });

  test('lastLap overrides the variant either way', () => {
    const abrupt = arranged(golf6, { ...closing, options: { lastLap: false } });
    const gentle = arranged(golfSudden, { ...closing, options: { lastLap: true } });
    expect(abrupt.play('draw, swap 5').state.phase).toBe('between');
    expect(gentle.play('draw, swap 5').waiting).toEqual([1]);
  });

  test('turning up the last card after a discard goes out too', () => {
    const hole = arranged(golf6, { ...closing, options: { flipOnDiscard: 'must' } });
    expect(heard(hole.play(`${SKIP}, flip 5`))).toEqual(['flipped', 'wentOut']);
  });

  test("the host's card values are used in the score", () => {
    const grids = [NEARLY, 'JK 2H (KD) / (KC) (KS) (KH)'];
    const hole = arranged(golfSudden, { ...closing, grids, options: { twoValue: -2, jokerValue: -5 } });
    expect(sheet(hole.play('draw, swap 5'))).toEqual([[8], [-7]]);
  });

  test('after 60 laps the hole is turned up and scored', () => {
    const hole = arranged(golf6, { grids: [EARLY, EARLY] }).play(repeat(SKIP, 119).join());
    expect(hole.state.phase).toBe('draw');
    expect(heard(hole.play(SKIP))).toEqual(['discarded', 'lapLimit', 'turnedUp', 'turnedUp', 'scored']);
    expect(sheet(hole.play(SKIP))).toEqual([[21], [21]]);
  });

  test('a last lap that has begun is played out, even past the 60th', () => {
    const hole = arranged(golf6, { ...closing, also: { turnsTaken: 60 * 3 - 1 } }).play('draw, swap 5');
    expect([heard(hole), hole.waiting]).toEqual([['swapped', 'wentOut'], [1]]);
    expect(heard(hole.play(`${SKIP}, ${SKIP}`))).toEqual(['discarded', 'turnedUp', 'scored']);
  });
});

describe('the match', () => {
  test.each([golf6, golf9, golfSudden])(
    'of $id is nine holes, or from 1 to 18, for 2 to 8 players',
    (game) => {
      expect(game.seats).toEqual({ min: 2, max: 8 });
      expect([{}, { holes: 18 }].map((options) => dealt(game, 2, options).state.rules.holes)).toEqual([
        9, 18,
      ]);
      for (const holes of [0, 19]) expect(() => dealt(game, 2, { holes })).toThrow(/bad-option/);
    },
  );

  test('goes to the lowest total, and equal totals share it', () => {
    const { state } = arranged(golfSudden, closing);
    const players = state.players.map((player, seat) => ({ ...player, scores: [seat === 0 ? 20 : 4] }));
    const last = arranged(golfSudden, { ...closing, options: { holes: 2 }, also: { hole: 2, players } });
    expect(last.play('draw, swap 5').result).toEqual({ scores: [28, 25, 25], winners: [1, 2] });
  });
});
