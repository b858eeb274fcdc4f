import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { matchLanguage } from '@facedown/protocol';
import escapeHtml from 'escape-html';
import type { Request } from 'express';

/** By language, and in the same order in each. The web client's build writes them. */
type PageTexts = Readonly<Record<string, { readonly dir: string; readonly texts: readonly string[] }>>;

/** No browser lists more, and each costs time. */
const MOST_ASKED = 12;

/** As a page chooses, from the same list. */
export function languageFor(request: Request, offered: readonly string[]): string {
  return matchLanguage(request.acceptsLanguages().slice(0, MOST_ASKED), offered);
}

export interface Translator {
  page(request: Request, html: string): string;
  manifest(request: Request, json: string): object;
}

/** Puts what a browser shows without the web client's script into the browser's language. */
export function translator(webFolder: string): Translator {
  const file = join(webFolder, 'page-texts.json');
  const all = (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}) as PageTexts;
  const english = all.en?.texts ?? [];
  function chosenFor(request: Request) {
    const lang = languageFor(request, Object.keys(all));
    const { dir = 'ltr', texts = [] } = all[lang] ?? {};
    return { lang, dir, translated: (text: string): string => texts[english.indexOf(text)] ?? text };
  }
  return {
    page(request, html) {
      const { lang, dir, translated } = chosenFor(request);
      return english.reduce(
        (page, text) => page.replaceAll(text, () => escapeHtml(translated(text))),
        html.replaceAll('lang="en"', `lang="${lang}" dir="${dir}"`),
      );
    },
    manifest(request, json) {
      const { lang, dir, translated } = chosenFor(request);
      const manifest = JSON.parse(json) as { readonly description: string };
      return { ...manifest, lang, dir, description: translated(manifest.description) };
    },
  };
}
