// Reads a whole list, line by line. What a number or a "#" means can depend on the other lines.
import { LIST_LIMITS } from '../stored-list.ts';
import {
  BLANK,
  countsCopies,
  isHeading,
  itemOf,
  namesGroup,
  remarkColumns,
  withoutColumns,
  type Item,
} from './layout.ts';
import { readLine, type Fault, type LineCause } from './line.ts';

export type LinesCause =
  | LineCause
  | NonNullable<Item['flaw']>
  | 'number-or-count'
  | 'note-or-contract'
  | 'continued-line'
  | 'too-long'
  | 'too-many-lines';

type Meaning =
  | { readonly kind: 'contract'; readonly contract: string }
  | { readonly kind: 'heading' | 'note' }
  | ({ readonly kind: 'fault' } & Fault<LinesCause>);

/** A line that is not blank. `line` is counted from 1, as it was typed. */
export type ListLine = Meaning & { readonly line: number };

type Row = Item & { readonly line: number };

export const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const BARE_NUMBER = /^(\d+) (.+)$/;

function fault(cause: LinesCause): Meaning {
  return { kind: 'fault', cause };
}

function meaningOf(text: string): Meaning {
  const reading = readLine(text);
  return typeof reading === 'string'
    ? { kind: 'contract', contract: reading }
    : { kind: 'fault', ...reading };
}

/** "2 set of 3" is line 2 or two sets. It is line 2 only if the whole list is numbered in that way. */
function readRow(row: Row, { isNumbered }: { isNumbered: boolean }): Meaning {
  if (row.flaw) return fault(row.flaw);
  const [, number, rest] = (row.mark === 'none' && BARE_NUMBER.exec(row.text)) || [];
  if (rest === undefined) return meaningOf(row.text);
  if (isNumbered) return meaningOf(rest);
  const whole = meaningOf(row.text);
  // "1 set of 3" is the same contract either way.
  if (number === '1' && whole.kind === 'contract') return whole;
  return meaningOf(rest).kind === 'contract' ? fault('number-or-count') : whole;
}

/** Whether the entries start with 1, 2, 3 and so on, and none needs its number, as "2 sets of 4" does. */
function hasBareNumbering(entries: readonly Row[]): boolean {
  const isInOrder =
    entries.length > 1 && entries.every(({ text }, index) => text.startsWith(`${index + 1} `));
  const needsNumber = ({ text }: Row): boolean =>
    meaningOf(text.replace(BARE_NUMBER, '$2')).kind === 'fault' && meaningOf(text).kind === 'contract';
  return isInOrder && !entries.slice(0, LIST_LIMITS.contracts).some(needsNumber);
}

/** The 7 of "7, 8 of hearts" may be a card, and the 2 of a lone "2: set of 3" a count. A 6 or an 8 nearby settles it. */
function isStrayNumber(row: Row, entries: readonly Row[]): boolean {
  const { number = 0, text } = row;
  const others = entries.flatMap((other) => (other === row ? [] : (other.number ?? [])));
  if (number <= 1 || others.some((other) => Math.abs(other - number) === 1)) return false;
  return others.length === 0 || /^\d/.test(text);
}

/** The entries that are indented under one with a number, or with a bullet that they lack. They may be its other groups. */
function continuationsOf(entries: readonly Row[]): Set<Row> {
  const found = new Set<Row>();
  for (const [index, row] of entries.entries()) {
    const above = entries[index - 1];
    if (!above || !row.isIndented || above.line !== row.line - 1) continue;
    const lacksBullet = above.mark === 'listed' && row.mark === 'none';
    if (above.hasNumbering || lacksBullet || found.has(above)) found.add(row);
  }
  return found;
}

/** The headings among the rows. The top rows stand apart if a blank line follows them, and none parts the next two. */
function headingsOf(rows: readonly Row[]): Set<Row> {
  const first = rows.findIndex(({ text, mark }) => mark !== 'note' && namesGroup(text));
  const follows = (index: number): boolean => rows[index]?.line === (rows[index - 1]?.line ?? 0) + 1;
  const lastGap = rows.findLastIndex((_, index) => index <= first && !follows(index));
  const top = follows(first + 1) ? lastGap : 0;
  return new Set(rows.filter((row, index) => isHeading(row, { apart: index < top })));
}

/** The rows that are meant as contracts. "#3 …" and "# 3 …" are among them unless they look like notes. */
function entriesOf(rows: readonly Row[], headings: ReadonlySet<Row>): Row[] {
  const written = rows.filter((row) => row.text !== '' && row.mark !== 'note' && !headings.has(row));
  const hasPlain = written.some(({ mark }) => mark === 'none' || mark === 'listed');
  const isNumbering = (hash: Item['mark']): boolean =>
    written.some(({ mark, text }) => mark === hash && namesGroup(text));
  const marks = ['none', 'listed'];
  if (isNumbering('hash')) marks.push('hash');
  if (!hasPlain && isNumbering('spaced-hash')) marks.push('spaced-hash');
  return written.filter(({ mark }) => marks.includes(mark));
}

function* readRows(rows: readonly Row[]): Generator<ListLine> {
  const headings = headingsOf(rows);
  const entries = entriesOf(rows, headings);
  const isNumbered = hasBareNumbering(entries);
  const continuations = continuationsOf(entries);
  // Numbers that go up are numbering. Any others may count copies.
  let lastNumber = -1;

  const read = (row: Row): Meaning => {
    if (headings.has(row)) {
      lastNumber = countsCopies(row) ? Infinity : -1;
      return { kind: 'heading' };
    }
    if (!entries.includes(row)) {
      const isOnlyList = entries.length === 0 && meaningOf(row.text).kind === 'contract';
      return isOnlyList ? fault('note-or-contract') : { kind: 'note' };
    }
    if (continuations.has(row)) return fault('continued-line');
    const meaning = readRow(row, { isNumbered });
    if (row.number === undefined) return meaning;
    const goesUp = row.number > lastNumber;
    if (lastNumber !== Infinity) lastNumber = row.number;
    const isNumbering = goesUp && !isStrayNumber(row, entries);
    return isNumbering || meaning.kind === 'fault' ? meaning : fault('number-or-count');
  };
  for (const row of rows) yield { ...read(row), line: row.line };
}

/** The lines that are not blank, as far as the one at which the text passes its limits. */
function rowsOf(text: string): { rows: Row[]; stop?: ListLine } {
  const typed = text.slice(0, LIST_LIMITS.typedCharacters).split(LINE_END);
  const isCut = text.length > LIST_LIMITS.typedCharacters;
  const rows: Row[] = [];
  let remarks: readonly number[] = [];
  // Some characters are several letters once they are made plain.
  let length = 0;
  for (const [index, whole] of typed.entries()) {
    const line = index + 1;
    if (isCut && line === typed.length) return { rows, stop: { ...fault('too-long'), line } };
    if (whole === '' || BLANK.test(whole)) continue;
    if (rows.length === LIST_LIMITS.lines) return { rows, stop: { ...fault('too-many-lines'), line } };
    remarks = remarkColumns(whole) ?? remarks;
    const item = itemOf(withoutColumns(whole, remarks));
    length += item.text.length;
    if (length > LIST_LIMITS.typedCharacters) return { rows, stop: { ...fault('too-long'), line } };
    rows.push({ ...item, line });
  }
  return { rows };
}

/** What each line of a list means. A line is read only when it is asked for, so a caller can stop at a fault. */
export function* readListLines(text: string): Generator<ListLine> {
  const { rows, stop } = rowsOf(text);
  let count = 0;
  let storedLength = -1;
  for (const each of readRows(rows)) {
    if (each.kind !== 'contract') {
      yield each;
      continue;
    }
    count += 1;
    storedLength += each.contract.length + 1;
    if (count > LIST_LIMITS.contracts) yield { ...fault('too-many-lines'), line: each.line };
    else yield storedLength > LIST_LIMITS.characters ? { ...fault('too-long'), line: each.line } : each;
  }
  if (stop) yield stop;
}
