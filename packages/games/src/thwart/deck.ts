import { repeat } from '@facedown/engine';

export const FREE = 'FREE';
/** In the usual deck, which has the most. */
export const FREE_CARDS = 10;

/** The contracts of the standard Thwart deck. Their order is part of the rules version, since it feeds the shuffle. */
export const CONTRACTS: readonly string[] = [
  'set7',
  'set5 + set5',
  'set6 + set4',
  'set4 + set4 + set4',
  'set5 + set4 + set3',
  'set6 + set3 + set2',
  'set3 + set3 + set3 + set3',
  'set3:J + set3:Q + set3:K',
  'set4:A + set3:K',
  'set5:7 + set3',
  'set3:3 + set3:6 + set3:9',
  'set2:10 + set2:J + set2:Q + set2:K + set2:A',
  'set4:4 + set4 + set3',
  'set2:A + set2:8 + suit7:S',
  'set3:J + suit8',
  'set3:5 + set3:10 + run5:mixed',
  'run8:C',
  'run8',
  'run9',
  'run5 + run5',
  'run4:H + run4:S',
  'run4 + run4 + run4',
  'run3 + run3 + run3 + run3',
  'run7:D + set3',
  'run7 + set4',
  'run5 + set5',
  'run6 + set3 + set3',
  'run5:H + set2:K + set2:Q',
  'run5:S + suit6:D',
  'run8:mixed',
  'run12:mixed',
  'run9:mixed + set3:A',
  'run7:mixed + run5',
  'run6:mixed + set5',
  'suit7:H',
  'suit9:S',
  'suit10:D',
  'suit10',
  'suit6:H + suit6:D',
  'suit6:S + suit6:C',
  'suit8:C + set4',
  'suit7 + set5',
  'suit7:D + run4',
  'card:8H + run8:mixed',
  'card:AS + suit7',
  'card:QS + suit6:H',
  'card:7D + set3 + set3 + set3',
  'card:JC + run5 + set3',
  'card:KD + suit5:D + set3',
  'card:QH + set2:K + run6:mixed',
];

/** The contracts that the `contracts` option, in its stored form, stands for. */
export function contractsIn(list: string): readonly string[] {
  return list === '' ? CONTRACTS : list.split('\n');
}

/** The Thwart deck, unshuffled. */
export function thwartDeck(list: string, freeCards: number): string[] {
  return [...contractsIn(list), ...repeat(FREE, freeCards)];
}

/** How many hands so many contracts are sure to last. They run out soonest if everybody lays down in every hand. */
export function handsAssured(contractCount: number, seatCount: number): number {
  return Math.floor(contractCount / seatCount);
}
