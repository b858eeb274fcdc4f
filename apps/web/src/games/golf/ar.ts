import type { Reason } from '@facedown/games/golf';
import { leftToRight } from '../../board/kit.ts';
import type { en } from './en.ts';

const reasons: Record<Reason, string> = {
  'learn-column': 'اكشف هذه الورقة: عمودها هو الأكثر فائدة لك.',
  'take-match': 'خذ ورقة الأرض: إنها تطابق ورقة في أحد أعمدتك.',
  'take-low': 'خذ ورقة الأرض: يصعب أن تسحب أفضل منها.',
  'try-stock': 'جرّب الكومة: الأرجح أنها أنفع لك من ورقة الأرض.',
  'match-column': 'هذا التبديل يُكمل عمودًا فيصير صفرًا.',
  'build-column': 'هذا التبديل يجمع ورقتين متماثلتين في عمود، والثالثة تلغيه.',
  'replace-high': 'هذا التبديل يخلّصك من ورقة أكبر.',
  'replace-unknown': 'ورقتك على الأرجح أفضل من هذه المقلوبة.',
  'go-out': 'بهذا تكتمل شبكتك، والوقت مناسب لإنهاء الجولة.',
  'least-harm': 'هذا التبديل يكلّف قليلًا: الورقة المكشوفة يمكن مطابقتها، ولن يأخذها اللاعب التالي.',
  'no-use': 'ارمِها: لا تفيدك في أي مكان.',
  'stay-in': 'أبقِ ورقة مقلوبة: ما زال الوقت مبكرًا على إنهاء الجولة.',
  'next-hole': 'حُسبت الجولة. اضغط «جاهز».',
};

const alike = (rows: number) => (rows === 2 ? 'ورقتان متماثلتان' : 'ثلاث أوراق متماثلة');

/** The log uses nouns, not verbs, since a verb would have to know each player's gender. */
export const ar: typeof en = {
  round: 'الجولة',
  goal: 'يفوز صاحب أقل مجموع.',
  reasons,
  refusals: {
    'not-your-turn': 'لم يحن دورك بعد.',
    'no-such-card': 'لا توجد ورقة هنا.',
    'turn-up-first': 'اكشف أولًا ورقتين من أوراقك.',
    'draw-first': 'خذ أولًا ورقة من الكومة أو من الأرض.',
    'place-first': 'في يدك ورقة. ضعها أولًا.',
    'hole-over': 'انتهت هذه الجولة.',
    'already-face-up': 'هذه الورقة مكشوفة بالفعل.',
    'face-down-only': 'في هذه اللعبة لا تُبدَّل إلا الأوراق المقلوبة.',
    'must-swap': 'الورقة المأخوذة من الأرض يجب أن تدخل شبكتك.',
    'must-turn-up': 'اكشف الآن إحدى أوراقك المقلوبة.',
  },
  options: {
    holes: { label: 'عدد الجولات' },
    twoValue: { label: 'قيمة الاثنين' },
    jokers: { label: 'اللعب بالجوكر' },
    jokerValue: { label: 'قيمة الجوكر' },
    mustSwapDiscard: { label: 'ورقة الأرض يجب استعمالها', help: 'لا يجوز أخذها ثم رميها مباشرة.' },
    flipOnDiscard: {
      label: 'كشف ورقة بعد الرمي',
      value: (value) => ({ never: 'أبدًا', may: 'اختياري', must: 'دائمًا' })[String(value)] ?? '',
    },
    lastLap: { label: 'دور أخير للجميع', help: 'عندما تنكشف شبكة كاملة يلعب الآخرون مرة أخرى.' },
  },
  you: 'أنت',
  stock: 'الكومة',
  discards: 'الأرض',
  hand: 'في اليد',
  matched: 'عمود متطابق',
  lastMove: 'آخر حركة',
  wentOut: 'أول من أنهى',
  discardIt: 'ارمِ الورقة',
  pass: 'بلا كشف',
  grid: (name, score) => `${name}، المجموع الظاهر ${leftToRight(score)}`,
  cell: (owner, row, column, notes) =>
    `${owner ? `أوراق ${owner}` : 'أوراقك'}، الصف ${row}، العمود ${column}: ${notes.join('، ')}`,
  stockLabel: (count) => `الكومة، المتبقي ${count}`,
  discardLabel: (top) => `الأرض: ${top ?? 'فارغة'}`,
  heldLabel: (card) => `في اليد: ${card}`,
  prompts: {
    waiting: (name, lastLap) => `${lastLap ? 'اللفة الأخيرة. ' : ''}الدور على ${name}…`,
    open: (left) => (left > 1 ? 'دورك. اكشف ورقتين من أوراقك.' : 'اكشف ورقة أخرى.'),
    draw: (lastLap) => `${lastLap ? 'دورك الأخير!' : 'دورك.'} خذ ورقة من الكومة أو من الأرض.`,
    place: (card) => `معك ${card}. بدّلها بإحدى أوراقك أو ارمِها.`,
    swap: (card) => `معك ${card}. بدّلها بإحدى أوراقك.`,
    mayFlip: 'يمكنك كشف إحدى أوراقك.',
    mustFlip: 'اكشف إحدى أوراقك.',
  },
  tips: {
    open: 'الأوراق الصغيرة أفضل. اضغط على أي ورقتين لتعرف ما عندك.',
    draw: 'خذ ورقة الأرض إن كانت صغيرة أو تطابق عمودًا، وإلا فجرّب الكومة.',
    match: (rows) => `اضغط على ورقة لتبدّلها. ${alike(rows)} في عمود: النتيجة صفر.`,
    final: 'اضغط على ورقة مقلوبة لتبدّلها. الورقة المكشوفة تبقى مكانها.',
    last: 'اكتملت إحدى الشبكات. بعد هذا الدور تُكشف أوراقك المقلوبة وتُحسب.',
  },
  log: {
    dealt: (hole, card) => `وُزّعت الجولة ${hole}، وعلى الأرض ${card}.`,
    flipped: (who, card) => `${who}: كشف ${card}.`,
    drew: (who) => `${who}: سحب من الكومة.`,
    took: (who, card) => `${who}: أخذ ${card} من الأرض.`,
    swapped: (who, card, out) => `${who}: وضع ${card} مكان ${out}.`,
    discarded: (who, card) => `${who}: رمي ${card}.`,
    wentOut: (who) => `${who}: اكتملت الشبكة.`,
    turnedUp: (who) => `${who}: كُشفت بقية الأوراق.`,
    restocked: 'خُلطت أوراق الأرض وصارت كومة جديدة.',
    lapLimit: 'بلغت الجولة حدّها من الأدوار، فانتهت.',
    scored: (scores) => `نتائج الجولة: ${scores.join('، ')}.`,
  },
  lessons: {
    goal: {
      title: 'اجمع أقل نقاط',
      text: `عادةً: الجوكر ${leftToRight('−2')}، الشايب 0، الآس 1، الولد والبنت 10، والبقية بأرقامها.`,
    },
    turn: (sudden) => ({
      title: 'خذ ورقة وبدّل',
      text: `خذ من الكومة أو من الأرض، ثم بدّلها ${sudden ? 'بورقة مقلوبة' : 'بأي ورقة'} عندك. ولك أن ترمي ورقة الكومة.`,
    }),
    match: (rows) => ({
      title: 'طابق عمودًا',
      text: `${alike(rows)} في عمود واحد: النتيجة صفر مهما كانت القيمة.`,
    }),
    end: (sudden) => ({
      title: 'أنهِ الجولة',
      text: `عندما تنكشف شبكة كاملة ${sudden ? 'تنتهي الجولة عادةً فورًا' : 'يلعب الآخرون عادةً دورًا أخيرًا'}. الأوراق المقلوبة تُحسب أيضًا.`,
    }),
  },
};
