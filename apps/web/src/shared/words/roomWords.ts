import type { Catalogue } from './locale.ts';

const en = {
  menu: 'Menu',
  watching: 'You are watching',
  sittingOut: 'You sit out the next match',
  noSeat: (max: number) => `Watching: only ${max} can play`,
  nextMatch: 'You are in the next match',
  botSeat: 'Take a bot’s seat between rounds',
  joined: (name: string) => `${name} joined the table.`,
  hosts: (name: string) => `${name} is the host now.`,
  youHost: 'You are the host now.',
  standsIn: (name: string) => `${name} has the controls while the host is away.`,
  youStandIn: 'You have the controls while the host is away.',
  seatNotGiven: 'You did not get that seat.',
  spectators: (count: number) => `${count} watching`,
  reconnecting: 'Reconnecting…',
  stalled: 'No answer from the server…',
  yes: 'Yes',
  no: 'No',
  fewer: 'fewer',
  more: 'more',
};

const ar: typeof en = {
  menu: 'القائمة',
  watching: 'أنت تشاهد',
  sittingOut: 'ستستريح في المباراة القادمة',
  noSeat: (max) => `تشاهد: المقاعد ${max} فقط`,
  nextMatch: 'ستلعب في المباراة القادمة',
  botSeat: 'خذ مقعد روبوت بين الجولات',
  joined: (name) => `${name} على الطاولة الآن.`,
  hosts: (name) => `المضيف الآن: ${name}.`,
  youHost: 'أنت المضيف الآن.',
  standsIn: (name) => `التحكم مع ${name} في غياب المضيف.`,
  youStandIn: 'التحكم معك في غياب المضيف.',
  seatNotGiven: 'لم تحصل على ذلك المقعد.',
  spectators: (count) => `المشاهدون: ${count}`,
  reconnecting: 'نعيد الاتصال…',
  stalled: 'لا ردّ من الخادم…',
  yes: 'نعم',
  no: 'لا',
  fewer: 'أقل',
  more: 'أكثر',
};

export const ROOM_WORDS: Catalogue<typeof en> = { en, ar };
