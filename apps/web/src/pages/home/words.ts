import type { Catalogue } from '../../shared/words/locale.ts';

const en = {
  headline: 'Pull up a chair',
  tagline: 'Card games with your friends, wherever they are. No sign-up.',
  haveCode: 'Have a table code?',
  join: 'Join',
  badCode: 'A code has eight digits. You can also paste the whole link.',
  recent: 'Your tables',
  alone: 'Only you',
  games: 'Start a game',
  create: 'Create a table',
  bots: 'Play against bots',
  password: 'Server password',
  passwordHelp: 'Whoever runs this server has it. Your guests will not need it.',
  stranger: 'Player',
};

const ar: typeof en = {
  headline: 'اسحب كرسيًا والعب',
  tagline: 'ألعاب ورق مع أصدقائك أينما كانوا، دون تسجيل.',
  haveCode: 'معك رمز طاولة؟',
  join: 'انضم',
  badCode: 'الرمز ثمانية أرقام. يمكنك أيضًا لصق الرابط كاملًا.',
  recent: 'طاولاتك',
  alone: 'أنت وحدك',
  games: 'ابدأ لعبة',
  create: 'أنشئ طاولة',
  bots: 'العب ضد الروبوتات',
  password: 'كلمة مرور الخادم',
  passwordHelp: 'تجدها عند من يدير هذا الخادم. لن يحتاجها ضيوفك.',
  stranger: 'لاعب',
};

export const HOME_WORDS: Catalogue<typeof en> = { en, ar };
