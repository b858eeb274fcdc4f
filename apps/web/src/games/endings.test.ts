import { findGame } from '@facedown/games';
import { beforeEach, describe, expect, test } from 'vitest';
import { locale } from '../shared/words/locale.ts';
import { GOLF, matchOf, SKRU, THWART } from './testMatches.ts';

beforeEach(() => void (locale.value = 'en'));

describe('a short Thwart deck', () => {
  const { ui, tableAt, stepOf } = THWART;

  test('is given as the cause of an early ending, also after a reload', () => {
    expect(stepOf('deckSpent')).toBeGreaterThan(0);
    expect(ui.ending(tableAt(-1, 0, { heard: false }))).toMatch(/too few contracts/);
  });

  test('is not blamed for a match that ran its course', async () => {
    const whole = await matchOf('thwart', { hands: 1 }, ['easy', 'easy', 'easy']);
    expect(ui.ending(whole.tableAt(-1, 0))).toBeUndefined();
  });

  test('is neither blamed nor warned of when won contracts are reused, and the log tells of that', async () => {
    const options = {
      contracts: 'set2\nset3\nrun3',
      hands: 2,
      endWhenAllDown: true,
      freeCards: 0,
      reuseContracts: true,
    };
    const reused = await matchOf('thwart', options, ['easy', 'easy', 'easy']);
    expect(ui.ending(reused.tableAt(-1, 0))).toMatch(/^Everybody has laid down/);
    expect(ui.warning(options, 3)).toBeUndefined();
    expect(reused.spokenAt(reused.stepOf('contractsReused'), 0)).toContain('were shuffled back');
  });

  test('is counted with the FREE cards that it really has', async () => {
    const options = { contracts: 'set2\n'.repeat(6), hands: 1, freeCards: 0 };
    const whole = await matchOf('thwart', options, ['easy', 'easy', 'easy']);
    expect(ui.ending(whole.tableAt(-1, 0))).toBeUndefined();
  });

  test('is warned of exactly when it could run out', () => {
    const contracts = Array.from({ length: 8 }, () => 'set3').join('\n');
    expect(ui.warning({ contracts, hands: 7 }, 3)).toBe(
      'With only 8 contracts, the match may end after hand 2 of 7.',
    );
    expect(ui.warning({ contracts, hands: 2 }, 4)).toBeUndefined();
    expect(ui.warning({ contracts: '', hands: 7 }, 7)).toBeUndefined();
    expect(ui.warning({ contracts: '', hands: 7 }, 8)).toContain('after hand 6 of 7');
  });
});

test.for([
  ['golf6', { holes: 1 }, GOLF],
  ['skru', { rounds: 1 }, SKRU],
])('a round of %s says that it reached its limit only if it did', async ([id, options, usual]) => {
  const game = findGame(id);
  const dawdle = ({ view }) => {
    const moves = [...game.legalMoves(view)];
    const isIdle = ({ type, from = 'stock' }) =>
      from === 'stock' && ['draw', 'discard', 'decline'].includes(type);
    return moves.find(isIdle) ?? moves[0];
  };
  const { ui, tableAt } = await matchOf(id, options, ['easy', 'easy', 'easy'], { choose: dawdle });
  expect(ui.ending(tableAt(-1, 0))).toMatch(/limit of turns/);
  expect(ui.ending(usual.tableAt(-1, 0))).toBeUndefined();
});
