import MessageFormat from '@messageformat/core';
import { parse } from '@messageformat/parser';

/** The messages of one file, in groups of any depth. */
export interface Tree {
  readonly [key: string]: string | Tree;
}

type Token = ReturnType<typeof parse>[number] | { readonly type: 'octothorpe' };

/** How a message uses one of its arguments. */
export interface Use {
  readonly kind: 'text' | 'list' | 'plural' | 'select';
  /** Those of a plural or a select. */
  readonly cases: readonly string[];
  /** Whether it lies in one case of a select, so that the others do without it. */
  readonly inSelect: boolean;
}

const LIST_FORMATS = ['list', 'either', 'commas'];

const SMALL_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** A plural that names any form must name those that the language uses up to ten. Exact cases (`=2`) need no others. */
function formsNeeded(type: string, cases: readonly string[], tag: string): string[] {
  if (type === 'select' || cases.every((key) => key === 'other' || key.startsWith('='))) return ['other'];
  const rules = new Intl.PluralRules(tag, { type: type === 'plural' ? 'cardinal' : 'ordinal' });
  const counts = SMALL_COUNTS.filter((count) => !cases.includes(`=${count}`));
  return [...new Set([...counts.map((count) => rules.select(count)), 'other'])];
}

function readArguments(message: string, tag: string): Map<string, Use[]> {
  const [{ cardinals, ordinals }] = new MessageFormat(tag).plurals as [MessageFormat['plurals'][number]];
  const found = new Map<string, Use[]>();
  const note = (name: string, use: Use) => found.set(name, [...(found.get(name) ?? []), use]);

  function visit(token: Token, inSelect: boolean): void {
    if (token.type === 'content' || token.type === 'octothorpe') return;
    if (token.type === 'argument') {
      note(token.arg, { kind: 'text', cases: [], inSelect });
    } else if (token.type === 'function') {
      if (!LIST_FORMATS.includes(token.key))
        throw new Error(`"${token.key}" is no format. Use plural, select, ${LIST_FORMATS.join(' or ')}.`);
      note(token.arg, { kind: 'list', cases: [], inSelect });
    } else {
      const cases = token.cases.map(({ key }) => key);
      const lacking = formsNeeded(token.type, cases, tag).filter((form) => !cases.includes(form));
      if (lacking.length > 0)
        throw new Error(`the ${token.type} of {${token.arg}} lacks ${lacking.join(', ')}.`);
      const isSelect = token.type === 'select';
      note(token.arg, { kind: isSelect ? 'select' : 'plural', cases, inSelect });
      for (const inner of token.cases.flatMap(({ tokens }) => tokens)) visit(inner, inSelect || isSelect);
    }
  }

  for (const token of parse(message, { cardinal: cardinals, ordinal: ordinals })) visit(token, false);
  return found;
}

const known = new Map<string, Map<string, Use[]>>();

/** Each argument of a message, with its uses. It throws on bad syntax, and on a plural that does not suit the language. */
export function argumentsOf(message: string, tag: string): ReadonlyMap<string, Use[]> {
  if (!/[{}]/.test(message)) return new Map();
  const key = `${tag} ${message}`;
  const found = known.get(key) ?? readArguments(message, tag);
  known.set(key, found);
  return found;
}

function has(uses: readonly Use[], kind: Use['kind']): boolean {
  return uses.some((use) => use.kind === kind);
}

/** The code supplies what the English message names, and nothing else. */
function checkMessage(message: string, tag: string, english: string): void {
  if (message.trim() === '') throw new Error('the message is empty.');
  const [used, supplied] = [argumentsOf(message, tag), argumentsOf(english, 'en')];
  for (const [name, uses] of used) {
    const original = supplied.get(name);
    if (!original) throw new Error(`{${name}} is not an argument of the English message.`);
    const isList = has(original, 'list');
    if (uses.some(({ kind }) => (kind === 'list') !== isList))
      throw new Error(isList ? `write {${name}, list} or {${name}, commas}.` : `{${name}} is not a list.`);
  }
  for (const [name, uses] of supplied) {
    if (!used.has(name) && (has(uses, 'text') || has(uses, 'list')))
      throw new Error(`{${name}} is left out.`);
  }
}

export function isGroup(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** All that is wrong with the messages that English has too, each as "key: why". */
export function faultsOf(tree: Tree, tag: string, english: Tree): string[] {
  return Object.entries(tree).flatMap(([key, value]) => {
    const original = Object.hasOwn(english, key) ? english[key] : undefined;
    if (original === undefined) return [];
    if (isGroup(original)) {
      if (!isGroup(value)) return [`${key}: this must be a group of messages.`];
      return faultsOf(value, tag, original).map((fault) => `${key}.${fault}`);
    }
    if (typeof value !== 'string') return [`${key}: this must be text.`];
    try {
      checkMessage(value, tag, original);
      return [];
    } catch (error) {
      return [`${key}: ${(error as Error).message}`];
    }
  });
}

/** The keys that one tree has and another lacks. A group that it lacks altogether counts once. */
export function keysBeyond(tree: Tree, other: Tree): string[] {
  return Object.entries(tree).flatMap(([key, value]) => {
    if (!Object.hasOwn(other, key)) return [key];
    const theirs = other[key];
    return isGroup(value) && isGroup(theirs) ? keysBeyond(value, theirs).map((each) => `${key}.${each}`) : [];
  });
}
