import type { Options } from '@facedown/engine';
import { signal } from '@preact/signals';
import { keep, recall } from './storage.ts';

/** A way to play, under the name that someone gave it. Only the options that they set are in it. */
export interface RuleSet {
  readonly name: string;
  readonly game: string;
  readonly options: Options;
}

export const MOST_RULE_SETS = 50;
export const LONGEST_NAME = 40;

const revision = signal(0);

function isRuleSet(value: Partial<RuleSet> | null): value is RuleSet {
  const { name, game, options } = value ?? {};
  if (typeof name !== 'string' || typeof game !== 'string') return false;
  if (typeof options !== 'object' || options === null || Array.isArray(options)) return false;
  return Object.values(options).every((each) => ['string', 'number', 'boolean'].includes(typeof each));
}

/** One line, with nothing that could turn the text around it. Empty if nothing of it would be seen. */
export function tidyName(typed: string): string {
  const line = typed
    .normalize()
    .replace(/[\p{Bidi_Control}\p{Cs}\u200b\ufeff]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const name = Array.from(line).slice(0, LONGEST_NAME).join('').trim();
  return /[^\s\p{Default_Ignorable_Code_Point}\p{M}]/u.test(name) ? name : '';
}

function stored(): unknown[] {
  const found = recall('ruleSets');
  return Array.isArray(found) ? found : [];
}

/** Read afresh each time, since another tab may have changed them. A component that calls this redraws on a change. */
export function ruleSets(): RuleSet[] {
  void revision.value;
  return stored().filter((each): each is RuleSet => isRuleSet(each as RuleSet));
}

function isNamed({ name, game }: Pick<RuleSet, 'name' | 'game'>, other: unknown): boolean {
  const set = other as RuleSet;
  return isRuleSet(set) && set.game === game && set.name.toLowerCase() === name.toLowerCase();
}

export function ruleSetNamed(name: string, game: string): RuleSet | undefined {
  return ruleSets().find((each) => isNamed({ name, game }, each));
}

function store(sets: readonly unknown[]): void {
  keep('ruleSets', sets);
  revision.value++;
}

/** Replaces one of the same name and game. False if there is no room for another. */
export function keepRuleSet(set: RuleSet): boolean {
  const others = stored().filter((each) => !isNamed(set, each));
  if (others.length >= MOST_RULE_SETS) return false;
  store([...others, set]);
  return true;
}

export function forgetRuleSet(set: RuleSet): void {
  store(stored().filter((each) => !isNamed(set, each)));
}

export function haveSameOptions(a: Options, b: Options): boolean {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
}

/** Someone else's rule set, under a name that replaces no other: "Ours", then "Ours 2". */
export function underFreeName(set: RuleSet): RuleSet {
  for (let count = 1; ; count++) {
    const name = count === 1 ? set.name : `${set.name} ${count}`;
    const kept = ruleSetNamed(name, set.game);
    if (!kept || haveSameOptions(kept.options, set.options)) return { ...set, name };
  }
}

/** For a link: JSON in URL-safe base 64, which no messenger breaks. */
export function encodeRuleSet({ name, game, options }: RuleSet): string {
  const bytes = new TextEncoder().encode(JSON.stringify({ name, game, options }));
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Nothing if the text is cut short or is no rule set. Its options are for the game to check. */
export function decodeRuleSet(text: string): RuleSet | undefined {
  try {
    const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const set = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)) as RuleSet;
    const name = isRuleSet(set) && tidyName(set.name);
    return name ? { name, game: set.game, options: set.options } : undefined;
  } catch {
    return undefined;
  }
}
