import type { Catalogue } from '../../shared/words/locale.ts';

const en = {
  invited: 'Come and play',
  again: 'Join again?',
  table: 'Table',
  join: 'Join the table',
  spent: 'This link has ended',
  spentHelp:
    'A link that moves a seat works once, and only for a short time. Make a new one in the menu of the device that has the seat.',
  toTable: 'Go to the table',
  seated: 'You already have a seat here',
  seatedAs: (name: string) => `You are already here as ${name}`,
  seatedHelp:
    'This link moves another seat to this browser. If you take it, you keep both, and can switch between them in the menu.',
  stay: 'Go to my own seat',
  takeToo: 'Take that seat too',
};

const ar: typeof en = {
  invited: 'تعال والعب معنا',
  again: 'تنضم من جديد؟',
  table: 'الطاولة',
  join: 'انضم إلى الطاولة',
  spent: 'انتهى هذا الرابط',
  spentHelp: 'يعمل رابط نقل المقعد مرة واحدة ولمدة قصيرة. أنشئ رابطًا جديدًا من قائمة الجهاز الذي عليه المقعد.',
  toTable: 'اذهب إلى الطاولة',
  seated: 'لك مقعد هنا بالفعل',
  seatedAs: (name) => `أنت هنا بالفعل باسم ${name}`,
  seatedHelp:
    'ينقل هذا الرابط مقعدًا آخر إلى هذا المتصفح. إن أخذته بقي لك المقعدان، ويمكنك التبديل بينهما من القائمة.',
  stay: 'اذهب إلى مقعدي',
  takeToo: 'خذ ذلك المقعد أيضًا',
};

export const JOIN_WORDS: Catalogue<typeof en> = { en, ar };
