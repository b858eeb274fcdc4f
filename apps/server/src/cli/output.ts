/** What a terminal would obey, and what would turn or break the line around it. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const SPANS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** A user's text, as it may be shown on a terminal. */
export function plain(text: string): string {
  return text.replace(UNSAFE, '');
}

/** The same characters are kept, as escapes. */
export function json(value: unknown): string {
  const escape = (character: string): string =>
    character === '\n' ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(UNSAFE, escape);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** In the largest unit that fits, rounded down. */
export function span(ms: number): string {
  const [unit, size] = SPANS.find(([, each]) => ms >= each) ?? [];
  return unit && size ? counted(Math.floor(ms / size), unit) : 'under a minute';
}

/** Pads every column but the last, which alone may hold text of any width or direction. */
export function columns(rows: readonly (readonly string[])[]): string {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
  const line = (row: readonly string[]): string =>
    row.map((cell, at) => (at < row.length - 1 ? cell.padEnd(widths[at] ?? 0) : cell)).join('  ');
  return rows.map((row) => line(row.map(plain)).trimEnd()).join('\n');
}
