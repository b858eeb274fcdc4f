import { formatLocale } from '../../shared/words/formats.ts';
import { leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import type { Outcome } from './outcome.ts';

export function scoreWord(score: number): string {
  return score < 0 ? leftToRight(`−${-score}`) : String(score);
}

export function dayWord(day: string): string {
  const format = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  return new Date(day).toLocaleDateString(formatLocale(), format);
}

export function asideWords({ asides }: Outcome): string[] {
  return asides.map((each) => spoken('results').asides[each]);
}
