import { resolveOptions, seatView, seededRng, selfPlay } from '@facedown/engine';
import { describe, expect, test } from 'vitest';
import { bot } from './bot/index.ts';
import { golf4, golf6, golf8, golf9, golfSudden } from './game.ts';
import { markedGrids } from './reading.ts';
import { arranged, dealt, type Hole } from './testing/arrange.ts';
import { testSpecs } from './testing/spec.ts';
import { own, shared } from './views.ts';

const SIX = 'KS 9H (7D) / (3C) (4S) (5D)';
const FOUR = ['(KS) (9H) / (7D) (3C)', '(AS) (2H) / (4D) (5C)'];
const SKIP = 'draw, discard';

const gridOf = ({ state }: Hole, seat = 0) => shared(state).players[seat].grid.join(' ');
const heard = ({ events }: Hole) => events.map(({ type }) => type);

describe('the deal', () => {
  test.each([
    { game: golf4, size: 4, cards: [52, 52, 52, 52] },
    { game: golf8, size: 8, cards: [108, 108, 162, 162] },
  ])('$game.id gives $size cards each, from $cards for 2, 4, 5 and 8 players', ({ game, size, cards }) => {
    const states = [2, 4, 5, 8].map((seatCount) => dealt(game, seatCount).state);
    expect(states.map((state) => testSpecs[0].cards(state).length)).toEqual(cards);
    expect(new Set(states.flatMap(({ players }) => players.map(({ grid }) => grid.length)))).toEqual(
      new Set([size]),
    );
  });

  test.each(testSpecs)('$game.id leaves a stock at any table, even without jokers', ({ game }) => {
    for (const seatCount of [4, 8])
      expect(dealt(game, seatCount, { jokers: false }).state.stock.length).toBeGreaterThan(15);
  });
});

describe('golf4', () => {
  const four = { grids: FOUR, stock: '8C 6H', discards: 'AD JD' };

  test('opens with everybody looking at their two nearest cards, for as long as they like', () => {
    const hole = dealt(golf4, 3);
    const nearest = hole.state.players.map(({ grid }) => grid.slice(2).map(({ card }) => card));
    expect([0, 1, 2].map((seat) => own(hole.state, seat).look)).toEqual(nearest);
    expect([hole.waiting, gridOf(hole)]).toEqual([[0, 1, 2], '? ? ? ?']);
    expect(hole.refusal('draw', hole.state.active)).toBe('look-first');
    const one = hole.play('endLook');
    expect([one.waiting, own(one.state, 0).look, own(one.state, 1).look]).toEqual([[1, 2], [], nearest[1]]);
    expect(one.refusal('endLook', 0)).toBe('not-your-turn');
    expect(one.play('endLook, endLook').waiting).toEqual([hole.state.active]);
    expect(one.play('endLook, endLook').refusal('endLook')).toBe('draw-first');
  });

  test('swaps a drawn card in face down, and tells nobody what it was', () => {
    const { state, events } = arranged(golf4, four).play('draw, swap 1');
    expect(events).toEqual([{ type: 'kept', seat: 0, slot: 1, out: '9H' }]);
    expect(state.players[0].grid[1]).toMatchObject({ card: '8C', up: false });
    expect(JSON.stringify([shared(state), own(state, 0), own(state, 1)])).not.toContain('8C');
  });

  test('a taken discard must be used, and goes face down too', () => {
    const taken = arranged(golf4, four).play('take');
    expect(taken.refusal('discard')).toBe('must-swap');
    expect([gridOf(taken.play('swap 0')), heard(taken.play('swap 0'))]).toEqual(['? ? ? ?', ['swapped']]);
  });

  test('a knock is a turn; the others have one more each, and all cards stay down until the end', () => {
    const knocked = arranged(golf4, { ...four, grids: [...FOUR, FOUR[0]] }).play('knock');
    expect([heard(knocked), knocked.waiting, gridOf(knocked)]).toEqual([['knocked'], [1], '? ? ? ?']);
    expect(knocked.refusal('knock')).toBe('already-out');
    expect(gridOf(knocked.play(SKIP), 1)).toBe('? ? ? ?');
    expect(knocked.play(`${SKIP}, draw, swap 1`).events.at(-1)).toEqual({
      type: 'scored',
      scores: [19, 12, 16],
    });
    expect(arranged(golf4, four).play('draw').refusal('knock')).toBe('place-first');
  });

  test('the memory aid marks what a seat has seen, and only it allows hints', () => {
    const marks = (options, seat) => {
      const { state } = arranged(golf4, { ...four, options }).play('draw, swap 1, take, swap 0');
      return markedGrids(seatView(golf4, state, seat)).join(' | ');
    };
    expect(marks({ memoryAid: true }, 0)).toBe('?,8C,?,? | 9H,?,?,?');
    expect(marks({ memoryAid: true }, 1)).toBe('?,?,?,? | 9H,?,?,?');
    expect(marks({}, 0)).toBe('?,?,?,? | ?,?,?,?');
    const { state } = dealt(golf4, 2, { memoryAid: true }).play('endLook, endLook');
    expect(own(state, 0).marks.map((face) => face !== '?')).toEqual([0, 0, 1, 1, 0, 0, 0, 0].map(Boolean));
    const hints = [dealt(golf4, 2), { state }, dealt(golf8, 2)].map(({ state: { rules } }, index) =>
      [golf4, golf4, golf8][index].allowsHints(rules),
    );
    expect(hints).toEqual([false, true, true]);
  });

  test('every field of an event that names a card is one that is not told twice', () => {
    const { positions } = selfPlay({
      game: golf4,
      bot,
      players: ['normal', 'random'],
      options: { flipAsTurn: true },
      seed: 'log',
    });
    const lasting = positions
      .flatMap(({ events }) => events.flatMap(Object.entries))
      .filter(([field]) => !golf4.fleetingFields.includes(field));
    expect(lasting.filter(([, value]) => /^\w+[SHDC]$/.test(value))).toEqual([]);
    expect(golf6.fleetingFields).toBeUndefined();
  });

  test('a card that was turned up is replaced by one face down, and turning all up goes out', () => {
    const hole = arranged(golf4, {
      ...four,
      grids: ['KS 9H / 7D (3C)', FOUR[1]],
      options: { flipAsTurn: true },
    });
    expect(gridOf(hole.play('draw, swap 1'))).toBe('KS ? 7D ?');
    expect(heard(hole.play('flip 3'))).toEqual(['flipped', 'wentOut']);
  });
});

describe('the options for opening', () => {
  test.each([0, 1, 2, 3])('openingFlips=%i asks for so many cards', (openingFlips) => {
    let hole = dealt(golfSudden, 2, { openingFlips });
    for (let slot = 0; slot < openingFlips; slot++) {
      expect(hole.refusal('draw')).toBe('turn-up-first');
      hole = hole.play(`flip ${slot}`);
    }
    expect(hole.state.phase).toBe('draw');
  });

  test('flipWhen=together has everybody turn theirs up before the first turn, on one clock', () => {
    const hole = dealt(golf6, 3, { flipWhen: 'together' });
    expect(hole.waiting).toEqual([0, 1, 2]);
    const some = hole.play('flip 0, flip 1, flip 5');
    expect([some.waiting, some.refusal('flip 2', 0)]).toEqual([[1, 2], 'not-your-turn']);
    expect([0, 1].map((seat) => gridOf(some, seat).replaceAll(/\w+/g, 'X'))).toEqual([
      'X X ? ? ? ?',
      '? ? ? ? ? X',
    ]);
    const all = some.play('flip 4, flip 0, flip 1');
    expect([all.waiting, all.state.phase, all.play(SKIP).state.phase]).toEqual([
      [hole.state.active],
      'draw',
      'draw',
    ]);
    expect(new Set([hole, some, all].map(({ state }) => golf6.turnId(state))).size).toBe(2);
  });
});

describe('the options for a turn', () => {
  const six = (options, grids = [SIX, SIX]) => arranged(golf6, { grids, options });

  test('swapFaceUp overrides the game either way', () => {
    expect(six({ swapFaceUp: false }).play('draw').refusal('swap 0')).toBe('face-down-only');
    const lax = arranged(golfSudden, { grids: [SIX, SIX], options: { swapFaceUp: true } });
    expect(lax.play('draw').refusal('swap 0')).toBeUndefined();
  });

  test('mustButLast, as in golf8, demands a card after a discard unless it is the last', () => {
    const after = (grid) => arranged(golf8, { grids: [grid, grid] }).play(SKIP);
    expect(after('KS 9H 7D 2C / 3C 4S (5D) (6D)').refusal('pass')).toBe('must-turn-up');
    const last = after('KS 9H 7D 2C / 3C 4S 5D (6D)');
    expect([heard(last.play('pass')), heard(last.play('flip 7'))]).toEqual([[], ['flipped', 'wentOut']]);
  });

  test('flipAsTurn lets a turn be one card turned up', () => {
    const after = six({ flipAsTurn: true }).play('flip 2');
    expect([gridOf(after), after.waiting]).toEqual(['KS 9H 7D ? ? ?', [1]]);
    expect(six({ flipAsTurn: true }).refusal('flip 0')).toBe('already-face-up');
    expect(six({}).refusal('flip 2')).toBe('draw-first');
  });

  test('knock turns a whole grid up and goes out', () => {
    const after = six({ knock: true }).play('knock');
    expect([gridOf(after), heard(after), after.state.closer]).toEqual([
      'KS 9H 7D 3C 4S 5D',
      ['knocked', 'turnedUp'],
      0,
    ]);
    expect(after.play(SKIP).state.phase).toBe('between');
    expect(six({ knock: true, lastLap: false }).play('knock').state.phase).toBe('between');
    expect(six({}).refusal('knock')).toBe('no-knocking');
    expect(dealt(golf6, 2, { knock: true }).refusal('knock')).toBe('turn-up-first');
  });

  test('a bot that covers for a person never knocks', () => {
    const { state } = arranged(golf4, { grids: ['KS KH / AD (KC)', FOUR[1]] });
    const view = seatView(golf4, state, 0);
    const choose = (covering) =>
      bot.choose({ view, memory: bot.blank }, { level: 'normal', covering }, seededRng('cover')).type;
    expect([choose(false), choose(true)]).toEqual(['knock', 'draw']);
  });
});

describe('options that make no sense', () => {
  test.each([
    [golf6, { lines: 'rows' }, 'lines', 'not-offered'],
    [golf8, { lines: 'anyPair' }, 'lines', 'not-offered'],
    [golf4, { lines: 'all' }, 'lines', 'not-offered'],
    [golf9, { lines: 'anyPair' }, 'lines', 'not-offered'],
    [golf4, { openingFlips: 2 }, 'openingFlips', 'not-offered'],
    [golf4, { knock: false }, 'knock', 'not-offered'],
    [golf6, { memoryAid: true }, 'memoryAid', 'not-offered'],
    [golf6, { openingFlips: 4 }, 'openingFlips', 'out-of-range'],
    [golf6, { lines: 'none', blockBonus: -10 }, 'blockBonus', 'conflicts'],
    [golf4, { lines: 'anyPair', blockBonus: -20 }, 'blockBonus', 'conflicts'],
  ])('$1 is refused, naming $2 as $3', (game, chosen, option, cause) => {
    expect(() => resolveOptions(game.options, chosen, 2)).toThrow(
      expect.objectContaining({ detail: expect.objectContaining({ option, cause }) }),
    );
  });

  test.each([
    [golf6, {}, ['memoryAid']],
    [
      golf6,
      { playTo: 100, jokers: false, openingFlips: 0, jackValue: 0 },
      ['holes', 'jokerValue', 'oneEyedJacks', 'matchedNegatives', 'flipWhen', 'memoryAid'],
    ],
    [golf8, { lines: 'none' }, ['matchedNegatives', 'blockBonus', 'memoryAid']],
    [
      golf4,
      {},
      ['jokerValue', 'matchedNegatives', 'blockBonus', 'openingFlips', 'flipWhen', 'swapFaceUp', 'knock'],
    ],
  ])('with $1, $2 have no effect and are hidden', (game, chosen, hidden) => {
    const options = resolveOptions(game.options, chosen, 2);
    expect(Object.keys(options).filter((name) => game.options[name].applies?.(options) === false)).toEqual(
      hidden,
    );
  });
});
