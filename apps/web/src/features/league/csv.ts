// CSV that a spreadsheet opens as it was meant: text stays text, and numbers and dates can be sorted.
import { stringify } from 'csv-stringify/browser/esm/sync';

export type Cell = string | number | Date | null | undefined;

const DIRECTION_MARKS = /[\u2066-\u2069]/g;
/** Where Excel expects semicolons, it begins a cell after each one, whatever is in quotes. */
const FORMULA_START = /(^|;)(?=[\s\p{C}\p{Default_Ignorable_Code_Point}"]*[=+\-@＝＋－＠﹦﹢﹣﹫−])/gu;
const LONGEST_FILE_TITLE = 40;

/** The letters that a number, date or time may hold, in English and in one other language. */
function valueWords(language: string): RegExp {
  const months = ['en', language].flatMap((tag) =>
    (['long', 'short'] as const).flatMap((month) =>
      Array.from({ length: 12 }, (_, index) => new Date(2000, index).toLocaleDateString(tag, { month })),
    ),
  );
  const words = [...months.map((name) => name.replace(/\P{L}/gu, '.?')), 'sept', '[ap]m?', 'e', 't'];
  return new RegExp(`(?<!\\p{L})(${words.join('|')})(?!\\p{L})`, 'giu');
}

/** An apostrophe goes before what would be run as a formula, or changed into a value as "007" and "May 2" are. */
function asText(cell: string, ignored: RegExp): string {
  const text = cell.replace(DIRECTION_MARKS, '').replace(FORMULA_START, "$1'");
  const isValue =
    /^\s*(true|false|#[a-z/0]+[!?]?)\s*$/i.test(text) ||
    (/\p{Nd}/u.test(text) && !/\p{L}/u.test(text.replace(ignored, '')));
  return isValue && !text.startsWith("'") ? `'${text}` : text;
}

/** "2026-03-04 21:05", by this device's clock. */
function localTime(date: Date): string {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** `language` is the one that the reader's spreadsheet is likely to speak. One with a decimal comma expects semicolons. */
export function toCsv(rows: Cell[][], language = 'en'): string {
  const ignored = valueWords(language);
  const texts = new Map<string, string>();
  function string(cell: string): string {
    const text = texts.get(cell) ?? asText(cell, ignored);
    texts.set(cell, text);
    return text;
  }
  const hasComma = (0.5).toLocaleString(language).includes(',');
  const number = (value: number): string => (hasComma ? String(value).replace('.', ',') : String(value));
  return stringify(rows, {
    delimiter: hasComma ? ';' : ',',
    bom: true,
    record_delimiter: 'windows',
    quoted_string: true,
    cast: { string, number, date: localTime },
  });
}

/** Only letters, digits and hyphens, which every system allows. */
export function fileName(title: string, contents: string, today: Date): string {
  const wordsOf = (text: string) => text.normalize('NFC').match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const name = Array.from(wordsOf(title).join('-')).slice(0, LONGEST_FILE_TITLE).join('');
  return `${wordsOf(`${name || 'Facedown'} ${contents}`).join('-')}-${localTime(today).slice(0, 10)}.csv`;
}
