import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import MessageFormat from '@messageformat/core';
import { faultsOf, isGroup, keysBeyond, type Tree } from './check.ts';

export const MESSAGES = fileURLToPath(new URL('../../messages', import.meta.url));
const ABOUT = 'language';

export interface Language {
  readonly tag: string;
  /** In the language itself. */
  readonly name: string;
  readonly dir: 'ltr' | 'rtl';
  /** What `{items, commas}` puts between the items. */
  readonly comma: string;
  /** By path, such as `table/lobby`. Where it gives no message, it has its parent's, or else the English one. */
  readonly areas: Readonly<Record<string, Tree>>;
  /** Each message that falls back to English, or that English does not have, by file and key. */
  readonly gaps: readonly string[];
  /** What it and its parent give, without the English. */
  readonly translated: Readonly<Record<string, Tree>>;
}

/** What `spoken` calls a file: `lobby` for `table/lobby`. */
export function areaOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The files of a folder are fetched together, under its name. Any other file is fetched alone. */
export function bundleOf(path: string): string {
  return path.replace(/\/.*/, '');
}

export function bundlesIn(root = MESSAGES): string[] {
  const entries = readdirSync(join(root, 'en'), { withFileTypes: true });
  const names = entries
    .filter((entry) => entry.isDirectory() || entry.name.endsWith('.json'))
    .map(({ name }) => name.replace(/\.json$/, ''));
  return [...new Set(names)].filter((name) => name !== ABOUT).toSorted();
}

/** English comes first, and a parent before its regions. */
export function tagsIn(root = MESSAGES): string[] {
  const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const others = folders.map(({ name }) => name).filter((name) => name !== 'en');
  return ['en', ...others.toSorted()];
}

function isTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag)[0] === tag && MessageFormat.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

function readFiles(root: string, tag: string): Record<string, Tree> {
  const files = readdirSync(join(root, tag), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.json'))
    .map((file) => file.replaceAll('\\', '/'))
    .toSorted();
  const entries = files.map((file) => {
    try {
      // Some editors start a file with a byte order mark.
      const tree: unknown = JSON.parse(readFileSync(join(root, tag, file), 'utf8').replace(/^\ufeff/, ''));
      if (!isGroup(tree)) throw new Error('this must be a JSON object.');
      return [file.slice(0, -'.json'.length), tree] as const;
    } catch (error) {
      throw new Error(`messages/${tag}/${file}: ${(error as Error).message}`);
    }
  });
  return Object.fromEntries(entries);
}

function aboutOf(tag: string, { name, dir, comma }: Tree): Pick<Language, 'name' | 'dir' | 'comma'> {
  const fault = (why: string) => new Error(`messages/${tag}/${ABOUT}.json: ${why}`);
  if (typeof name !== 'string' || !name) throw fault('name: give the language’s name for itself.');
  if (dir !== 'ltr' && dir !== 'rtl') throw fault('dir: this must be "ltr" or "rtl".');
  if (typeof comma !== 'string' || !comma) throw fault('comma: give what parts a list, such as ", ".');
  return { name, dir, comma };
}

function merged(parent: Tree, own: Tree): Tree {
  const entries = Object.entries(own).map(([key, value]) => {
    const inherited = parent[key];
    return [key, isGroup(value) && isGroup(inherited) ? merged(inherited, value) : value];
  });
  return { ...parent, ...Object.fromEntries(entries) };
}

/** The English keys, in their order, each with the translation if there is one. */
function filled(english: Tree, own: Tree = {}): Tree {
  const entries = Object.entries(english).map(([key, value]) => [
    key,
    isGroup(value) ? filled(value, own[key] as Tree | undefined) : (own[key] ?? value),
  ]);
  return Object.fromEntries(entries);
}

function gapsIn(english?: Tree, translated?: Tree, own: Tree = {}): string[] {
  if (!english) return ['English has no such file.'];
  if (!translated) return ['this file is missing.'];
  return [
    ...keysBeyond(english, translated).map((key) => `${key}: this is missing.`),
    ...keysBeyond(own, english).map((key) => `${key}: English has no such key.`),
  ];
}

function readLanguage(root: string, tag: string, earlier: readonly Language[]): Language {
  if (!isTag(tag)) throw new Error(`messages/${tag}: name the folder by a BCP 47 tag, such as fr or pt-BR.`);
  const { [ABOUT]: about = {}, ...own } = readFiles(root, tag);
  const english = earlier[0]?.areas ?? own;
  const parent = earlier.findLast((other) => tag.startsWith(`${other.tag}-`));
  const inEachFile = (find: (path: string) => string[]): string[] =>
    Object.keys({ ...english, ...own }).flatMap((path) =>
      find(path).map((fault) => `messages/${tag}/${path}.json: ${fault}`),
    );
  const faults = inEachFile((path) => {
    const namesake = Object.keys(english).find((other) => other < path && areaOf(other) === areaOf(path));
    if (namesake && english[path]) return [`${namesake}.json has the same name.`];
    return faultsOf(own[path] ?? {}, tag, english[path] ?? {});
  });
  if (faults.length > 0) throw new Error(faults.join('\n'));
  const inherited: Tree = parent ? { dir: parent.dir, comma: parent.comma } : {};
  const translated = merged(parent?.translated ?? {}, own) as Language['translated'];
  return {
    tag,
    ...aboutOf(tag, { ...inherited, ...about }),
    areas: filled(english, translated) as Language['areas'],
    gaps: inEachFile((path) => gapsIn(english[path], translated[path], own[path])),
    translated,
  };
}

export function readEnglish(root = MESSAGES): Language {
  return readLanguage(root, 'en', []);
}

/** Every language, checked against English. A faulty message throws, by file and key. A missing one is only listed. */
export function readLanguages(root = MESSAGES): Language[] {
  const languages: Language[] = [];
  for (const tag of tagsIn(root)) languages.push(readLanguage(root, tag, languages));
  return languages;
}
