import MessageFormat from '@messageformat/core';
import type { Plugin } from 'vite';
import type { Tree } from './messages/check.ts';
import { readEnglish, readLanguages, type Language } from './messages/read.ts';

/** For each game, a title with `{host}` left in it, and a description. */
function wordingsOf({ tag, areas }: Language): object {
  const format = new MessageFormat(tag);
  const word = (message: unknown, values?: Record<string, string>) => format.compile(String(message))(values);
  const { title, description } = areas.preview ?? {};
  const entries = Object.entries(areas['start/games'] ?? {}).map(([id, words]) => {
    const { name, sentence } = words as Tree;
    const values = { host: '{host}', game: word(name), sentence: word(sentence) };
    return [id, { title: word(title, values), description: word(description, values) }];
  });
  return Object.fromEntries(entries);
}

/** The few texts of `index.html`, which shows before any script has run. */
function pageTextsOf({ tag, areas }: Language): string[] {
  const format = new MessageFormat(tag);
  const messages = [...Object.values(areas.preview?.site ?? {}), areas['start/app']?.retry];
  return messages.map((message) => format.compile(String(message))());
}

/** Writes what the server says for the web client, in every language: link previews, and the page's own texts. */
export function previews(): Plugin {
  return {
    name: 'previews',
    transformIndexHtml(html) {
      const lacking = pageTextsOf(readEnglish()).find((text) => !html.includes(text));
      if (lacking) throw new Error(`index.html must say "${lacking}", as the English messages do.`);
    },
    generateBundle() {
      const languages = readLanguages();
      const write = (fileName: string, valueOf: (language: Language) => object): void => {
        const all = Object.fromEntries(languages.map((language) => [language.tag, valueOf(language)]));
        this.emitFile({ type: 'asset', fileName, source: JSON.stringify(all) });
      };
      write('previews.json', wordingsOf);
      write('page-texts.json', (language) => ({ dir: language.dir, texts: pageTextsOf(language) }));
    },
  };
}
