import MessageFormat from '@messageformat/core';
import type { Plugin } from 'vite';
import type { Tree } from './messages/check.ts';
import { readLanguages, type Language } from './messages/read.ts';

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

/** Writes the words of an invitation's link preview in every language, for the server to fill in. */
export function previews(): Plugin {
  return {
    name: 'previews',
    generateBundle() {
      const all = Object.fromEntries(readLanguages().map((language) => [language.tag, wordingsOf(language)]));
      this.emitFile({ type: 'asset', fileName: 'previews.json', source: JSON.stringify(all) });
    },
  };
}
