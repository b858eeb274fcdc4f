import { arenaMatch, at, eventsFor, seatView, seededRng, selfPlay, standings } from '@facedown/engine';
import type { Contender, Level } from '@facedown/engine';
import { describe, expect, test } from 'vitest';
import { without } from '../cards.ts';
import { cards, discard, group, play, STOCK, Table, TAKE, type Scene } from '../testing/arrange.ts';
import { thwart } from '../game.ts';
import { LAP_LIMIT } from '../rules.ts';
import type { Event, Move } from '../state.ts';
import { bot } from './index.ts';

function knowing(scene: Scene, events: Event[] = []) {
  const view = new Table(scene).view();
  return { view, memory: bot.observe(bot.blank, view, events) };
}

function choice(level: Level, scene: Scene, events: Event[] = []): Move {
  return bot.choose(knowing(scene, events), { level, covering: false }, seededRng('choice'));
}

const advice = (scene: Scene, played?: Move) => bot.advise(knowing(scene), seededRng('advice'), played);
const groups = [group('set2', '9C 9H')];
const MET = { hand: 'KS KH KD 4C 7H', contract: 'set3' };

describe.each(['normal', 'hard'] as const)('the %s bot', (level) => {
  test('takes a discard that its contract needs, and no other', () => {
    const scene = { phase: 'draw', hand: '5C 6C 8C KH JD', contract: 'run5:C' } as const;
    expect(choice(level, { ...scene, discards: cards('7C') })).toEqual(TAKE);
    expect(choice(level, { ...scene, discards: cards('7H') })).toEqual(STOCK);
  });

  test('saves its additions while it holds a dead card, then goes out in one play', () => {
    expect(choice(level, { hand: '9S JK 4H', groups })).toEqual(discard('4H'));
    expect(choice(level, { hand: '9S JK', groups })).toEqual(play('', '9S>0 JK>0'));
  });

  test('keeps a wild that a full run has no room for, and throws a card that it can stand for', () => {
    const nearlyFull = [group('run3', 'AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC')];
    expect(choice(level, { hand: 'JK KC', groups: nearlyFull })).toEqual(discard('KC'));
  });

  test('adds at once where a discard follows the play', () => {
    const options = { discardAfterPlay: true };
    expect(choice(level, { hand: '9S 4H 5D', groups, options })).toEqual(play('', '9S>0'));
  });

  test('keeps back the suit that the next player is taking', () => {
    const scene = { hand: 'KS KC 4H 7D', contract: 'set5:K' };
    const took = (text: string): Event[] => cards(text).map((card) => ({ type: 'took', seat: 1, card }));
    expect(choice(level, scene, took('9H JH'))).toEqual(discard('7D'));
    expect(choice(level, scene, took('9D JD'))).toEqual(discard('4H'));
  });

  test('lays down at once when a rival is down with few cards', () => {
    const rival = { down: true, hand: cards('5D 6D JS') };
    expect(choice(level, { ...MET, groups, rival })).toEqual(play('KS KH KD'));
  });
});

test('the normal bot never holds a met contract back', () => {
  for (const scene of [MET, { ...MET, groups, rival: { down: true } }]) {
    expect(choice('normal', scene)).toEqual(play('KS KH KD'));
  }
});

describe('the hard bot', () => {
  test('holds on while a rival who is down has far to go, but not once they have taken card after card', () => {
    const scene = { ...MET, groups, rival: { down: true, hand: cards('5D 6D JS QS 3H') } };
    const laidDown: Event = { type: 'laidDown', seat: 1, contract: 'set2', groups: [cards('9C 9H')] };
    const took = cards('9S 9D 9S 9D').map((card): Event => ({ type: 'took', seat: 1, card }));
    expect(choice('hard', scene, [laidDown]).type).toBe('discard');
    expect(choice('hard', scene, [laidDown, ...took]).type).toBe('play');
  });

  test('goes out by a lay-down that the solver would not propose', () => {
    const scene = { hand: '3C 4D 5S 3H', contract: 'run3:mixed', groups: [group('suit2', '9C JC')] };
    expect(choice('hard', scene)).toEqual(play('3H 4D 5S', '3C>0'));
  });

  test('keeps a wild that its own run will have no room for', () => {
    const hand = 'AC QC 6S KD 5S JK 10C JK 9S 3D 4H 8S JS 7D';
    expect(choice('hard', { hand, contract: 'run12:mixed' })).not.toEqual(discard('JK'));
  });

  test('stops holding back against a rival who has gone out straight from their hand', () => {
    const scene = { hand: 'KS KH KD 4C 7H 9D JS', contract: 'set3', turnsTaken: 12 };
    const laidDown: Event = { type: 'laidDown', seat: 1, contract: 'set2', groups: [cards('9C 9H')] };
    const dealt: Event = { type: 'dealt', round: 2, discard: '5S' };
    const wentOut: Event = { type: 'wentOut', seat: 1 };
    const slowly = [laidDown, { type: 'drew', seat: 1 } as const, wentOut, dealt];
    const suddenly = [laidDown, wentOut, dealt];
    expect(choice('hard', scene, [...slowly, ...slowly]).type).toBe('discard');
    expect(choice('hard', scene, [...suddenly, ...suddenly]).type).toBe('play');
  });

  test('lays down in the last lap that the rules allow', () => {
    expect(choice('hard', { ...MET, turnsTaken: 2 * (LAP_LIMIT - 1) }).type).toBe('play');
  });

  test('keeps a wild to bridge a gap with, where a discard follows the play', () => {
    const scene = { hand: '9S JK 4H 5D', groups, options: { discardAfterPlay: true } };
    expect(choice('hard', scene)).toEqual(play('', '9S>0'));
  });

  test('sheds a dead card before laying down while nobody is down, but not in a seat that it covers', () => {
    expect(choice('hard', MET).type).toBe('discard');
    expect(bot.choose(knowing(MET), { level: 'hard', covering: true }, seededRng('')).type).toBe('play');
  });

  test('gives up on a rank that it has seen thrown away', () => {
    const scene = { hand: 'KS KH QS QH', contract: 'set3' };
    const shed = (text: string): Event[] => cards(text).map((card) => ({ type: 'discarded', seat: 0, card }));
    expect(choice('hard', scene, shed('KC KC KC KD KD KD'))).toEqual(discard('KS'));
    expect(choice('hard', scene, shed('QC QC QC QD QD QD'))).toEqual(discard('QS'));
  });
});

describe('the coach', () => {
  test('explains saving additions, and charges for adding early', () => {
    const scene = { hand: '9S JK 4H', groups };
    expect(advice(scene, discard('4H'))).toEqual({ move: discard('4H'), reason: 'save-additions', cost: 0 });
    expect(advice(scene, play('', '9S>0')).cost).toBeGreaterThan(0);
  });

  test('says when a discard is worth taking only to add it later', () => {
    const scene = { phase: 'draw', hand: 'KS KC 4H 7D', contract: 'set3:K', groups } as const;
    expect(advice({ ...scene, discards: cards('9S') }).reason).toBe('take-to-add');
    expect(advice({ ...scene, discards: cards('KH') }).reason).toBe('take-for-contract');
  });

  test('charges for not going out', () => {
    const scene = { hand: '9S JK', groups };
    expect(advice(scene, play('', 'JK>0 9S>0'))).toMatchObject({ reason: 'go-out', cost: 0 });
    expect(advice(scene, play('', '9S>0')).cost).toBeGreaterThan(0);
    expect(advice(scene, discard('9S')).cost).toBeGreaterThan(0);
  });

  test('charges nearly a whole Thwart card for not laying down when the hand must end', () => {
    const { cost } = advice({ ...MET, turnsTaken: 2 * (LAP_LIMIT - 1) }, discard('4C'));
    expect(cost).toBeCloseTo(1, 0);
  });

  test('charges more for throwing a wild away than a card that the contract needs', () => {
    const cost = (card: 'JK' | 'KS') =>
      advice({ hand: 'KS KC JK 7D', contract: 'set5:K' }, discard(card)).cost;
    expect(cost('KS')).toBeGreaterThan(0);
    expect(cost('JK')).toBeGreaterThan(cost('KS'));
  });
});

test("a bot's memory follows the discard pile, and the cards that others are known to hold", () => {
  const players: Contender[] = ['easy', 'random', 'random', 'random', 'random'];
  const { positions } = selfPlay({ game: thwart, bot, players, options: { hands: 1 }, seed: 'memory' });
  let memory = bot.blank;
  for (const { state, events } of positions) {
    memory = bot.observe(memory, seatView(thwart, state, 0), eventsFor(events, 0));
    expect(memory.pile).toEqual(state.discards);
    expect(state.players.every(({ hand }, seat) => without(hand, at(memory.clues, seat).holds))).toBe(true);
  }
});

test('normal wins more Thwart cards than random', () => {
  const players: Contender[] = ['normal', 'random'];
  const fixture = { game: thwart, bot, players, options: { hands: 2, freeScores: false }, seed: 'levels' };
  const matches = [0, 1, 2].map((number) => arenaMatch(fixture, number));
  expect(standings(players, matches)[0].winRate).toBe(1);
});
