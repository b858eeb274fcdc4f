import { pluralIn } from '../../shared/words/grammar.ts';
import type { Catalogue } from '../../shared/words/locale.ts';

const [pluralEn, pluralAr] = [pluralIn('en'), pluralIn('ar')];

const en = {
  changeGame: 'Change game',
  chooseGame: 'Choose a game',
  seats: (min: number, max: number) => `${min} to ${max} players`,
  seated: (count: number, max: number) =>
    count > max ? `${count} players for ${max} seats` : `${count} of ${max} seats`,
  length: 'Length of the match',
  short: 'Short',
  full: 'Full',
  minutes: (count: number) => `about ${count} min`,
  likely: (minutes: string, players: number) => `With ${players} players: ${minutes}`,
  random: 'At random',
  lapsed: 'The chosen player is not playing, so it is at random.',
  seat: (number: number) => `Seat ${number}`,
  standard: 'Standard',
  ownList: (lines: number) => pluralEn(lines, { one: '# line', other: '# lines' }),
  save: 'Save',
  revert: 'Drop my unsaved changes',
  settings: 'Table settings',
  clock: 'Turn clock',
  clockHelp: 'When time runs out, a bot plays the turn.',
  clockValue: (seconds: number): string => {
    if (seconds === 0) return 'Off';
    return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
  },
  lock: 'Lock the table',
  lockHelp: 'Nobody new can join.',
  spectatorChat: 'Spectators see the chat',
  hints: 'Hints',
  hintValues: { solo: 'Against bots', on: 'For everyone', off: 'Off' },
  earlier: 'Earlier matches',
  replayOf: (match: number, game: string) => `Match ${match}: ${game}`,
  start: 'Deal the cards',
  tooFew: (missing: number) =>
    pluralEn(missing, { one: 'One more player needed: a friend or a bot.', other: '# more players needed.' }),
  tooMany: (max: number, extra: number) => `This game seats at most ${max}, so ${extra} must sit out.`,
  hostAway: (host: string) => `${host} is away, and has yet to deal.`,
  waitingFor: (host: string) => `Waiting for ${host} to deal.`,
  waiting: 'Waiting for players.',
};

const ar: typeof en = {
  changeGame: 'غيّر اللعبة',
  chooseGame: 'اختر لعبة',
  seats: (min, max) => `اللاعبون: من ${min} إلى ${max}`,
  seated: (count, max) => (count > max ? `اللاعبون ${count} والمقاعد ${max}` : `المقاعد: ${count} من ${max}`),
  length: 'طول المباراة',
  short: 'قصيرة',
  full: 'كاملة',
  minutes: (count) =>
    pluralAr(count, { one: 'نحو دقيقة', two: 'نحو دقيقتين', few: 'نحو # دقائق', other: 'نحو # دقيقة' }),
  likely: (minutes, players) => `${pluralAr(players, { two: 'بلاعبَين', other: 'مع # لاعبين' })}: ${minutes}`,
  random: 'بالقرعة',
  lapsed: 'اللاعب المختار لا يشارك، فيكون الاختيار بالقرعة.',
  seat: (number) => `المقعد ${number}`,
  standard: 'المعتادة',
  ownList: (lines) => pluralAr(lines, { one: 'سطر واحد', two: 'سطران', few: '# أسطر', other: '# سطرًا' }),
  save: 'احفظ',
  revert: 'تجاهل تعديلاتي غير المحفوظة',
  settings: 'إعدادات الطاولة',
  clock: 'مؤقّت الدور',
  clockHelp: 'إذا نفد الوقت لعب روبوت الدور.',
  clockValue: (seconds) => {
    if (seconds === 0) return 'بلا مؤقّت';
    if (seconds % 60 !== 0) return pluralAr(seconds, { few: '# ثوانٍ', other: '# ثانية' });
    return pluralAr(seconds / 60, { one: 'دقيقة', two: 'دقيقتان', other: '# دقائق' });
  },
  lock: 'أقفل الطاولة',
  lockHelp: 'لا ينضم أحد جديد.',
  spectatorChat: 'يرى المشاهدون الدردشة',
  hints: 'التلميحات',
  hintValues: { solo: 'ضد الروبوتات', on: 'للجميع', off: 'بلا تلميحات' },
  earlier: 'المباريات السابقة',
  replayOf: (match, game) => `المباراة ${match}: ${game}`,
  start: 'وزّع الأوراق',
  tooFew: (missing) =>
    pluralAr(missing, { one: 'ينقص لاعب واحد: صديق أو روبوت.', two: 'ينقص لاعبان.', other: 'ينقص # لاعبين.' }),
  tooMany: (max, extra) => `مقاعد هذه اللعبة ${max} فقط، فلا بد أن يستريح ${extra} من اللاعبين.`,
  hostAway: (host) => `في انتظار عودة ${host} لتوزيع الأوراق.`,
  waitingFor: (host) => `في انتظار ${host} لتوزيع الأوراق.`,
  waiting: 'في انتظار اللاعبين.',
};

export const LOBBY_WORDS: Catalogue<typeof en> = { en, ar };
