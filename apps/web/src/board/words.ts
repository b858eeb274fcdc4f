import { listIn, pluralIn } from '../words/grammar.ts';
import type { Catalogue } from '../words/locale.ts';

const [listEn, listAr] = [listIn('en'), listIn('ar')];
const pluralAr = pluralIn('ar');

const en = {
  table: 'Card table. Arrow keys move between the cards.',
  you: 'You',
  yourTurn: 'Your turn',
  paused: 'The game is paused.',
  waitingFor: (names: readonly string[]) =>
    `Waiting for ${names.length > 2 ? `${names.length} players` : listEn(names)}.`,
  roundOf: (name: string, round: number, rounds: number) => `${name} ${round} of ${rounds}`,
  readyPrompt: 'Tap Ready to play on.',
  ready: 'Ready',
  isReady: 'ready',
  wins: (names: readonly string[]): string =>
    names.length === 1 ? `${listEn(names)} wins!` : `${listEn(names)} share the win!`,
  youWin: 'You win!',
  scores: 'Scores',
  player: 'Player',
  total: 'Total',
  thisRound: 'This round',
  seeTable: 'See the cards',
  history: 'Since your last turn',
  recent: 'Latest moves',
  nothingYet: 'Nothing has happened yet.',
  howToPlay: 'How to play',
  hint: 'Hint',
  noHint: 'There is no hint just now.',
  gotIt: 'Got it',
  confirm: 'Confirm',
  confirmPrompt: (what: string) => `Selected: ${what}`,
  cancel: 'Cancel',
  closeUp: 'Back to the table',
  secondsLeft: (seconds: number) => `${seconds} s left`,
  away: 'away',
  covered: 'a bot is playing',
  failed: 'That move did not go through. Try again.',
  refusals: {
    'not-your-turn': 'It is not your turn yet.',
    'match-over': 'The match is over.',
    'bad-move': 'That is not a move in this game.',
    stale: 'The table has moved on. Have another look.',
    paused: 'The game is paused.',
    offline: 'You are offline. Try again in a moment.',
  },
};

const ar: typeof en = {
  table: 'طاولة اللعب. تنقّل بين الأوراق بمفاتيح الأسهم.',
  you: 'أنت',
  yourTurn: 'دورك',
  paused: 'اللعبة متوقفة مؤقتًا.',
  waitingFor: (names) => `في انتظار ${names.length > 2 ? `${names.length} لاعبين` : listAr(names)}.`,
  roundOf: (name, round, rounds) => `${name} ${round} من ${rounds}`,
  readyPrompt: 'اضغط «جاهز» لمتابعة اللعب.',
  ready: 'جاهز',
  isReady: 'جاهز',
  wins: (names) => (names.length === 1 ? `الفوز من نصيب ${listAr(names)}!` : `فوز مشترك: ${listAr(names)}!`),
  youWin: 'لقد فزت!',
  scores: 'النتائج',
  player: 'اللاعب',
  total: 'المجموع',
  thisRound: 'هذه الجولة',
  seeTable: 'اعرض الأوراق',
  history: 'منذ دورك الأخير',
  recent: 'آخر الحركات',
  nothingYet: 'لم يحدث شيء بعد.',
  howToPlay: 'طريقة اللعب',
  hint: 'تلميح',
  noHint: 'لا يوجد تلميح الآن.',
  gotIt: 'فهمت',
  confirm: 'تأكيد',
  confirmPrompt: (what) => `اخترت: ${what}`,
  cancel: 'إلغاء',
  closeUp: 'عودة إلى الطاولة',
  secondsLeft: (seconds) =>
    pluralAr(seconds, { one: 'بقيت ثانية', two: 'بقيت ثانيتان', few: 'بقيت # ثوانٍ', other: 'بقيت # ثانية' }),
  away: 'غائب',
  covered: 'يلعب عنه روبوت',
  failed: 'لم تصل هذه الحركة. حاول مرة أخرى.',
  refusals: {
    'not-your-turn': 'لم يحن دورك بعد.',
    'match-over': 'انتهت المباراة.',
    'bad-move': 'هذه ليست حركة في هذه اللعبة.',
    stale: 'تغيّرت الطاولة. ألقِ نظرة أخرى.',
    paused: 'اللعبة متوقفة مؤقتًا.',
    offline: 'أنت غير متصل. حاول بعد قليل.',
  },
};

export const BOARD_WORDS: Catalogue<typeof en> = { en, ar };
