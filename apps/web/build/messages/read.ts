import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import MessageFormat from '@messageformat/core';
import { faultsOf, isGroup, type Tree } from './check.ts';

export const MESSAGES = fileURLToPath(new URL('../../messages', import.meta.url));
const ABOUT = 'language';

export interface Language {
  readonly tag: string;
  /** In the language itself. */
  readonly name: string;
  readonly dir: 'ltr' | 'rtl';
  /** What `{items, commas}` puts between the items. */
  readonly comma: string;
  /** By path, such as `table/lobby`. A regional language has its parent's messages where it gives none. */
  readonly areas: Readonly<Record<string, Tree>>;
}

/** What `spoken` calls a file: `lobby` for `table/lobby`. */
export function areaOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The files of a folder are fetched together, under its name. Any other file is fetched alone. */
export function bundleOf(path: string): string {
  return path.replace(/\/.*/, '');
}

export function bundlesOf({ areas }: Language): string[] {
  return [...new Set(Object.keys(areas).map(bundleOf))];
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

function readLanguage(root: string, tag: string, earlier: readonly Language[]): Language {
  if (!isTag(tag)) throw new Error(`messages/${tag}: name the folder by a BCP 47 tag, such as fr or pt-BR.`);
  const { [ABOUT]: about = {}, ...own } = readFiles(root, tag);
  const english = earlier[0]?.areas ?? own;
  const parent = earlier.findLast((other) => tag.startsWith(`${other.tag}-`));
  const faults = Object.keys({ ...english, ...own }).flatMap((area) => {
    const [tree, original] = [own[area], english[area]];
    const file = `messages/${tag}/${area}.json`;
    if (!original) return [`${file}: English has no such file.`];
    const namesake = Object.keys(english).find((other) => other < area && areaOf(other) === areaOf(area));
    if (namesake) return [`${file}: ${namesake}.json has the same name.`];
    if (!tree) return parent ? [] : [`${file}: this file is missing.`];
    return faultsOf(tree, { tag, english: original, partial: !!parent }).map((fault) => `${file}: ${fault}`);
  });
  if (faults.length > 0) throw new Error(faults.join('\n'));
  const inherited: Tree = parent ? { dir: parent.dir, comma: parent.comma } : {};
  const areas = merged(parent?.areas ?? {}, own) as Language['areas'];
  return { tag, ...aboutOf(tag, { ...inherited, ...about }), areas };
}

export function readEnglish(root = MESSAGES): Language {
  return readLanguage(root, 'en', []);
}

/** Every language, checked against English. The error names the file and key of each fault in a language. */
export function readLanguages(root = MESSAGES): Language[] {
  const languages: Language[] = [];
  for (const tag of tagsIn(root)) languages.push(readLanguage(root, tag, languages));
  return languages;
}
