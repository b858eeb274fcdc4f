import type { Catalogue } from '../words/locale.ts';

const en = {
  invited: 'There is a seat for you',
  table: 'Table',
  join: 'Join the table',
  lost: 'Your old seat here was moved or given up. Join again, and the host can hand it back.',
};

const ar: typeof en = {
  invited: 'مقعدك في انتظارك',
  table: 'الطاولة',
  join: 'انضم إلى الطاولة',
  lost: 'نُقل مقعدك السابق هنا أو أُخلي. انضم من جديد، ويستطيع المضيف إعادته إليك.',
};

export const JOIN_WORDS: Catalogue<typeof en> = { en, ar };
