import { begin, eventsFor, READY, repeat, resolveOptions, seededRng } from '@facedown/engine';
import { describe, expect, test } from 'vitest';
import { routines } from './game.ts';
import {
  after,
  cards,
  CHANGE,
  DRAW,
  guess,
  KEEP,
  lay,
  MAKE_DRAW,
  refused,
  seen,
  arrange,
} from './testing/arrange.ts';
import { LAP_LIMIT } from './turns.ts';

const deal = (seatCount: number, options: object, seed = 'deal') =>
  begin(routines, resolveOptions(routines.options, options, seatCount), seatCount, () => seededRng(seed));

const FREE = ['4: B9 B1 R0', '5: R5 R6 G0'];
const STUCK = ['4: B0 Y1', '6: R0 Y0 R1'];
const DRY = { pile: [], covered: [] };

describe('the deal', () => {
  test('each player gets nine cards and a routine that nobody else has', () => {
    const { state } = deal(7, {});
    expect(state.players.map(({ hand }) => hand.length)).toEqual(repeat(9, 7));
    expect(new Set([...state.players.map(({ routine }) => routine), ...state.spare]).size).toBe(10);
  });

  test('a tenth card starts on the middle, and counts as the last played', () => {
    expect(seen(deal(2, {})).shared).toMatchObject({
      lastCell: 4,
      lastSeat: -1,
      coveredSize: 1,
      pileSize: 52,
    });
  });

  test('the host may name the opener, who is otherwise drawn at random', () => {
    const openers = (options: object) =>
      new Set([...'abcdefghijkl'].map((seed) => deal(3, options, seed).waiting[0]));
    expect(openers({ firstPlayer: 2 })).toEqual(new Set([2]));
    expect(openers({})).toEqual(new Set([0, 1, 2]));
  });
});

describe('a turn', () => {
  test('a play covers a cell, moves the mark and passes the turn left', () => {
    const { shared, own } = seen(after(arrange(FREE), lay('B9', 0)));
    expect(shared).toMatchObject({ lastCell: 0, lastSeat: 0, active: 1 });
    expect([shared.grid[0], own.hand]).toEqual(['B9', ['R0', 'B1']]);
  });

  test('a refused play says which rule it breaks', () => {
    const tries = [lay('B1', 0), lay('B9', 3), lay('G9', 0), lay('B9', 9), KEEP];
    const codes = ['too-low', 'routine-forbids', 'not-in-hand', 'no-such-cell', 'play-or-draw'];
    expect(tries.map((move) => refused(arrange(FREE), move))).toEqual(codes);
    expect(refused(arrange(FREE), lay('R5', 0), 1)).toBe('not-your-turn');
  });

  test('a malformed move is refused', () => {
    const junk = [
      lay('B9', -1),
      lay('B9', 1e99),
      { type: 'play', card: 'X1', cell: 0 },
      { ...guess(1, 1), routine: 11 },
    ];
    expect(junk.map((input) => refused(arrange(FREE), input))).toEqual(repeat('bad-move', 4));
  });

  test('whoever can play must', () => {
    expect(refused(arrange(FREE), DRAW)).toBe('must-play');
  });

  test('a drawn card may be played at once, or kept though it fits', () => {
    const drawn = after(arrange(STUCK, { pile: ['G9'] }), DRAW);
    expect(routines.legalMoves(seen(drawn))).toEqual([...[0, 2, 4, 6].map((cell) => lay('G9', cell)), KEEP]);
    expect(refused(drawn, lay('B0', 0))).toBe('drawn-card-only');
    expect(seen(after(drawn, KEEP)).shared).toMatchObject({ active: 1, lastCell: 4 });
  });

  test('the others cannot tell whether a drawn card fits', () => {
    const [fits, useless] = cards('G9 Y0').map((card) => {
      const drawn = after(arrange(STUCK, { pile: [card] }), DRAW);
      return [seen(drawn, 1), eventsFor(drawn.events, 1), drawn.waiting];
    });
    expect(fits).toEqual(useless);
  });

  test('an empty pile is refilled from the covered cards', () => {
    const drawn = after(arrange(STUCK, { pile: [], covered: cards('Y0 Y0 Y0') }), DRAW);
    expect(drawn.events[0]).toEqual({ type: 'restocked' });
    expect(seen(drawn)).toMatchObject({ shared: { pileSize: 2, coveredSize: 0 }, own: { drawn: 'Y0' } });
  });

  test('with no covered cards either, the draw is skipped', () => {
    const { events, waiting } = after(arrange(STUCK, DRY), DRAW);
    expect([events, waiting]).toEqual([[{ type: 'drawSkipped', seat: 0, penalty: false }], [1]]);
  });
});

describe('a still lap', () => {
  test('gives everybody a new routine', () => {
    const { state, events } = after(arrange(STUCK, DRY), DRAW, DRAW);
    expect(events.map(({ type }) => type)).toEqual(['drawSkipped', 'stalled', 'renewed', 'renewed']);
    state.players.forEach(({ routine, mayChange }, seat) => {
      expect([routine === [4, 6][seat], mayChange]).toEqual([false, true]);
    });
  });

  test('is broken by a penalty card, but not by a penalty that was skipped', () => {
    const stalls = (pile: string): boolean => {
      const table = arrange(STUCK, { ...DRY, pile: cards(pile), grid: repeat('G9', 9) });
      return after(table, guess(1, 6), MAKE_DRAW, DRAW, DRAW).events.some(({ type }) => type === 'stalled');
    };
    expect([stalls('Y2'), stalls('')]).toEqual([false, true]);
  });
});

describe('winning', () => {
  const NEARLY = ['4: B9', '5: R5 R6'];

  test('the first player with no cards wins', () => {
    expect(after(arrange(NEARLY), lay('B9', 0)).result).toEqual({ scores: [1, 0], winners: [0] });
  });

  test('after 100 laps the fewest cards win, and equals share', () => {
    const table = arrange(['4: B9 B1 B2', '5: R5 R6', '6: R1 R2 R3'], { turnsTaken: LAP_LIMIT * 3 - 1 });
    const { events, result } = after(table, lay('B9', 0));
    expect(events).toContainEqual({ type: 'lapLimit' });
    expect(result?.winners).toEqual([0, 1]);
  });

  test('between games the opener passes left and the change comes back', () => {
    const changed = after(arrange(NEARLY, { options: { games: 2 }, spare: [1] }), CHANGE);
    const between = after(changed, lay('B9', 0));
    expect([between.waiting, refused(between, DRAW)]).toEqual([[0, 1], 'game-over']);
    const { shared } = seen(after(between, READY, READY));
    expect(shared).toMatchObject({ game: 2, opener: 1, active: 1 });
    expect(shared.players[0]).toMatchObject({ handSize: 9, mayChange: true, notes: [], scores: [1] });
  });

  test('most games won wins the match', () => {
    const last = arrange(NEARLY, { options: { games: 3 }, game: 3 });
    const players = last.state.players.map((player, seat) => ({ ...player, scores: [seat, seat] }));
    const { result } = after({ ...last, state: { ...last.state, players } }, lay('B9', 0));
    expect(result).toEqual({ scores: [1, 2], winners: [1] });
  });
});
