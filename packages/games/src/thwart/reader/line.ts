// Reads one contract, in words, in the notation or in both.
import { repeat } from '@facedown/engine';
import { FULL_HAND } from '../cards.ts';
import { readContract, writeContract, type ContractCause } from '../contract.ts';
import { isOnlyQualities, readPhrase, type Phrase, type PhraseCause } from './phrase.ts';
import { wordsOf } from './words.ts';

export type LineCause = ContractCause | PhraseCause | 'several-columns' | 'free-listed';

export interface Fault<Cause> {
  readonly cause: Cause;
  /** The word that was not understood, if one was the trouble. */
  readonly word?: string;
}

/** A contract in its stored spelling, or why there is none. */
export type LineReading = string | Fault<LineCause>;

const LONGEST_WORD = 24;
const NOTATION = /^(?:(?:set|run|suit)\d|card:)/i;
const FREE = /^(?:\d+ ?[x×]? ?)?(?:a )?(?:free|هدية)(?: cards?)?(?: ?\(?[x×]? ?\d+\)?)?$/i;
/** The Arabic "and" is joined to the next word, so the words that begin with that letter are excepted. */
const AND = /[+&]|\b(?:and|plus)\b| و(?!رق|لد|احد)/gi;
/** How the table words a group that comes more than once. */
const REPEATED = /^(.+)\(×(\d+)\)$/;

/** The notation ignores spaces, but two numbers must not become one. */
function readNotation(text: string): LineReading {
  if (!NOTATION.test(text.replaceAll(/\s/g, '')) || /\d\s+\d/.test(text)) return { cause: 'unknown-group' };
  const needs = readContract(text);
  return 'cause' in needs ? needs : writeContract(needs);
}

function readGroups(text: string): Phrase | Fault<LineCause> {
  const repeated = text.endsWith(')') ? REPEATED.exec(text) : null;
  const once = repeated?.[1] ?? text;
  const times = Number(repeated?.[2] ?? 1);
  const notation = readNotation(once);
  if (typeof notation === 'string') return { group: notation, count: times };
  const { known, unknown } = wordsOf(once);
  const phrase = unknown === undefined ? readPhrase(known) : 'unknown-group';
  if (typeof phrase !== 'string') return { group: phrase.group, count: phrase.count * times };
  if (notation.cause !== 'unknown-group') return notation;
  return unknown === undefined ? { cause: phrase } : { cause: phrase, word: unknown.slice(0, LONGEST_WORD) };
}

/** The phrases of a line. A comma or a tab with nothing beside it is passed over, but an "and" is not. */
function phrasesOf(text: string): string[] | undefined {
  const clauses = text.split('+').map((clause) =>
    clause
      .split(/[,\t]/)
      .map((part) => part.trim())
      .filter((part) => part !== ''),
  );
  if (clauses.some((parts) => parts.length === 0)) return undefined;
  const [first, second, ...others] = clauses[0] ?? [];
  // After a later phrase, ", mixed" could speak of all the phrases before it, so only the first takes it.
  const isQualified = second !== undefined && isOnlyQualities(wordsOf(second).known);
  return isQualified ? [`${first} ${second}`, ...others, ...clauses.slice(1).flat()] : clauses.flat();
}

/** Columns are a contract's groups, unless one of them is a whole contract, or says another again in other words. */
function hasUnclearColumns(text: string, typed: readonly string[], phrases: readonly Phrase[]): boolean {
  if (!text.includes('\t')) return false;
  const spellings = new Set(typed.map((phrase) => phrase.toLowerCase()));
  return /[+,]/.test(text) || new Set(phrases.map(({ group }) => group)).size < spellings.size;
}

/** Reads `plainText` that has no numbering, bullet or quotes left. A tab parts the columns of a spreadsheet. */
export function readLine(line: string): LineReading {
  const notation = readNotation(line);
  if (typeof notation === 'string') return notation;
  if (FREE.test(line)) return { cause: 'free-listed' };

  const text = line.replaceAll(AND, '+').replaceAll(/\s?\+\s?/g, '+');
  const typed = phrasesOf(text);
  if (!typed) return { cause: 'empty-group' };
  const phrases: Phrase[] = [];
  for (const part of typed) {
    const phrase = readGroups(part);
    if ('cause' in phrase) return phrase;
    if (phrase.count === 0) return { cause: 'group-too-small' };
    if (phrase.count > FULL_HAND || phrases.length === FULL_HAND) return { cause: 'too-many-cards' };
    phrases.push(phrase);
  }
  if (hasUnclearColumns(text, typed, phrases)) return { cause: 'several-columns' };
  return readNotation(phrases.flatMap(({ group, count }) => repeat(group, count)).join('+'));
}
