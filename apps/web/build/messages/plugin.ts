import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { argumentsOf, type Tree } from './check.ts';
import { areaOf, bundleOf, bundlesIn, MESSAGES, readLanguages, type Language } from './read.ts';
import { writeTypes } from './types.ts';

const INDEX = 'virtual:messages';
const FILE = /^\0virtual:messages\/([\w-]+)\.([\w-]+)\.js$/;

/** The compiler copies a formatter's source into the module. */
function formatter(source: string): () => string {
  return Object.assign(() => '', { toString: () => source });
}

interface Parts {
  /** The messages that take no arguments, as the strings that they come to. */
  readonly plain: Record<string, string | Tree>;
  readonly taking: Record<string, string | Tree>;
  /** Those that take arguments and have no translation. They need English's plurals and lists. */
  readonly en: Record<string, string | Tree>;
}

function split(english: Tree, translated: Tree, format: MessageFormat): Parts {
  const parts: Parts = { plain: {}, taking: {}, en: {} };
  for (const [key, original] of Object.entries(english)) {
    const own = translated[key];
    if (typeof original !== 'string') {
      const inner = split(original, (own ?? {}) as Tree, format);
      parts.plain[key] = inner.plain;
      for (const part of ['taking', 'en'] as const)
        if (Object.keys(inner[part]).length > 0) parts[part][key] = inner[part];
      continue;
    }
    const message = (own ?? original) as string;
    if (argumentsOf(original, 'en').size > 0) parts[own ? 'taking' : 'en'][key] = message;
    else parts.plain[key] = message.includes("'") ? format.compile(message)() : message;
  }
  return parts;
}

const JOIN = `function join(plain, taking) {
  for (const [key, value] of Object.entries(taking)) plain[key] = key in plain ? join(plain[key], value) : value;
  return plain;
}`;

function treeOf(areas: Language['areas'], bundle: string): Tree {
  const files = Object.entries(areas).filter(([path]) => bundleOf(path) === bundle);
  return Object.fromEntries(files.map(([path, tree]) => [areaOf(path), tree]));
}

function compile(language: Language, bundle: string, english: Language): string {
  const { tag, comma } = language;
  // Cards show Western digits, so sentences do too.
  const format = new MessageFormat([`${tag}-u-nu-latn`, 'en'], {
    customFormatters: {
      list: formatter('(items, locale) => new Intl.ListFormat(locale).format(items)'),
      either: formatter(
        "(items, locale) => new Intl.ListFormat(locale, { type: 'disjunction' }).format(items)",
      ),
      commas: formatter(`(items) => items.join(${JSON.stringify(comma)})`),
    },
  });
  const { plain, taking, en } = split(
    treeOf(english.areas, bundle),
    treeOf(language.translated, bundle),
    format,
  );
  // The compiler takes a key that is a language's tag as a change to that language.
  const compiled = compileModule(format, { taking, en }).replace(/^export default/m, 'const compiled =');
  return `${compiled};\n${JOIN}\nexport default join(join(${JSON.stringify(plain)}, compiled.taking), compiled.en);`;
}

function indexOf(languages: readonly Language[], loader: string): string {
  const locales = Object.fromEntries(
    languages.map(({ tag, name, dir, comma }) => [tag, { name, dir, comma }]),
  );
  return `export const LOCALES = ${JSON.stringify(locales)};\nexport const importBundle = ${loader};`;
}

/** All message files of a build share one hash, so that a page can name any of them without a list. */
function hashOf(languages: readonly Language[]): string {
  const source = JSON.stringify([languages, JOIN, String(compile), String(split)]);
  return createHash('sha256').update(source).digest('hex').slice(0, 8);
}

function loaderOf(context: Rolldown.PluginContext, languages: readonly Language[], root: string): string {
  const names = languages.flatMap(({ tag }) => bundlesIn(root).map((bundle) => `${tag}.${bundle}`));
  if (context.environment.mode !== 'build') {
    const imports = names.map((name) => `'${name}': () => import('${INDEX}/${name}.js')`);
    return `(tag, bundle) => ({ ${imports.join(', ')} })[tag + '.' + bundle]()`;
  }
  const hash = hashOf(languages);
  for (const name of names) {
    const [id, fileName] = [`${INDEX}/${name}.js`, `assets/${name}-${hash}.js`];
    context.emitFile({ type: 'chunk', id, fileName, preserveSignature: 'strict' });
  }
  return `(tag, bundle) => import(/* @vite-ignore */ ['./', tag, '.', bundle, '-${hash}.js'].join(''))`;
}

/** A build's message files by bundle, each with `{tag}` in place of its language. */
export function messageFiles(built: Rolldown.OutputBundle): Record<string, string> {
  const entries = Object.values(built).flatMap((file) => {
    const [, tag, bundle] = (file.type === 'chunk' && FILE.exec(file.facadeModuleId ?? '')) || [];
    return tag === 'en' ? [[bundle, file.fileName.replace('/en.', '/{tag}.')]] : [];
  });
  return Object.fromEntries(entries.toSorted());
}

export function isMessageFile(file: Rolldown.OutputBundle[string]): boolean {
  return file.type === 'chunk' && FILE.test(file.facadeModuleId ?? '');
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
      if (language && english) return compile(language, bundle, english);
      return indexOf(languages, loaderOf(this, languages, root));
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
