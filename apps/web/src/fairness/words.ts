import type { Catalogue } from '../words/locale.ts';

const en = {
  outcomes: {
    checking: 'Checking the shuffle…',
    unchecked: 'Shuffle not checked yet',
    passed: 'Shuffle checked',
    partial: 'Shuffle partly checked',
    failed: 'The shuffle check failed',
  },
  findings: {
    recordRight: 'The revealed seed matches its seal, and gives these very deals and scores.',
    recordWrong: 'The record does not replay as it should.',
    sealRight: 'This browser saw that seal before the cards were dealt.',
    sealLate: 'This browser saw that seal, but only after the deal.',
    sealWrong: 'The seal is not the one that this browser was shown: the seed was changed.',
    contributed: 'Randomness from this browser went into the shuffle, so the server could not pick the deal.',
    notContributed: 'No randomness from this browser went into the shuffle.',
    viewsRight: 'The replay matches all that this browser saw in play (steps compared: #).',
    viewsWrong: 'The replay differs from what this browser saw in play.',
    unseen: 'This browser has no memory of the match, so it cannot compare the record with what was played.',
  },
  limit: 'The server knows every card. No check can show that whoever runs it did not look.',
};

const ar: typeof en = {
  outcomes: {
    checking: 'نفحص الخلط…',
    unchecked: 'لم يُفحص الخلط بعد',
    passed: 'اجتاز الخلط الفحص',
    partial: 'فُحص الخلط جزئيًا',
    failed: 'فشل فحص الخلط',
  },
  findings: {
    recordRight: 'البذرة المعلنة تطابق ختمها، وتعطي التوزيعات والنتائج نفسها.',
    recordWrong: 'إعادة السجل لا تعطي ما ينبغي.',
    sealRight: 'رأى هذا المتصفح ذلك الختم قبل توزيع الأوراق.',
    sealLate: 'رأى هذا المتصفح ذلك الختم، لكن بعد التوزيع.',
    sealWrong: 'الختم غير الذي عُرض على هذا المتصفح: لقد تغيّرت البذرة.',
    contributed: 'دخلت في الخلط عشوائية من هذا المتصفح، فلم يكن بوسع الخادم اختيار التوزيع.',
    notContributed: 'لم تدخل في الخلط عشوائية من هذا المتصفح.',
    viewsRight: 'الإعادة تطابق كل ما رآه هذا المتصفح أثناء اللعب (الخطوات المقارَنة: #).',
    viewsWrong: 'الإعادة تخالف ما رآه هذا المتصفح أثناء اللعب.',
    unseen: 'لا يحتفظ هذا المتصفح بشيء عن المباراة، فلا يمكنه مقارنة السجل بما لُعب.',
  },
  limit: 'الخادم يعرف كل الأوراق، ولا يوجد فحص يثبت أن من يديره لم يطّلع عليها.',
};

export const FAIRNESS_WORDS: Catalogue<typeof en> = { en, ar };
