import { at, sum } from '../../packages/engine/src/index.ts';

export const KIB = 1024;
export const MIB = 1024 * KIB;

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return at(sorted, Math.max(0, Math.ceil(share * sorted.length) - 1));
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** To three figures, or to a whole number if that has more. */
export function round(value: number): number {
  return Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3));
}

/** The median, with the least and the most. */
export function spread(values: readonly number[]): string {
  return `${round(median(values))} (${round(Math.min(...values))} to ${round(Math.max(...values))})`;
}

/** What one run measured, by name. */
export type Figures = Readonly<Record<string, number>>;

/** One figure over several runs. Where they all agree, it is given once. */
export function spreadOf(name: string, runs: readonly Figures[]): string {
  const values = runs.flatMap((run) => run[name] ?? []);
  return new Set(values).size > 1 ? spread(values) : values.slice(0, 1).map(round).join('');
}

/** One line of a report, by column heading. */
export type Row = Readonly<Record<string, string | number>>;

/** In Markdown, so that it can go into the manual as it is. */
export function tabulate(rows: readonly Row[]): string {
  const headings = Object.keys(at(rows, 0));
  const show = (value: Row[string] = ''): string => String(typeof value === 'number' ? round(value) : value);
  const lines = [headings, ...rows.map((row) => headings.map((heading) => show(row[heading])))];
  const widths = headings.map((_, column) => Math.max(...lines.map((line) => at(line, column).length)));
  return lines
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(at(widths, column))).join(' | ')} |`)
    .join('\n');
}
