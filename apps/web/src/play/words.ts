import type { Catalogue } from '../words/locale.ts';

const en = {
  nudge: 'Nudge',
  resume: 'Resume',
  moveOn: 'Move on for everyone',
  takeSeat: (name: string) => `Take ${name}’s seat`,
  rematch: 'Rematch',
  standings: 'Standings',
  replay: 'Replay',
};

const ar: typeof en = {
  nudge: 'نبّه',
  resume: 'استأنف',
  moveOn: 'تابع عن الجميع',
  takeSeat: (name) => `خذ مقعد ${name}`,
  rematch: 'مباراة أخرى',
  standings: 'الترتيب',
  replay: 'الإعادة',
};

export const PLAY_WORDS: Catalogue<typeof en> = { en, ar };
