import { fieldsOf } from '../../shared/stored/versioned.ts';

/** What keeps a match out of the bests. */
export const ASIDES = ['take-back', 'hint', 'shortened', 'second-try'] as const;
export type Aside = (typeof ASIDES)[number];

export interface Outcome {
  readonly score: number;
  readonly won: boolean;
  /** Which way is better in its game. */
  readonly best: 'lowest' | 'highest';
  readonly asides: readonly Aside[];
}

export function isOutcome(value: unknown): boolean {
  const { score, won, best, asides } = fieldsOf(value);
  return (
    Number.isFinite(score) &&
    typeof won === 'boolean' &&
    (best === 'lowest' || best === 'highest') &&
    Array.isArray(asides) &&
    asides.every((each) => ASIDES.includes(each))
  );
}

/** By how much the outcome is better than another score. Negative if it is worse. */
export function leadOver({ score, best }: Pick<Outcome, 'score' | 'best'>, other: number): number {
  return best === 'lowest' ? other - score : score - other;
}
