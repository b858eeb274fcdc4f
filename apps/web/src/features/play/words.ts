import type { Catalogue } from '../../shared/words/locale.ts';

const en = {
  nudge: 'Nudge',
  resume: 'Resume',
  moveOn: 'Move on for everyone',
  takeAny: 'Take a bot’s seat',
  inherits: 'You take over its score so far.',
  takeSeat: (name: string) => `Take ${name}’s seat`,
  needsYes: 'The seat holds a secret, so the host has to agree.',
  askForSeat: (name: string) => `Ask for ${name}’s seat`,
  asked: 'You have asked the host for a seat.',
  asks: (name: string, bot: string) => `${name} asks for ${bot}’s seat, and would see what it keeps secret.`,
  give: 'Give the seat',
  refuse: 'No',
  shortened: 'The host ended the match early.',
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
  needsYes: 'في المقعد سر، فلا بد من موافقة المضيف.',
  askForSeat: (name) => `اطلب مقعد ${name}`,
  asked: 'طلبت مقعدًا من المضيف.',
  asks: (name, bot) => `طلب من ${name}: أخذ مقعد ${bot} والاطلاع على أسراره.`,
  give: 'أعطِ المقعد',
  refuse: 'لا',
  shortened: 'أنهى المضيف المباراة مبكرًا.',
  rematch: 'مباراة أخرى',
  standings: 'الترتيب',
  replay: 'الإعادة',
};

export const PLAY_WORDS: Catalogue<typeof en> = { en, ar };
