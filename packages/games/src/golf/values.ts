// What a card is worth.
import { JOKER, rankOf, type Card, type Rank } from '@facedown/engine';
import type { Rules } from './schema.ts';

/** For each rank, the option that sets its points, and what they usually are. */
export const RANK_VALUES = {
  A: { option: 'aceValue', usual: 1 },
  2: { option: 'twoValue', usual: 2 },
  3: { option: 'threeValue', usual: 3 },
  4: { option: 'fourValue', usual: 4 },
  5: { option: 'fiveValue', usual: 5 },
  6: { option: 'sixValue', usual: 6 },
  7: { option: 'sevenValue', usual: 7 },
  8: { option: 'eightValue', usual: 8 },
  9: { option: 'nineValue', usual: 9 },
  10: { option: 'tenValue', usual: 10 },
  J: { option: 'jackValue', usual: 10 },
  Q: { option: 'queenValue', usual: 10 },
  K: { option: 'kingValue', usual: 0 },
  [JOKER]: { option: 'jokerValue', usual: -2 },
} as const satisfies Record<Rank | typeof JOKER, { option: keyof Rules; usual: number }>;

export type ValueOption = (typeof RANK_VALUES)[keyof typeof RANK_VALUES]['option'];

/** The options that price cards. One that is left out is as usual. */
export type Values = Partial<Pick<Rules, ValueOption | 'oneEyedJacks'>>;

/** The two jacks that are drawn in profile. */
export function isOneEyed(card: Card): boolean {
  return card === 'JH' || card === 'JS';
}

export function cardValue(card: Card, values: Values = {}): number {
  if (values.oneEyedJacks && isOneEyed(card)) return 0;
  const { option, usual } = RANK_VALUES[rankOf(card)];
  return values[option] ?? usual;
}
