import type { Catalogue } from '../words/locale.ts';

const en = {
  language: 'Switch language to',
  large: 'Large mode',
  waiting: 'Shuffling…',
  home: 'Home',
  retry: 'Try again',
  joinAgain: 'Join again',
  stillTrying: 'This page keeps trying.',
  yourName: 'Your name',
  halts: {
    'not-found': 'No such page',
    'no-such-table': 'No such table',
    'no-such-replay': 'No such replay',
    'bad-record': 'This replay cannot be shown',
    'table-locked': 'This table is locked',
    'table-full': 'This table is full',
    'too-many-spectators': 'No room to watch',
    'seat-lost': 'You no longer have this seat',
    'too-many-tabs': 'Open somewhere else',
    'link-renewed': 'This link has ended',
    'table-broken': 'This table cannot be opened',
    'too-many-tries': 'Too many tries',
    'server-full': 'The server is full',
    unreachable: 'No connection',
    'page-broken': 'Something went wrong',
  },
};

const ar: typeof en = {
  language: 'غيّر اللغة إلى',
  large: 'الوضع الكبير',
  waiting: 'نخلط الأوراق…',
  home: 'الرئيسية',
  retry: 'حاول مرة أخرى',
  joinAgain: 'انضم من جديد',
  stillTrying: 'ستواصل هذه الصفحة المحاولة.',
  yourName: 'اسمك',
  halts: {
    'not-found': 'الصفحة غير موجودة',
    'no-such-table': 'الطاولة غير موجودة',
    'no-such-replay': 'الإعادة غير موجودة',
    'bad-record': 'تعذّر عرض هذه الإعادة',
    'table-locked': 'هذه الطاولة مقفلة',
    'table-full': 'هذه الطاولة ممتلئة',
    'too-many-spectators': 'لا مكان للمشاهدة',
    'seat-lost': 'لم يعد هذا المقعد لك',
    'too-many-tabs': 'مفتوحة في مكان آخر',
    'link-renewed': 'انتهى هذا الرابط',
    'table-broken': 'تعذّر فتح هذه الطاولة',
    'too-many-tries': 'محاولات كثيرة',
    'server-full': 'الخادم ممتلئ',
    unreachable: 'لا يوجد اتصال',
    'page-broken': 'حدث خطأ ما',
  },
};

export const APP_WORDS: Catalogue<typeof en> = { en, ar };
