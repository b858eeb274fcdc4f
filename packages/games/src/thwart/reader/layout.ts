// What surrounds the contracts in a list as people type or paste it: numbering, bullets, quotes, notes and headings.
import { plainText, withShortGaps, wordsOf } from './words.ts';

/** No contract needs more, and the patterns below take time with the square of a line's length. */
const LONGEST_LINE = 400;
const MOST_COLUMNS = 26;

/** A line with nothing but spaces, empty cells or a rule drawn across. */
export const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\-–—=_*~•.,;:|"]*$/u;

const DRAWN_NUMBER = /^\s*(?:[①-⒛❶-➓🔟]|\d\uFE0F?\u20E3)/u;
const BULLET = /^(?:(?:[-–—*>•◦‣⁃∙·▪▫■□●○◆◇►▶➢➤→✓✔✅☐☑★☆\uF0A7\uF0B7]|\[[ x]?\]|o(?=\s))\s?)+/i;
const LABEL = '(?:no\\.?|number|card|contract|thwart(?: card)?)';

/** Marks that only ever number a line: "3.", "(3)", "c)", "iv.", "Card 3:" and "Contract:". */
const NUMBERING = new RegExp(
  `^(?:[([]?(?:\\d+|[a-z]|[ivx]+)(?:\\.?[)\\]]|\\.(?!\\d+s\\b))|${LABEL} ?#?\\d+(?: ?[-–—:.)]|\\t)|(?:no\\.?|contract) ?\\d+|contract ?:)\\s?`,
  'i',
);
const HASH_NUMBER = /^#( ?)\d+(?!\d)(?: ?[-–—:.),])?\s?/;
/** A number that is set apart, but that could also say how many there are. */
const NUMBER_APART = /^(\d+)(?:\t| ?[,:] ?| ?[-–—]\s)/;

/** A line of a list, taken apart. */
export interface Item {
  /** What is left to read as a contract. */
  readonly text: string;
  /** `hash` is "#3", and `spaced-hash` is "# 3". A `note` is any other line that starts with "#". */
  readonly mark: 'none' | 'listed' | 'hash' | 'spaced-hash' | 'note';
  /** The number before a tab, comma, colon or dash. */
  readonly number?: number;
  /** It has no number of its own, and starts with a gap or an empty cell. */
  readonly isIndented?: boolean;
  /** Set for any numbering, and not for a bullet. */
  readonly hasNumbering?: boolean;
  readonly flaw?: 'line-too-long' | 'open-quote';
}

/** Takes off quotes and emphasis, and writes every border between cells as a tab. */
function unquoted(text: string): string {
  const bare = text
    .replaceAll('،', ',')
    .replaceAll(/" ?, ?"|[|;؛]/g, '\t')
    .replaceAll(/['‘’]s\b/gi, 's')
    .replaceAll(/["“”„«»‹›'‘’`_]|\*\*/g, ' ');
  return withShortGaps(bare).replace(/^[\s,]+/, '');
}

function withoutEnding(text: string): string {
  return text.replace(/[\s.,!*。۔]+$/, '').trim();
}

export function itemOf(typed: string): Item {
  const short = withShortGaps(typed);
  const plain = plainText(short.slice(0, LONGEST_LINE + 1).replace(DRAWN_NUMBER, '•'));
  const line = unquoted(plain.slice(0, LONGEST_LINE));
  const hash = HASH_NUMBER.exec(line);
  if ((!hash && /^(?:#|\/\/)/.test(line)) || /^```\w*$/.test(plain)) {
    return { text: withoutEnding(line.replace(/^[#/]+/, '')), mark: 'note' };
  }

  const unlisted = hash ? line.slice(hash[0].length) : line.replace(BULLET, '').replace(NUMBERING, '');
  const apart = unlisted === line ? NUMBER_APART.exec(line) : null;
  const isTooLong = Math.max(short.length, plain.length) > LONGEST_LINE;
  const hasNumbering = !!hash || !!apart || unlisted !== line.replace(BULLET, '');
  // A spreadsheet puts quotes round a cell of several lines, which may be one contract or several.
  const hasOpenQuote = plain.split('"').length % 2 === 0;
  return {
    text: withoutEnding(unlisted.slice(apart?.[0].length)),
    mark: hash ? (hash[1] ? 'spaced-hash' : 'hash') : apart || unlisted !== line ? 'listed' : 'none',
    number: apart ? Number(apart[1]) : undefined,
    hasNumbering,
    isIndented: !hasNumbering && /^\s/.test(typed),
    flaw: isTooLong ? 'line-too-long' : hasOpenQuote ? 'open-quote' : undefined,
  };
}

const GROUP_WORD = /\b(?:sets?|runs?|pairs?|suits?|straight|mixed|ranks?:|sign:)|\d of kind/;
const TITLE_WORD = /\b(?:thwart|contracts?|deck|list)\b|مهام|مهمة|قايمة|ثوارت/i;
const COLUMN_NAME = /^(?:cards?|groups? ?\d*|no\.?|number|id|name|text|description|notes?)$/i;
const REMARK_COLUMN = /^(?:#|no\.?|id|notes?|comments?|points|score|difficulty|level)$/i;
const COUNT_COLUMN = /^(?:count|copies|qty|quantity|how many|amount)\b/i;

/** Whether a line has any of the words that contracts are made of. */
export function namesGroup(text: string): boolean {
  return GROUP_WORD.test(wordsOf(text).known);
}

/**
 * Whether a line that is no contract is a heading, and not a contract with a mistake in it. That takes a colon at
 * its end, a word such as "deck", or a place `apart` above the list.
 */
export function isHeading({ text, mark }: Item, { apart }: { apart: boolean }): boolean {
  if (mark !== 'none' || /^card ?:$/i.test(text)) return false;
  const hasColon = text.endsWith(':') && !/[a-z]\d/i.test(text);
  const namesColumns = text.split(/[\t,]/).every((cell) => COLUMN_NAME.test(cell.trim()));
  const isTitle = hasColon || namesColumns || TITLE_WORD.test(text);
  if (!isTitle && !apart) return false;
  const { known } = wordsOf(text);
  const hasSize = /\b(?:[1-9]|1[0-4]|pair|run of)\b/.test(known);
  if (GROUP_WORD.test(known))
    return !hasSize && (hasColon || /\b(?:thwart|contracts)\b|^contract\t/i.test(text));
  return isTitle || !hasSize;
}

/** If a line is a spreadsheet's header, the columns that it names as holding no part of a contract. */
export function remarkColumns(typed: string): number[] | undefined {
  if (!typed.includes('\t') || !/(?:^|\t)contracts?(?:\t|$)/i.test(typed)) return undefined;
  return typed
    .split('\t', MOST_COLUMNS)
    .flatMap((cell, column) => (REMARK_COLUMN.test(cell.trim()) ? [column] : []));
}

export function withoutColumns(typed: string, columns: readonly number[]): string {
  if (columns.length === 0 || !typed.includes('\t')) return typed;
  return typed
    .split('\t')
    .filter((_, column) => !columns.includes(column))
    .join('\t');
}

/** Whether a heading says that the first column counts copies, and so does not number the lines. */
export function countsCopies({ text }: Item): boolean {
  return COUNT_COLUMN.test(text);
}
