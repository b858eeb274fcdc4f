import { describe, expect, test } from 'vitest';
import {
  choice,
  combinationFault,
  dependent,
  range,
  readOptions,
  resolveOptions,
  seatOrRandom,
  toggle,
} from './options.ts';

const specs = {
  two: choice(2, -2),
  jokers: toggle({ on: true }),
  rounds: range(1, 18, (seatCount) => seatCount * 2),
  opener: seatOrRandom(),
};

function refusalOf(chosen: object): unknown {
  try {
    return resolveOptions(specs, chosen, 3);
  } catch (error) {
    return error;
  }
}

describe('options', () => {
  test('fall back on defaults, which may depend on the number of players', () => {
    expect(resolveOptions(specs, {}, 3)).toEqual({ two: 2, jokers: true, rounds: 6, opener: 'random' });
  });

  test('take what was set, to both ends of a range', () => {
    const chosen = { two: -2, jokers: false, rounds: 18, opener: 2 };
    expect(resolveOptions(specs, chosen, 3)).toEqual(chosen);
    expect(resolveOptions(specs, { rounds: 1, opener: 0 }, 3)).toMatchObject({ rounds: 1, opener: 0 });
  });

  test('can be read without filling in the defaults', () => {
    expect(readOptions(specs, { jokers: false }, 3)).toEqual({ jokers: false });
  });

  test.each([
    ['two', 3, { cause: 'not-offered', offered: '2, -2' }],
    ['two', '2', { cause: 'not-offered' }],
    ['jokers', null, { cause: 'not-offered' }],
    ['rounds', 0, { cause: 'out-of-range', min: 1, max: 18 }],
    ['rounds', 19, { cause: 'out-of-range' }],
    ['rounds', 2.5, { cause: 'out-of-range' }],
    ['rounds', '9', { cause: 'out-of-range' }],
    ['opener', 3, { cause: 'out-of-range', max: 2 }],
    ['wilds', true, { cause: 'unknown' }],
    ['constructor', 1, { cause: 'unknown' }],
    ['__proto__', 1, { cause: 'unknown' }],
  ])('refuse %s=%j, and say why', (option, value, detail) => {
    expect(refusalOf({ [option]: value })).toMatchObject({
      code: 'bad-option',
      detail: { option, ...detail },
    });
  });
});

describe('a combination', () => {
  const linked = {
    jokers: toggle({ on: true }),
    wild: dependent(toggle({ on: false }), {
      conflict: ({ wild, jokers }) => (wild && !jokers ? 'jokers' : undefined),
    }),
    teams: dependent(toggle({ on: false }), { seatCounts: ({ teams }) => (teams ? [4, 6] : undefined) }),
  };
  const detail = (detail) => expect.objectContaining({ code: 'bad-option', detail });

  test('that makes no sense is refused with both names', () => {
    expect(resolveOptions(linked, { wild: true }, 2)).toMatchObject({ wild: true });
    expect(() => resolveOptions(linked, { wild: true, jokers: false }, 2)).toThrow(
      detail({ option: 'wild', cause: 'conflicts', with: 'jokers' }),
    );
  });

  test('that needs certain numbers of players is refused only once the number is known', () => {
    expect(combinationFault(linked, { jokers: true, wild: false, teams: true })).toBeUndefined();
    expect(resolveOptions(linked, { teams: true }, 4)).toMatchObject({ teams: true });
    expect(() => resolveOptions(linked, { teams: true }, 5)).toThrow(
      detail({ option: 'teams', cause: 'player-count', offered: '4, 6' }),
    );
  });
});
