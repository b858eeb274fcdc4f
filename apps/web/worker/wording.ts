import type { PushMessage } from '@facedown/protocol';
import { LANGUAGES } from 'virtual:worker-messages';
import { matchLanguage } from '../src/shared/words/match.ts';

const DATE = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
} as const;

/** As in `grammar.ts`, which needs a page's language. */
const isolate = (text: string): string => `\u2068${text}\u2069`;

export interface Wording {
  readonly heading: string;
  readonly body: string;
  readonly lang: string;
  readonly dir: 'ltr' | 'rtl';
}

/** The message may come from a newer server, so what is not understood gets general words. */
export function wordingOf(
  message: Partial<PushMessage>,
  languages: readonly unknown[],
  isNamed: boolean,
): Wording {
  const lang = matchLanguage(languages, Object.keys(LANGUAGES));
  const { words, games, dir } = LANGUAGES[lang] ?? LANGUAGES.en;
  const { kind, game = '', title, name, by = '', endsAt } = message;
  const headings = { ...words.headings, nudge: words.nudge({ by: isolate(by) }) };
  const news = (kind && headings[kind]) || words.news;
  const where = [title && isolate(title), games[game]].filter(Boolean).join(' · ');
  // Cards show Western digits, so dates do too.
  const limit = endsAt && words.playBy({ time: new Date(endsAt).toLocaleString(`${lang}-u-nu-latn`, DATE) });
  return {
    heading: isNamed && name ? words.named({ name: isolate(name), news }) : news,
    body: [where, limit].filter(Boolean).join('\n'),
    lang,
    dir,
  };
}
