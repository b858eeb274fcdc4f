import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const MESSAGES = fileURLToPath(new URL('../../../apps/web/messages', import.meta.url));

export const TAGS = readdirSync(MESSAGES);

export function messagesOf(tag: string, file: string) {
  return JSON.parse(readFileSync(join(MESSAGES, tag, `${file}.json`), 'utf8'));
}

function lengthOf(tag: string): number {
  const files = readdirSync(join(MESSAGES, tag), { recursive: true, encoding: 'utf8' });
  const texts = files
    .filter((file) => file.endsWith('.json'))
    .map((file) => messagesOf(tag, file.slice(0, -5)));
  return JSON.stringify(texts).length;
}

/** Of the languages in Latin letters, the one whose messages are longest in all. Arabic has more plural forms, not longer lines. */
export function longestLanguage(): string {
  const latin = TAGS.filter((tag) => new Intl.Locale(tag).maximize().script === 'Latn');
  return latin.reduce((longest, tag) => (lengthOf(tag) > lengthOf(longest) ? tag : longest));
}
