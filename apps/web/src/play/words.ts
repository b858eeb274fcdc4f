import type { Catalogue } from '../words/locale.ts';

const en = {
  nudge: 'Nudge',
  resume: 'Resume',
  moveOn: 'Move on for everyone',
  takeAny: 'Take a bot’s seat',
  inherits: 'You take over its score so far.',
  takeSeat: (name: string) => `Take ${name}’s seat`,
  rematch: 'Rematch',
  standings: 'Standings',
  replay: 'Replay',
};

const ar: typeof en = {
  nudge: 'نبّه',
  resume: 'استأنف',
  moveOn: 'تابع عن الجميع',
  takeAny: 'خذ مقعد روبوت',
  inherits: 'تنتقل إليك نتيجته حتى الآن.',
  takeSeat: (name) => `خذ مقعد ${name}`,
  rematch: 'مباراة أخرى',
  standings: 'الترتيب',
  replay: 'الإعادة',
};

export const PLAY_WORDS: Catalogue<typeof en> = { en, ar };
