import { pick, seededRng, type Card } from '@facedown/engine';
import { describe, expect, test } from 'vitest';
import { allCards, isWild, without } from '../cards.ts';
import { needsOf, sizeOf, type Need } from '../contract.ts';
import { CONTRACTS } from '../deck.ts';
import { cards } from '../testing/arrange.ts';
import { groupFault } from '../groups.ts';
import { progressToward, solve } from './solve.ts';

const RANK_IN_PLACE = ['A', 'two', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];

/** Every way to write a group out place by place, as patterns for natural cards. It shares no code with the solver. */
function spellings(need: Need): RegExp[][] {
  const written = (pattern: (place: number) => string): RegExp[] =>
    Array.from({ length: need.size }, (_, place) => new RegExp(`^${pattern(place)}$`));
  if (need.kind === 'card') return [written(() => need.card)];
  if (need.kind === 'set') {
    return (need.rank ? [need.rank] : RANK_IN_PLACE.slice(0, -1)).map((rank) => written(() => `${rank}.`));
  }
  const suits = need.suit ? [need.suit === 'mixed' ? '.' : need.suit] : [...'SHDC'];
  if (need.kind === 'suit') return suits.map((suit) => written(() => `.+${suit}`));
  const starts = [...RANK_IN_PLACE.keys()].filter((start) => start + need.size <= RANK_IN_PLACE.length);
  return suits.flatMap((suit) =>
    starts.map((start) => written((place) => RANK_IN_PLACE[start + place] + suit)),
  );
}

/** The fewest wilds that meet the contract, by trying every card in every place. */
function bruteForce(hand: Card[], contract: string): number {
  const groups = needsOf(contract).map(spellings);
  const naturals = hand.filter((card) => !isWild(card));
  const ways = groups.map((patterns) => {
    const found = new Set<number>();
    for (const places of patterns) {
      let partial = new Set([0]);
      for (const place of places) {
        const fitting = naturals.flatMap((card, index) => (place.test(card) ? [1 << index] : []));
        partial = new Set([...partial].flatMap((used) => [used, ...fitting.map((bit) => used | bit)]));
      }
      for (const used of partial) if (used !== 0) found.add(used);
    }
    return [...found];
  });
  const together = ways.reduce((sofar, next) => [
    ...new Set(sofar.flatMap((used) => next.filter((more) => !(used & more)).map((more) => used | more))),
  ]);
  const most = Math.max(-Infinity, ...together.map((used) => used.toString(2).replaceAll('0', '').length));
  return sizeOf(needsOf(contract)) - most;
}

function agrees(hand: Card[], contract: string): boolean {
  const fewest = bruteForce(hand, contract);
  const groups = solve(hand, contract);
  const about = `${contract} from ${hand.join(' ')}`;
  expect(groups !== undefined, about).toBe(fewest <= hand.filter(isWild).length);
  expect(progressToward(hand, contract).missing === 0, about).toBe(groups !== undefined);
  if (!groups) return false;
  expect(without(hand, groups.flat()), about).toBeDefined();
  expect(groups.flat().filter(isWild), about).toHaveLength(fewest);
  expect(
    needsOf(contract).map((need, group) => [groups[group].length, groupFault(need, groups[group])]),
    about,
  ).toEqual(needsOf(contract).map(({ size }) => [size, undefined]));
  return true;
}

describe('the solver', () => {
  test.each([
    ['9C JK JK', 'set3', '9C JK JK'],
    ['8S JK 2D 5S', 'run4', '5S JK 2D 8S'],
    ['AS KS QS', 'run3', 'QS KS AS'],
    ['3S AS 2H', 'run3', 'AS 2H 3S'],
    ['8H 8H 8S JK', 'set3 + card:8H', '8H 8S JK / 8H'],
    ['KS KH JK JK', 'set2 + set2', 'KS JK / KH JK'],
    ['5S 5H 6S', 'suit2:S + card:5H', '5S 6S / 5H'],
  ])('meets from %s the contract %s', (hand, contract, groups) => {
    expect(solve(cards(hand), contract)?.map((group) => group.toSorted())).toEqual(
      groups.split(' / ').map((group) => cards(group).toSorted()),
    );
  });

  test.each([
    ['JK JK 2C', 'set3'],
    ['QS KS AS 3S', 'run4'],
    ['JK', 'card:8H'],
    ['2H JK', 'suit2:H'],
    ['5S 6S 7S 7H', 'run3 + set2'],
    ['', 'set2'],
  ])('finds nothing in "%s" for %s', (hand, contract) => {
    expect(solve(cards(hand), contract)).toBeUndefined();
  });

  test('agrees with brute force on every contract of the deck', () => {
    const rng = seededRng('deck');
    const met = CONTRACTS.flatMap((contract) =>
      [2, 4, 6, 9].map((wilds) => {
        const deck = rng.shuffle(allCards());
        const naturals = deck.filter((card) => !isWild(card)).slice(0, 14 - wilds);
        return agrees([...naturals, ...deck.filter(isWild).slice(0, wilds)], contract);
      }),
    );
    expect(met.filter(Boolean).length).toBeGreaterThan(50);
    expect(met.filter((each) => !each).length).toBeGreaterThan(50);
  });

  test('agrees with brute force where groups compete for the same few cards', () => {
    const rng = seededRng('crowded');
    const pool = allCards().filter((card) => /^(A|2|3|4|Q|K)[SH]$|JK/.test(card));
    const parts = 'set2 set3 set2:A run3 run4 run3:S run4:mixed suit2 suit3:H card:AS card:3H'.split(' ');
    const met = Array.from({ length: 400 }, () => {
      const contract = Array.from({ length: 2 + rng.int(2) }, () => pick(parts, rng)).join(' + ');
      return agrees(rng.shuffle(pool).slice(0, sizeOf(needsOf(contract)) + rng.int(2)), contract);
    });
    expect(met.filter(Boolean).length).toBeGreaterThan(100);
    expect(met.filter((each) => !each).length).toBeGreaterThan(100);
  });

  test('says what is wrong with a card or a contract that is not in the notation', () => {
    expect(() => solve(cards('8H 1S'), 'set2')).toThrow('"1S" is not a card');
    expect(() => solve(cards('8H'), 'pair')).toThrow('unknown-group');
  });
});

describe('progress toward a contract', () => {
  test('shows the places that are filled and counts the rest', () => {
    expect(progressToward(cards('5C 7C 9H KS KD JK'), 'run4:C + set3:K')).toMatchObject({ missing: 2 });
    expect(progressToward(cards('KS 4H'), 'set3:K').groups).toEqual([['KS', '', '']]);
  });

  test('wants a natural card for each group, however many wilds there are', () => {
    expect(progressToward(cards('JK JK JK JK'), 'set2 + card:8H')).toEqual({
      missing: 2,
      groups: [['JK', ''], ['']],
    });
  });
});
