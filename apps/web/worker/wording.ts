import type { PushMessage } from '@facedown/protocol';
import { ENGLISH } from 'virtual:worker-messages';
import type { Words } from '../src/features/notifications/record.ts';

const IN_ENGLISH: Words = { lang: 'en', dir: 'ltr', dateLocale: 'en', games: {}, lines: ENGLISH };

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

function filled(line: string, values: Readonly<Record<string, string>>): string {
  return line.replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? '');
}

/** The message may come from a newer server, so what is not understood gets general words. */
export function wordingOf(
  message: Partial<PushMessage>,
  words: Words | undefined,
  isNamed: boolean,
): Wording {
  const { lang, dir, dateLocale, games, lines } = words ?? IN_ENGLISH;
  const { kind, game = '', title, name, by = '', endsAt } = message;
  const headings: Words['lines']['headings'] = {
    ...lines.headings,
    nudge: filled(lines.nudge, { by: isolate(by) }),
  };
  const news = (kind && headings[kind]) || lines.news;
  const where = [title && isolate(title), games[game]].filter(Boolean).join(' · ');
  const limit = endsAt && filled(lines.playBy, { time: new Date(endsAt).toLocaleString(dateLocale, DATE) });
  return {
    heading: isNamed && name ? filled(lines.named, { name: isolate(name), news }) : news,
    body: [where, limit].filter(Boolean).join('\n'),
    lang,
    dir,
  };
}
