import { begin, READY, resolveOptions, seededRng, selfPlay, viewOf } from '@facedown/engine';
import { compareWithTwin } from '@facedown/engine/testing';
import { describe, expect, test } from 'vitest';
import { cards, discard, group, play, STOCK, Table, TAKE, type Scene } from './testing/arrange.ts';
import { testSpecs } from './testing/spec.ts';
import { thwart } from './game.ts';

/** Seat 0 lays down and goes out, while seat 1 is still after seven of a kind. */
function goneOut(scene: Scene = {}): Table {
  const rival = { contract: 'set7', ...scene.rival };
  return new Table({ hand: '9C 9H', contract: 'set2', ...scene, rival }).make(play('9C 9H'));
}

describe('a deal', () => {
  test('gives everybody 13 of 162 cards and a contract, and the seat left of the dealer opens', () => {
    const { state } = begin(thwart, resolveOptions(thwart.options, {}, 8), 8, () => seededRng('deal'));
    expect(state.players.map(({ hand }) => hand.length)).toEqual(Array(8).fill(13));
    expect(new Set(state.players.map(({ contract }) => contract)).size).toBe(8);
    expect([state.stock.length, state.discards.length]).toEqual([162 - 8 * 13 - 1, 1]);
    expect(state.active).toBe((state.dealer + 1) % 8);
  });

  test('brings a new contract to those who laid down, while the others try theirs again', () => {
    const table = goneOut({ deck: ['run9', 'run8'] });
    expect(table.view().own.contract).toBe('');
    table.make(READY, READY);
    expect([0, 1].map((seat) => table.view(seat).own.contract)).toEqual(['run8', 'set7']);
    expect(table.view().shared).toMatchObject({ round: 2, dealer: 0, active: 1, groups: [] });
  });

  test.each([
    [true, 3],
    [false, 1],
  ])('shows a FREE card and brings another; with freeScores %s the total is %i', (freeScores, total) => {
    const table = goneOut({ deck: ['run8', 'FREE', 'FREE'], options: { hands: 2, freeScores } });
    expect(table.make(READY, READY).heard).toEqual(['dealt', 'free', 'free']);
    expect(table.view().own.contract).toBe('run8');
    table.position = { ...table.position, state: { ...table.position.state, turnsTaken: 119 } };
    table.make(STOCK).make(discard(table.view(1).own.hand[0]));
    expect(table.position.result?.scores).toEqual([total, 0]);
    expect(table.view().shared.players[0].scores).toEqual([1, total - 1]);
  });
});

describe('the Thwart deck', () => {
  test.each([0, 3, 10])('has %i FREE cards when the host says so', (freeCards) => {
    const { deck } = thwart.setup(resolveOptions(thwart.options, { freeCards }, 2), 2);
    expect([deck.length, deck.filter((card) => card === 'FREE').length]).toEqual([50 + freeCards, freeCards]);
  });

  test('with reuseContracts takes the won contracts back once it has run out, but no FREE card', () => {
    const options = { reuseContracts: true };
    const table = goneOut({ deck: ['FREE'], wonPile: ['run9'], options, rival: { free: 2 } });
    expect(table.heard).not.toContain('deckSpent');
    expect(table.make(READY, READY).heard).toEqual(['dealt', 'free', 'contractsReused']);
    const { deck, wonPile, players } = table.position.state;
    expect([players[0].contract, ...deck].toSorted()).toEqual(['run9', 'set2']);
    expect([wonPile, players[0].won, players[1].contract]).toEqual([[], ['set2'], 'set7']);
  });

  test('with reuseContracts deals its last contract before any that was won', () => {
    const rival = { contract: '', down: true, won: ['run9'] };
    const table = goneOut({ deck: ['run8'], wonPile: ['run9'], options: { reuseContracts: true }, rival });
    const { players } = table.make(READY, READY).position.state;
    expect(players[1].contract).toBe('run8');
    expect(['run9', 'set2']).toContain(players[0].contract);
  });

  test('with reuseContracts lasts every hand on one contract each, loses none, and keeps its secrets', async () => {
    const list = ['set3', 'run4', 'suit6'];
    const options = { contracts: list.join('\n'), reuseContracts: true, hands: 4 };
    const players = ['normal', 'normal', 'easy'];
    const played = selfPlay({ game: thwart, bot: await thwart.loadBot(), players, options, seed: 'reuse' });
    expect(played.positions.at(-1).state.round).toBe(4);
    for (const { state } of played.positions) {
      const all = [...state.deck, ...state.wonPile, ...state.players.map(({ contract }) => contract)];
      expect(all.filter((card) => card !== '' && card !== 'FREE').toSorted()).toEqual(list.toSorted());
    }
    for (const viewer of [undefined, 0]) {
      expect(compareWithTwin(testSpecs[0], played, viewer).leak).toBeUndefined();
    }
  });
});

describe('a hand ends', () => {
  test('when somebody has no cards left, with no need of a discard', () => {
    expect(goneOut().heard).toEqual(['laidDown', 'wentOut', 'scored']);
  });

  test('when nothing can be drawn', () => {
    const scene = { hand: '4S', groups: [group('set2', '9C 9H')], stock: [], discards: cards('9S') };
    const table = new Table({ ...scene, phase: 'draw' }).make(TAKE, play('', '9S>0'));
    expect(table.heard).toEqual(['added', 'nothingToDraw', 'scored']);
  });

  test('after 60 laps', () => {
    const after = (turnsTaken: number) => new Table({ hand: '4S 5S', turnsTaken }).make(discard('4S')).heard;
    expect(after(118)).toEqual(['discarded']);
    expect(after(119)).toEqual(['discarded', 'lapLimit', 'scored']);
  });

  test('once everybody has laid down, only with endWhenAllDown', () => {
    const scene = { hand: '9C 9H 4S', contract: 'set2', rival: { down: true, contract: '' } };
    expect(new Table(scene).make(play('9C 9H')).heard).toEqual(['laidDown']);
    const table = new Table({ ...scene, options: { endWhenAllDown: true, discardAfterPlay: true } });
    expect(table.make(play('9C 9H')).heard).toEqual(['laidDown', 'allDown', 'scored']);
  });

  test('with discardAfterPlay a play is followed by a discard, which may be the last card', () => {
    const options = { discardAfterPlay: true };
    const table = new Table({ hand: '9C 9H 9S', contract: 'set2', options }).make(play('9C 9H'));
    expect(table.refusal(play('', '9S>0'))).toBe('must-discard');
    expect(table.make(discard('9S')).heard).toEqual(['discarded', 'wentOut', 'scored']);
    expect(goneOut({ options }).heard).toContain('wentOut');
  });

  test('without showing a hand, or a contract that was not laid down', () => {
    const { state } = goneOut({ rival: { hand: cards('QD') }, discards: cards('3C') }).position;
    for (const viewer of [undefined, 0]) {
      expect(JSON.stringify(viewOf(thwart, state, viewer))).not.toMatch(/set7|QD/);
    }
  });
});

describe('a match', () => {
  test('is seven hands, or five with more than four players', () => {
    expect([4, 5].map((seats) => resolveOptions(thwart.options, {}, seats).hands)).toEqual([7, 5]);
  });

  test('ends early if the Thwart deck cannot supply a contract', () => {
    const table = goneOut({ deck: ['FREE'] });
    expect(table.heard).toContain('deckSpent');
    expect(table.position.result).toEqual({ scores: [1, 0], winners: [0] });
    expect(thwart.progress(table.view().shared)).toMatchObject({ round: 1, rounds: 1, between: false });
  });

  test.each([
    ['goes to the most Thwart cards', { free: 2 }, [1]],
    ['when tied, goes to the most contracts completed', { free: 1, timesOut: 5 }, [0]],
    ['then to the most times going out', { won: ['run8'], timesOut: 2 }, [1]],
    ['and is otherwise shared', { won: ['run8'], timesOut: 1 }, [0, 1]],
  ])('%s', (_, rival, winners) => {
    expect(goneOut({ options: { hands: 1 }, rival }).position.result?.winners).toEqual(winners);
  });
});
