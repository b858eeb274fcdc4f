import { describe, expect, test } from 'vitest';
import { linesOf, recalledAt } from '../../board/journal.ts';
import { GOLF, SKRU } from '../../games/testMatches.ts';
import { missedSince } from './missed.ts';

const pastMatch = (match, name = 'Ada') => ({ match, players: [{ name, bot: '' }] });

/** Ada's client in the fifth match, whose recall begins at `from`. */
function clientAt({ tableAt, recalled }, from, step, { isWhole = true, scores, history = [] } = {}) {
  const frame = tableAt(step, 0, { heard: false });
  return {
    table: { match: 5, members: [{ id: 7, name: 'Ada' }] },
    member: 7,
    seat: 0,
    game: frame.game,
    frame,
    recall: async () => ({ steps: recalled(from, step, 0), isWhole, scores }),
    history: async () => history,
  };
}

const seenTo = (step, more = {}) => ({ match: 5, step, round: 0, ended: 4, ...more });

test.for([
  ['seen here', seenTo(7), true, [8, 9], true],
  ['played on another device since', seenTo(1), true, [6, 7, 8, 9], true],
  ['never seen here', undefined, true, [6, 7, 8, 9], true],
  ['more than the server keeps', seenTo(1), false, [5, 6, 7, 8, 9], false],
  ['just what the server keeps', seenTo(4), false, [5, 6, 7, 8, 9], true],
  ['last seen in an earlier match', seenTo(80, { match: 4 }), false, [5, 6, 7, 8, 9], false],
])('the steps missed: %s', async ([, seen, isWhole, steps, isListWhole]) => {
  const missed = await missedSince(clientAt(GOLF, 5, 9, { isWhole }), seen);
  expect([missed.steps.map(({ step }) => step), missed.isWhole]).toEqual([steps, isListWhole]);
});

describe('a round’s scores', () => {
  const step = SKRU.stepOf('scored');
  const scores = { step, shared: SKRU.tableAt(step).view.shared };

  test.for([
    ['were missed by someone who left as their own move ended it', step, seenTo(step), scores],
    ['were not missed by someone who read them', step, seenTo(step, { round: 1 }), undefined],
    ['are old to someone who has played since, elsewhere', step + 4, undefined, undefined],
  ])('%s', async ([, from, seen, shown]) => {
    expect((await missedSince(clientAt(SKRU, from, step + 6, { scores }), seen)).scores).toBe(shown);
  });
});

test.for([
  ['their own since the last that they saw end', 0, seenTo(9, { match: 2, ended: 1 }), [2, 4]],
  ['none twice', 0, seenTo(0), []],
  ['the last one in a new browser', 0, undefined, [4]],
  ['none in a new browser, once they have moved in the next', 5, undefined, []],
])('the matches missed are %s', async ([, from, seen, shown]) => {
  const history = [pastMatch(4), pastMatch(3, 'Bo'), pastMatch(2), pastMatch(1)];
  const { matches } = await missedSince(clientAt(GOLF, from, 9, { history }), seen);
  expect(matches.map(({ match }) => match)).toEqual(shown);
});

test('the missed moves of Skru read the same whatever cards the events and the view hold', () => {
  const { ui, positions, tableAt, recalled, stepOf } = SKRU;
  const steps = recalled(0, positions.length - 1, 0);
  const [blind, looking] = [tableAt(-1, 0), tableAt(0, 0)];
  const unnamed = JSON.parse(
    JSON.stringify(steps, (key, value) => (blind.game.fleetingFields.includes(key) ? undefined : value)),
  );
  expect([stepOf('looked') > 0, looking.view.own.look.length]).toEqual([true, 2]);
  expect(unnamed).not.toEqual(steps);
  expect(linesOf(ui, recalledAt(looking, steps))).toEqual(linesOf(ui, recalledAt(blind, unnamed)));
});
