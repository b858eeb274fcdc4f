import { pluralIn } from '../../shared/words/grammar.ts';
import type { Catalogue } from '../../shared/words/locale.ts';

const pluralEn = pluralIn('en');

const en = {
  players: 'Players',
  you: 'you',
  host: 'host',
  standIn: 'standing in for the host',
  left: 'left',
  others: 'Earlier players',
  away: 'away',
  covered: 'a bot is playing',
  sitsOut: 'sits out',
  unseated: 'waiting for a seat',
  muted: 'muted',
  bot: 'bot',
  levels: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  record: (wins: number, played: number) =>
    `${pluralEn(wins, { one: '# win', other: '# wins' })} in ${pluralEn(played, { one: '# match', other: '# matches' })}`,
  addBot: 'Add a bot',
  level: 'Level',
  playing: (name: string) => `${name} plays`,
  sitOut: 'Sit out the next match',
  ignore: 'Mute for me',
  ignoreHelp: 'Hides their chat and nudges on this page.',
  mute: 'Mute for everyone',
  rename: 'Change my name',
  save: 'Save',
  remove: 'Remove from the table',
  removing: (name: string) => ({
    title: `Remove ${name}?`,
    text: 'They lose their place, and a bot plays out any seat that they have. Lock the table to keep them out.',
    yes: 'Remove',
  }),
  handTo: (name: string) => `Hand this seat to ${name}`,
  handHelp:
    'If they have lost their seat, have them join again with the code, while the table is unlocked. You can then hand it back here.',
  handing: (name: string, to: string) => ({
    title: `Hand ${name}’s seat to ${to}?`,
    text: `${to} takes over the name, the cards and the score, and the wins of both are added up. Everyone is told.`,
    yes: 'Hand it over',
  }),
  stillConnected:
    'This seat is still open on a device. To hand it over, close it there, or use “Move my seat” in that device’s menu.',
  claim: 'This is me: take my place back',
  claiming: (name: string) => ({
    title: `Are you ${name}?`,
    text: `If so, take your place back, with its cards and score. Everyone is told.`,
    yes: 'Yes, that is me',
  }),
};

const ar: typeof en = {
  players: 'اللاعبون',
  you: 'أنت',
  host: 'المضيف',
  standIn: 'ينوب عن المضيف',
  left: 'غادر',
  others: 'لاعبون سابقون',
  away: 'غائب',
  covered: 'يلعب عنه روبوت',
  sitsOut: 'يستريح',
  unseated: 'ينتظر مقعدًا',
  muted: 'مكتوم',
  bot: 'روبوت',
  levels: { easy: 'سهل', normal: 'عادي', hard: 'صعب' },
  record: (wins, played) => `الفوز: ${wins} من ${played}`,
  addBot: 'أضف روبوتًا',
  level: 'المستوى',
  playing: (name) => `مشاركة ${name}`,
  sitOut: 'استراحة في المباراة القادمة',
  ignore: 'اكتمه عندي',
  ignoreHelp: 'يخفي رسائله وتنبيهاته في هذه الصفحة.',
  mute: 'اكتمه عند الجميع',
  rename: 'غيّر اسمي',
  save: 'احفظ',
  remove: 'أخرجه من الطاولة',
  removing: (name) => ({
    title: `إخراج ${name}؟`,
    text: 'سيفقد مكانه، ويكمل روبوت اللعب في مقعده. أقفل الطاولة كي لا يعود.',
    yes: 'أخرجه',
  }),
  handTo: (name) => `سلّم هذا المقعد إلى ${name}`,
  handHelp: 'إن فقد مقعده فلينضم من جديد بالرمز والطاولة غير مقفلة، ثم أعِده إليه من هنا.',
  handing: (name, to) => ({
    title: `تسليم مقعد ${name} إلى ${to}؟`,
    text: `ينتقل الاسم والأوراق والنتيجة إلى ${to}. تُجمع مرات فوز الاثنين، ويُبلَّغ الجميع.`,
    yes: 'سلّم المقعد',
  }),
  stillConnected:
    'ما زال هذا المقعد مفتوحًا على جهاز. لتسليمه أغلِقه هناك، أو استخدم «انقل مقعدي» من قائمة ذلك الجهاز.',
  claim: 'هذا أنا: أستعيد مكاني',
  claiming: (name) => ({
    title: `هل أنت ${name}؟`,
    text: 'إن كنت كذلك فاستعد مكانك بأوراقه ونتيجته. سيُبلَّغ الجميع.',
    yes: 'نعم، هذا أنا',
  }),
};

export const MEMBER_WORDS: Catalogue<typeof en> = { en, ar };
