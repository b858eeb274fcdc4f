import type { Catalogue } from '../../shared/words/locale.ts';

const en = {
  invite: 'Invite friends',
  code: 'Table code',
  inviteLink: 'Invitation link',
  locked: 'The table is locked, so nobody new can join.',
  watchLink: 'Spectator link',
  watchHelp: 'For a TV, or friends who only watch. It shows no hidden card and gives no seat.',
  copy: 'Copy link',
  copied: 'Copied',
  copyByHand: 'The link is selected. Copy it from there.',
  share: 'Share',
  qr: 'QR code',
  reach: {
    network: 'This link opens only on your own network. Friends elsewhere need a tunnel or a public address.',
    machine:
      'This link opens only on this computer. For friends, the server needs a network or public address.',
  },
  renew: 'Make a new spectator link',
  renewing: {
    title: 'Make a new spectator link?',
    text: 'The old link stops working, and everyone who is watching through it is dropped.',
    yes: 'Make a new link',
  },
};

const ar: typeof en = {
  invite: 'ادعُ أصدقاءك',
  code: 'رمز الطاولة',
  inviteLink: 'رابط الدعوة',
  locked: 'الطاولة مقفلة، فلا يمكن لأحد جديد الانضمام.',
  watchLink: 'رابط المشاهدة',
  watchHelp: 'للتلفاز أو لمن يريد المشاهدة فقط. لا يكشف ورقة مخفية ولا يمنح مقعدًا.',
  copy: 'انسخ الرابط',
  copied: 'تم النسخ',
  copyByHand: 'الرابط محدَّد. انسخه من مكانه.',
  share: 'شارك',
  qr: 'رمز QR',
  reach: {
    network: 'يعمل هذا الرابط على شبكتك فقط. يحتاج الأصدقاء خارجها إلى نفق أو عنوان عام.',
    machine: 'يعمل هذا الرابط على هذا الحاسوب فقط. ليفتحه أصدقاؤك يحتاج الخادم إلى عنوان شبكة أو عنوان عام.',
  },
  renew: 'أنشئ رابط مشاهدة جديدًا',
  renewing: {
    title: 'إنشاء رابط مشاهدة جديد؟',
    text: 'سيتوقف الرابط القديم، وينقطع كل من يشاهد من خلاله.',
    yes: 'أنشئ رابطًا جديدًا',
  },
};

export const INVITE_WORDS: Catalogue<typeof en> = { en, ar };
