import { fileURLToPath } from 'node:url';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { normalizePath, type Plugin } from 'vite';
import { argumentsOf, type Tree } from './check.ts';
import { areaOf, bundleOf, bundlesOf, MESSAGES, readLanguages, type Language } from './read.ts';
import { writeTypes } from './types.ts';

const INDEX = 'virtual:messages';
const FILE = /^\0virtual:messages\/([\w-]+)\.([\w-]+)\.js$/;

/** The compiler copies a formatter's source into the module. */
function formatter(source: string): () => string {
  return Object.assign(() => '', { toString: () => source });
}

/** Splits off the messages that take no arguments, as the plain strings that they come to. */
function split(tree: Tree, english: Tree, format: MessageFormat): { plain: Tree; taking: Tree } {
  const plain: Record<string, string | Tree> = {};
  const taking: Record<string, string | Tree> = {};
  for (const [key, value] of Object.entries(tree)) {
    if (typeof value !== 'string') {
      const parts = split(value, english[key] as Tree, format);
      plain[key] = parts.plain;
      if (Object.keys(parts.taking).length > 0) taking[key] = parts.taking;
    } else if (argumentsOf(english[key] as string, 'en').size > 0) taking[key] = value;
    else plain[key] = format.compile(value)();
  }
  return { plain, taking };
}

const JOIN = `function join(plain, taking) {
  for (const [key, value] of Object.entries(taking)) plain[key] = key in plain ? join(plain[key], value) : value;
  return plain;
}`;

function treeOf({ areas }: Language, bundle: string): Tree {
  const files = Object.entries(areas).filter(([path]) => bundleOf(path) === bundle);
  return Object.fromEntries(files.map(([path, tree]) => [areaOf(path), tree]));
}

function compile(language: Language, bundle: string, english: Language): string {
  const { tag, comma } = language;
  // Cards show Western digits, so sentences do too.
  const format = new MessageFormat(`${tag}-u-nu-latn`, {
    customFormatters: {
      list: formatter('(items, locale) => new Intl.ListFormat(locale).format(items)'),
      either: formatter(
        "(items, locale) => new Intl.ListFormat(locale, { type: 'disjunction' }).format(items)",
      ),
      commas: formatter(`(items) => items.join(${JSON.stringify(comma)})`),
    },
  });
  const { plain, taking } = split(treeOf(language, bundle), treeOf(english, bundle), format);
  const compiled = compileModule(format, taking).replace(/^export default/m, 'const taking =');
  return `${compiled};\n${JOIN}\nexport default join(${JSON.stringify(plain)}, taking);`;
}

function indexOf(languages: readonly Language[]): string {
  const locales = Object.fromEntries(
    languages.map(({ tag, name, dir, comma }) => [tag, { name, dir, comma }]),
  );
  const files = languages.map((language) => {
    const { tag } = language;
    const loaders = bundlesOf(language).map(
      (bundle) => `'${bundle}': () => import('${INDEX}/${tag}.${bundle}.js')`,
    );
    return `'${tag}': { ${loaders.join(', ')} }`;
  });
  return `export const LOCALES = ${JSON.stringify(locales)};\nexport const FILES = { ${files.join(', ')} };`;
}

/** Checks the ICU messages, and serves them compiled: one module for each bundle of each language, and an index. */
export function messages(root = MESSAGES): Plugin {
  let languages: Language[] | undefined;
  return {
    name: 'messages',
    enforce: 'pre',
    async resolveId(id, importer = '') {
      if (id.startsWith(INDEX)) return `\0${id}`;
      const isBundle = FILE.test(importer);
      if (!isBundle && !importer.includes(`?${INDEX}`)) return undefined;
      // A compiled bundle lies in no folder, so its helpers are looked for from here.
      const helper = await this.resolve(id, isBundle ? fileURLToPath(import.meta.url) : importer);
      if (!helper || this.environment.mode !== 'build') return helper;
      // The query gives each bundle its own copy, of some 300 bytes. A shared file would cost another round trip.
      return { ...helper, id: `${helper.id}?${importer.slice(importer.indexOf(INDEX))}` };
    },
    load(id) {
      if (!id.startsWith(`\0${INDEX}`)) return undefined;
      languages ??= readLanguages(root);
      const [, tag, bundle = ''] = FILE.exec(id) ?? [];
      const [english] = languages;
      const language = languages.find((each) => each.tag === tag);
      return language && english ? compile(language, bundle, english) : indexOf(languages);
    },
    configureServer({ watcher, moduleGraph, ws, config }) {
      watcher.add(root).on('all', (_, file) => {
        if (!normalizePath(file).startsWith(normalizePath(root))) return;
        languages = undefined;
        moduleGraph.invalidateAll();
        ws.send({ type: 'full-reload' });
        try {
          writeTypes();
        } catch (error) {
          config.logger.error((error as Error).message);
        }
      });
    },
  };
}
