// Each reason is checked against the true state and the rules as written, with none of the coach's own code.
import { rankOf, seatView, seededRng, selfPlay } from '@facedown/engine';
import { knowledgeThrough } from '@facedown/engine/testing';
import { repeats, sample } from '@facedown/engine/testing/sample';
import { expect, test } from 'vitest';
import { golf4, golf6, golf8, golf9, golfSudden } from '../game.ts';
import { visibleScore } from '../score.ts';
import { cardValue } from '../values.ts';
import { bot } from './index.ts';

const WIDE = repeats(0, 1) === 1;
/** Each with the matches that the wide run plays. */
const TABLES = [
  [golf6, {}, 4],
  [golf6, { flipOnDiscard: 'may', twoValue: -2, matchedNegatives: 'keep', knock: true }, 3],
  [golf6, { flipOnDiscard: 'must', kingValue: 13, fiveValue: -5, outPenalty: 'double' }, 2],
  [golf9, {}, 1],
  [golf9, { lines: 'rows', swapFaceUp: false, mustSwapDiscard: false }, 1],
  [golf9, { lines: 'rows' }, 1],
  [golfSudden, {}, 3],
  [golf4, {}, 3],
  [golf4, { lines: 'anyPair' }, 3],
  [golf8, {}, 2],
];

function factsOf(state, seat, move, deck) {
  const { rules } = state;
  const { grid } = state.players[seat];
  const known = grid.map(({ card, up, seenBy }) => (up || seenBy ? card : '?'));
  const card = state.held?.card ?? state.discards.at(-1);
  const slots = [...grid.keys()];
  const [column, row] = [(slot) => slot % rules.columns, (slot) => Math.floor(slot / rules.columns)];
  const columnAt = (slot) => slots.filter((other) => column(other) === column(slot));
  const otherLines = (slot) => {
    if (rules.lines === 'anyPair')
      return slots.filter((other) => other !== slot).map((other) => [slot, other]);
    return rules.lines === 'rows' ? [slots.filter((other) => row(other) === row(slot))] : [];
  };
  const alike = (slot) => known[slot] !== '?' && rankOf(known[slot]) === rankOf(card);
  const open = (slot) => rules.swapFaceUp || !grid[slot].up;
  const value = cardValue(card, rules);
  const saved = (slot) => visibleScore(known, rules) - visibleScore(known.with(slot, card), rules);
  const unlike = (line) => line.filter((slot) => slot !== move.slot && !alike(slot));
  return {
    rules,
    known,
    slots,
    columnAt,
    otherLines,
    alike,
    open,
    value,
    saved,
    unlike,
    isLow: deck.filter((each) => cardValue(each, rules) > value).length > deck.length / 2,
    isOpenHole: state.closer === undefined,
    down: slots.filter((slot) => !grid[slot].up),
    cancels: value >= 0 || rules.matchedNegatives !== 'keep',
    isTake: move.type === 'draw' && move.from === 'discard',
  };
}

const builds = (f, line) => line.length === 3 && f.unlike(line).length === 1 && f.open(f.unlike(line)[0]);
const joins = (f, lines) =>
  f.slots.some((slot) => f.open(slot) && !f.alike(slot) && lines(slot).some((line) => line.some(f.alike)));

const TRUTHS = {
  'learn-column': (f, { type, slot }) => {
    const unknown = (each) => f.columnAt(each).filter((other) => f.known[other] === '?').length;
    return type === 'flip' && f.slots.every((other) => unknown(other) <= unknown(slot));
  },
  'turn-up': (_, { type }) => type === 'flip',
  'take-match': (f) => f.isTake && f.rules.lines !== 'none' && joins(f, (slot) => [f.columnAt(slot)]),
  'take-for-line': (f) => f.isTake && joins(f, f.otherLines),
  'take-low': (f) => f.isTake && f.isLow,
  'take-better': (f) => f.isTake,
  'try-stock': (_, { from }) => from === 'stock',
  'match-column': (f, { slot }) => f.cancels && !f.alike(slot) && f.unlike(f.columnAt(slot)).length === 0,
  'match-line': (f, { slot }) =>
    f.cancels && !f.alike(slot) && f.otherLines(slot).some((line) => f.unlike(line).length === 0),
  'match-block': (f, { slot }) =>
    f.rules.blockBonus < 0 &&
    f.unlike(f.columnAt(slot)).length === 0 &&
    f.slots.some((other) => !f.columnAt(slot).includes(other) && f.columnAt(other).every(f.alike)),
  'build-column': (f, { slot }) => f.isOpenHole && builds(f, f.columnAt(slot)),
  'build-line': (f, { slot }) => f.isOpenHole && f.otherLines(slot).some((line) => builds(f, line)),
  'replace-high': (f, { slot }) => cardValue(f.known[slot], f.rules) > f.value && f.saved(slot) > 0,
  'replace-unknown': (f, { type, slot }) => type === 'swap' && f.known[slot] === '?' && f.isLow,
  'least-harm': (_, { type }) => type === 'swap',
  'go-out': (f, _, after) =>
    f.isOpenHole && f.down.length === 1 && after.events.some(({ type }) => type === 'wentOut'),
  'no-use': (f, { type }) =>
    type === 'discard' &&
    f.slots
      .filter(f.open)
      .every((slot) => f.saved(slot) <= 0 || (f.value <= 0 && f.known[slot] === '?' && !f.isLow)) &&
    !(f.isLow && f.known.includes('?')),
  'keep-grid': (_, { type }) => type === 'discard',
  'stay-in': (f, { type }, after) =>
    ['discard', 'pass'].includes(type) &&
    f.isOpenHole &&
    f.down.length === 1 &&
    after.state.closer === undefined,
  'leave-down': (_, { type }) => type === 'pass',
  knock: (_, { type }) => type === 'knock',
  remember: (_, { type }) => type === 'endLook',
  'next-hole': (_, { type }) => type === 'ready',
};

test(
  'each reason that the coach gives is true of its position, and each cost is a plausible number of points',
  () => {
    const given = new Set();
    const untrue = [];
    for (const [game, options, matches] of sample(TABLES, 3, 'reasons')) {
      for (let match = 0; match < (WIDE ? 2 * matches : 1); match++) {
        const players = ['normal', match % 2 ? 'easy' : 'normal'];
        const holes = game === golf4 ? 2 : 1;
        const seed = `reasons ${match}`;
        const { positions, steps } = selfPlay({ game, bot, players, options: { ...options, holes }, seed });
        const { stock, discards, players: dealt } = positions[0].state;
        const deck = [...stock, ...discards, ...dealt.flatMap(({ grid }) => grid.map(({ card }) => card))];
        const known = players.map((_, seat) => knowledgeThrough(game, bot, positions, seat));
        for (const [step, { seat, move: played }] of steps.entries()) {
          const { state } = positions[step];
          const view = seatView(game, state, seat);
          const { move, reason, cost } = bot.advise(known[seat][step], seededRng('coach'), played);
          given.add(reason);
          const isTrue = TRUTHS[reason](factsOf(state, seat, move, deck), move, game.play(state, seat, move));
          if (!isTrue || game.refusal(view, move) || !(cost >= 0 && cost < 40))
            untrue.push(`${game.id} ${JSON.stringify(options)} ${seed} step ${step}: ${reason}, ${cost}`);
        }
      }
    }
    expect(untrue).toEqual([]);
    expect(given.size).toBeGreaterThanOrEqual(WIDE ? Object.keys(TRUTHS).length - 2 : 8);
  },
  repeats(60_000, 300_000),
);
