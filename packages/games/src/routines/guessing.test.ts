import { eventsFor } from '@facedown/engine';
import { describe, expect, test } from 'vitest';
import {
  after,
  CHANGE,
  DRAW,
  give,
  guess,
  lay,
  MAKE_DRAW,
  refused,
  seen,
  arrange,
  type Stage,
} from './testing/arrange.ts';

const SEATS = ['4: B9 B1 R0', '5: R5 R6 G0', '6: G9'];
const [RIGHT, WRONG] = [guess(1, 5), guess(1, 7)];

const handSizes = ({ state }: Stage) => state.players.map(({ hand }) => hand.length);
const held = ({ state }: Stage) => state.players.map(({ routine }) => routine);

describe('guessing', () => {
  test('a right guesser may give a card, and then goes on with the turn', () => {
    const given = after(arrange(SEATS), RIGHT, give('B1'));
    expect(seen(given, 1).own.hand).toEqual(['R5', 'R6', 'G0', 'B1']);
    expect([handSizes(given), given.waiting]).toEqual([[2, 4, 1], [0]]);
  });

  test('after a wrong guess the other player chooses, out of turn', () => {
    const guessed = after(arrange(SEATS), WRONG);
    expect([guessed.waiting, seen(guessed).shared.chooser]).toEqual([[1], 1]);
    expect(refused(guessed, lay('B9', 0), 0)).toBe('not-your-turn');
    expect([lay('R5', 0), give('B9')].map((move) => refused(guessed, move))).toEqual([
      'choose-penalty',
      'not-in-hand',
    ]);
    const drawn = after(guessed, MAKE_DRAW);
    expect([handSizes(drawn), drawn.waiting]).toEqual([[4, 3, 1], [0]]);
  });

  test('only the giver and the receiver learn which card was given', () => {
    const { events } = after(arrange(SEATS), RIGHT, give('B1'));
    const told = [0, 1, 2, undefined].map((viewer) =>
      JSON.stringify(eventsFor(events, viewer)).includes('B1'),
    );
    expect(told).toEqual([true, true, false, false]);
  });

  test.each([RIGHT, WRONG])('right or wrong, the player guessed at gets a different routine', (move) => {
    const done = after(arrange(SEATS, { spare: [9] }), move, MAKE_DRAW);
    expect([held(done), done.state.spare]).toEqual([[4, 9, 6], [5]]);
    expect(seen(done).shared.players[1]?.mayChange).toBe(true);
  });

  test('a wrong guess does not show the old routine', () => {
    const [one, other] = [5, 8].map((routine) => {
      const guessed = after(arrange(SEATS.with(1, `${routine}: R5 R6 G0`)), WRONG);
      return [guessed, after(guessed, MAKE_DRAW)].map((each) => [seen(each), eventsFor(each.events, 0)]);
    });
    expect(one).toEqual(other);
  });

  test('giving away your last card wins, even out of turn', () => {
    expect(after(arrange(SEATS), guess(2, 1), give('G9')).result?.winners).toEqual([2]);
  });

  test('there is one guess a turn, at another player', () => {
    expect([guess(0, 4), guess(3, 4)].map((move) => refused(arrange(SEATS), move))).toEqual([
      'no-such-opponent',
      'no-such-opponent',
    ]);
    const guessed = after(arrange(SEATS), RIGHT, MAKE_DRAW);
    expect(refused(guessed, guess(2, 6))).toBe('already-guessed');
    expect(refused(after(guessed, lay('B9', 0)), guess(2, 6))).toBeUndefined();
  });

  test('under the first edition the loser simply draws', () => {
    const table = arrange(SEATS, { options: { guessPenalty: 'draw' } });
    expect([RIGHT, WRONG].map((move) => handSizes(after(table, move)))).toEqual([
      [3, 4, 1],
      [4, 3, 1],
    ]);
    expect(after(table, WRONG).waiting).toEqual([0]);
  });

  test('a penalty from a dry pile refills it, or is skipped if nothing is covered', () => {
    const penalised = (covered: 'Y0'[]) =>
      handSizes(after(arrange(SEATS, { pile: [], covered }), RIGHT, MAKE_DRAW));
    expect([penalised(['Y0']), penalised([])]).toEqual([
      [3, 4, 1],
      [3, 3, 1],
    ]);
  });
});

describe('changing', () => {
  test('a player may change their routine once a game', () => {
    const changed = after(arrange(SEATS, { spare: [9] }), CHANGE);
    expect([held(changed), changed.waiting]).toEqual([[9, 5, 6], [0]]);
    expect(refused(changed, CHANGE)).toBe('already-changed');
  });

  test('a guess and a change may come in either order', () => {
    expect(refused(after(arrange(SEATS), CHANGE), RIGHT)).toBeUndefined();
    expect(refused(after(arrange(SEATS), RIGHT, MAKE_DRAW), CHANGE)).toBeUndefined();
  });

  test('neither may come after drawing', () => {
    const drawn = after(arrange(['4: B0', SEATS[1]]), DRAW);
    expect([RIGHT, CHANGE].map((move) => refused(drawn, move))).toEqual(['play-or-keep', 'play-or-keep']);
  });
});
