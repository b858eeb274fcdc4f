import type { CostUnit } from '@facedown/games/chances';
import { formatLocale } from '../../shared/words/formats.ts';
import { leftToRight } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';

function written(value: number, options: Intl.NumberFormatOptions): string {
  return value.toLocaleString(formatLocale(), options);
}

/** "4.2 points". A game with no unit of its own gets a bare number. */
export function costLine(cost: number, unit: CostUnit | undefined): string {
  const decimals = unit?.decimals ?? 1;
  const amount = written(cost, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  const count = Number(cost.toFixed(decimals));
  return unit ? spoken('replay').units[unit.name]({ amount, count }) : amount;
}

export function percentage(whole: number): string {
  return leftToRight(written(whole / 100, { style: 'percent' }));
}

export function signed(whole: number): string {
  return leftToRight(whole === 0 ? '0' : `${whole < 0 ? '−' : '+'}${Math.abs(whole)}`);
}
