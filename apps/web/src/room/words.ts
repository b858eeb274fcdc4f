import type { Catalogue } from '../words/locale.ts';

const en = {
  menu: 'Menu',
  watching: 'You are watching',
  sittingOut: 'You are sitting this one out',
  nextMatch: 'You are in the next match',
  spectators: (count: number) => `${count} watching`,
  reconnecting: 'Reconnecting…',
  yes: 'Yes',
  no: 'No',
  fewer: 'fewer',
  more: 'more',
};

const ar: typeof en = {
  menu: 'القائمة',
  watching: 'أنت تشاهد',
  sittingOut: 'أنت تستريح في هذه المباراة',
  nextMatch: 'ستلعب في المباراة القادمة',
  spectators: (count) => `المشاهدون: ${count}`,
  reconnecting: 'نعيد الاتصال…',
  yes: 'نعم',
  no: 'لا',
  fewer: 'أقل',
  more: 'أكثر',
};

export const ROOM_WORDS: Catalogue<typeof en> = { en, ar };
