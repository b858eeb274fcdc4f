import { defaultOptions, eventsFor, selfPlay, standardDecks, viewOf } from '@facedown/engine';
import { golf4, golf6, golf8, golf9, golfSudden } from '@facedown/games/golf';
import { beforeEach, describe, expect, test } from 'vitest';
import { cardName } from '../../board/cardNames.ts';
import { contextOf } from '../../board/context.ts';
import { occupantsFor } from '../../board/testing/moments.ts';
import { PHONE } from '../../board/testing/screens.ts';
import { LANGUAGES } from '../../shared/testing/languages.ts';
import { locale } from '../../shared/words/locale.ts';
import { uis } from './ui.tsx';

const plain = (text) => text.replace(/[\u2066-\u2069]/g, '');

beforeEach(() => void (locale.value = 'en'));

function tableOf(game, state, seat, events = []) {
  const frame = { match: 1, step: 1, view: viewOf(game, state, seat), events, waiting: [0] };
  return contextOf(frame, undefined, { game, occupants: occupantsFor(2), large: false, live: true });
}

/** Two grids, all face up, of which the first went out. */
function scored(game, options, ...grids) {
  const state = game.setup({ ...defaultOptions(game.options, 2), ...options }, 2);
  const players = grids.map((text) => ({
    ...state.players[0],
    grid: text.split(/[ /]+/).map((card) => ({ card, up: true })),
  }));
  return tableOf(game, { ...state, players, closer: 0 }, 0);
}

describe('How to play', async () => {
  const topics = {};
  for (const [id, ui] of Object.entries(uis)) topics[id] = (await ui.loadHowToPlay()).topics;
  const textOf = (game, options) =>
    plain(
      topics[game.id]({ ...defaultOptions(game.options, 2), ...options })
        .map(({ text }) => text)
        .join(' '),
    );

  test.each([
    [golf6, { lastLap: false }, 'The hole ends at once', 'one last turn'],
    [golfSudden, { lastLap: true }, 'one last turn', 'ends at once'],
    [golfSudden, { swapFaceUp: true }, 'any card of yours', 'a face-down card'],
    [golf6, { jokers: false, twoValue: -2 }, 'Points: two −2, king 0', 'joker'],
    [golf6, { oneEyedJacks: true, kingValue: 13 }, 'jack of hearts or spades 0', 'king 0'],
    [golf6, { openingFlips: 3 }, 'three cards turned up', 'two cards turned up'],
    [golf6, { mustSwapDiscard: true }, 'throw a stock card away', 'throw it away'],
    [golf9, { lines: 'all' }, 'a column, a row or a diagonal', 'in a column score'],
    [golf8, { blockBonus: -20 }, 'score −20', '−10'],
    [golf8, { flipOnDiscard: 'never' }, 'card away.', 'turn a card up'],
    [golf4, { memoryAid: true }, 'stay marked', 'you must remember'],
  ])('with $1 says $2 and no longer $3', (game, options, now, before) => {
    expect(
      [textOf(game, options), textOf(game, {})].map((text) => [text.includes(now), text.includes(before)]),
    ).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test('teaches no match where nothing cancels', () => {
    expect(textOf(golf8, { lines: 'none' })).not.toMatch(/of one rank/);
  });
});

describe('the score screen', () => {
  test.each([
    [golf8, {}, '7S 3S 7H KS / 7D 9S 7C KH', ['0', '12', '0', '0', 'Two columns alike: -10']],
    [golf9, { lines: 'rows' }, '5S 5H 5D / 5C 9S 2S / 5S KS AS', ['Column: 0', 'Row: 0', '12']],
    [
      golf9,
      { lines: 'all', matchedNegatives: 'keep' },
      'JK JK JK / 3C JK 2S / 5S KS JK',
      ['Row: -6', 'Diagonal: -4', '10'],
    ],
    [golf4, { lines: 'anyPair', outBonus: -5 }, '8S 8H / 8D 3S', ['Pair: 0', '11', 'Went out lowest: -5']],
    [golf4, { outPenalty: 'double' }, 'QS QH / JD 9S', ['39', 'Not lowest, so doubled: +39']],
  ])('with $1 itemises $2', (game, options, grid, lines) => {
    const rival = grid.replace(/\w+/g, '4C').replace('4C', '9C');
    const { items } = uis[game.id].breakdown(scored(game, options, grid, rival), 0);
    expect(items.map(({ text }) => plain(text))).toEqual(lines);
  });
});

test('a card whose points the host has changed says so', () => {
  const table = scored(golf4, { kingValue: 5 }, 'KS AH / 2D 3S', 'QS QH / JD 9S');
  const labels = uis.golf4
    .scene(table, PHONE)
    .flatMap(({ id, label }) => (/^card-0-[01]$/.test(id) ? label : []));
  expect(labels).toEqual([
    'Your row 1, column 1: king of spades, scores 5',
    'Your row 1, column 2: ace of hearts',
  ]);
});

test.each(LANGUAGES)('the log of Four-card Golf names no card in %s', async (language) => {
  locale.value = language;
  const options = { holes: 3, flipOnDiscard: 'may' };
  const { positions } = selfPlay({
    game: golf4,
    bot: await golf4.loadBot(),
    players: ['normal', 'easy'],
    options,
    seed: 'log',
  });
  const events = positions.flatMap(({ state, events: all }) =>
    eventsFor(all, 0).map((event) => ({ event, table: tableOf(golf4, state, 0) })),
  );
  expect(events.map(({ event }) => event.type)).toEqual(
    expect.arrayContaining(['flipped', 'took', 'swapped', 'kept', 'discarded']),
  );
  const log = events.map(({ event, table }) => uis.golf4.narrate(event, table)).join(' ');
  expect(standardDecks(1, { jokers: false }).filter((card) => log.includes(cardName(card)))).toEqual([]);
});
