import { LIST_LIMITS, type ListCause, type Reason } from '@facedown/games/thwart';
import { CARD_WORDS, leftToRight } from '../../../board/kit.ts';
import type * as en from './rules.en.ts';

const reasons: Record<Reason, string> = {
  'take-for-contract': 'خذ ورقة الأرض: إنها تقرّبك من مهمتك.',
  'take-to-add': 'خذ ورقة الأرض: إنها تناسب مجموعة على الطاولة.',
  'draw-fresh': 'اسحب من الكومة: الأرجح أن ورقة جديدة أنفع لك.',
  'lay-down': 'انزل الآن لتضمن بطاقة ثوارت قبل أن يُنهي أحد الجولة.',
  'go-out': 'يمكنك لعب كل أوراقك وإنهاء الجولة.',
  'add-now': 'أضف هذه الآن: لا فائدة من الانتظار.',
  'least-useful': 'ارمِ هذه: إنها الأقل نفعًا لمهمتك.',
  'safe-discard': 'ارمِ هذه: لا يبدو أن اللاعب التالي يريدها.',
  'save-additions': 'ارمِ هذه الورقة الزائدة، وادّخر الإضافات للعبة أخيرة واحدة.',
  'dead-card': 'ارمِ هذه: لا تناسب أي مجموعة.',
  'hold-contract': 'لا أحد قريب من الإنهاء، فتخلّص من ورقة زائدة قبل أن تنزل.',
  ready: 'حُسبت الجولة. اضغط «جاهز».',
};

const causes: Record<ListCause, string> = {
  'empty-group': 'توجد علامة + بلا مجموعة بجانبها.',
  'unknown-group': `اكتب كل مجموعة هكذا: ${leftToRight('set3, run5:C, suit7:H, card:8H')}.`,
  'unknown-rank': `الرتبة من 3 إلى 10، أو ${leftToRight('J, Q, K, A')}.`,
  'unknown-suit': `النوع أحد ${leftToRight('S, H, D, C')}، وللتسلسل أيضًا mixed.`,
  'unknown-card': `اكتب الورقة برتبتها ثم نوعها، مثل ${leftToRight('8H')}.`,
  'wild-named': 'الاثنان والجوكر ورقتان حرّتان، فلا تطلبهما مهمة.',
  'group-too-small': 'أقل الطقم أو النوع ورقتان، وأقل التسلسل ثلاث.',
  'run-too-long': 'لا يزيد التسلسل على 13 ورقة.',
  'too-many-cards': 'المهمة تحتاج إلى أكثر من 14 ورقة، واليد لا تتسع لذلك.',
  'too-many-copies': 'ليس في ثلاث رزم هذا العدد من ورقة أو رتبة واحدة.',
  'not-text': 'يجب أن تكون القائمة نصًا.',
  'too-long': `تتجاوز القائمة هنا ${LIST_LIMITS.characters} حرف.`,
  'too-many-lines': `لا تزيد القائمة على ${LIST_LIMITS.contracts} مهمة.`,
  'too-few': 'القائمة قصيرة. يلزم مهمة لكل لاعب.',
  'free-listed': 'لا تكتب بطاقات الهدية، فعشر منها تُضاف تلقائيًا.',
};

export const common: typeof en.common = {
  round: 'الجولة',
  goal: 'يفوز صاحب أكثر بطاقات ثوارت. عند التعادل: الأكثر مهامًا، ثم الأكثر إنهاءً.',
  reasons,
  refusals: {
    'not-your-turn': 'لم يحن دورك بعد.',
    'draw-first': 'خذ أولًا ورقة من الكومة أو من الأرض.',
    'already-drawn': 'أخذت ورقتك. الآن العب أو ارمِ.',
    'must-discard': 'أنهِ دورك برمي ورقة.',
    'hand-over': 'انتهت هذه الجولة.',
    'stock-empty': 'الكومة فارغة. خذ ورقة الأرض.',
    'discard-empty': 'لا ورقة على الأرض. اسحب من الكومة.',
    'not-in-hand': 'هذه الورقة ليست معك.',
    'just-taken': 'أخذت هذه الورقة للتو. ارمِ غيرها.',
    'empty-play': 'اختر أولًا أوراقًا لتلعبها.',
    'already-down': 'نزلت بمهمتك بالفعل.',
    'lay-down-first': 'انزل بمهمتك قبل أن تضيف إلى المجموعات.',
    'whole-contract': 'يجب أن تنزل المهمة كلها دفعة واحدة.',
    'no-such-group': 'هذه المجموعة ليست على الطاولة.',
    'does-not-fit': 'هذه الورقة لا تناسب أي مجموعة هنا.',
    'group-too-short': 'إحدى المجموعات ناقصة.',
    'needs-natural': 'كل مجموعة تحتاج إلى ورقة غير حرّة.',
    'not-the-card': 'لا تصلح إلا الورقة المطلوبة نفسها.',
    'wrong-rank': 'في الطقم ورقة من رتبة أخرى.',
    'wrong-suit': 'في المجموعة ورقة من نوع آخر.',
    'not-in-sequence': 'يجب أن يصعد التسلسل رتبة رتبة.',
  },
  options: {
    hands: { label: 'عدد الجولات' },
    endWhenAllDown: { label: 'تنتهي الجولة بنزول الجميع', help: 'وإلا استمرت حتى تفرغ يد أحدهم.' },
    freeScores: { label: 'بطاقات الهدية تُحسب', help: 'وإلا فهي تجلب بطاقة أخرى فقط.' },
    discardAfterPlay: { label: 'الرمي بعد اللعب', help: 'كما في معظم ألعاب الرومي. وإلا فاللعب يُنهي الدور.' },
    contracts: {
      label: 'مهامك الخاصة',
      help: `مهمة في كل سطر، مثل ${leftToRight('set3:K + run5')}. اتركها فارغة لتلعب بمهامنا.`,
      value: (list) => (list ? `قائمة خاصة (${String(list).split('\n').length})` : 'المهام المعتادة'),
      fault: ({ line, cause }) => `السطر ${line}: ${causes[cause as ListCause] ?? causes['unknown-group']}`,
    },
  },
};

export const { suits } = CARD_WORDS.ar;

const PLURALS: Readonly<Record<string, string>> = {
  A: 'آسات',
  3: 'ثلاثات',
  4: 'أربعات',
  5: 'خمسات',
  6: 'ستات',
  7: 'سبعات',
  8: 'ثمانيات',
  9: 'تسعات',
  10: 'عشرات',
  J: 'أولاد',
  Q: 'بنات',
  K: 'شُيّاب',
};

export const plural = (rank: string) => PLURALS[rank] ?? rank;
const some = (times: number, [one, two, few]: readonly [string, string, string]) =>
  times === 1 ? one : times === 2 ? two : `${times} ${few}`;

export const needs: typeof en.needs = {
  times: (text, times) => (times > 1 ? `${text} ${leftToRight(`(×${times})`)}` : text),
  card: (name) => `ورقة ${name}`,
  rank: (size, rank) => `${size === 2 ? 'زوج' : size}\u00A0${plural(rank)}`,
  set: (size, times) => `${some(times, ['طقم', 'طقمان', 'أطقم'])} من ${size}`,
  run: (size, suit, times) =>
    `${some(times, ['تسلسل', 'تسلسلان', 'تسلسلات'])} من ${size}${suit ? ` ${suit === 'mixed' ? 'بأي أنواع' : suits[suit]}` : ''}`,
  suit: (size, suit) => `${size} ${suit ? `من ال${suits[suit]}` : 'من نوع واحد'}`,
  rules: {
    set: 'أوراق من رتبة واحدة، بأي أنواع.',
    run: 'رتب متتالية من نوع واحد، إلا إذا ذُكر غير ذلك.',
    suit: 'أوراق من نوع واحد، بأي ترتيب.',
    card: 'هذه الورقة بعينها. لا تنوب عنها ورقة حرّة.',
  },
};
