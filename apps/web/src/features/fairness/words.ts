import type { Catalogue } from '../../shared/words/locale.ts';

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
    contributed: 'Randomness from this browser went into the shuffle, and none came from a bot’s seat.',
    forged:
      'The shuffle has randomness from a bot’s seat. Bots give none, so the server added it, and could have picked the deal.',
    notContributed: 'No randomness from this browser went into the shuffle.',
    viewsRight: 'The replay matches all that this browser saw in play (steps compared: #).',
    viewsWrong: 'The replay differs from what this browser saw in play.',
    unseen: 'This browser has no memory of the match, so it cannot compare the record with what was played.',
  },
  limit:
    'The server knows every card, so no check can show that whoever runs it did not look. It could also have picked the deal by posing as a person, or by changing or leaving out another player’s randomness: each player’s own check shows whether theirs went in.',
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
    contributed: 'دخلت في الخلط عشوائية من هذا المتصفح، ولم يدخل شيء من مقعد روبوت.',
    forged:
      'في الخلط عشوائية من مقعد روبوت. الروبوتات لا تعطي شيئًا، فالخادم هو من أضافها، وكان بوسعه اختيار التوزيع.',
    notContributed: 'لم تدخل في الخلط عشوائية من هذا المتصفح.',
    viewsRight: 'الإعادة تطابق كل ما رآه هذا المتصفح أثناء اللعب (الخطوات المقارَنة: #).',
    viewsWrong: 'الإعادة تخالف ما رآه هذا المتصفح أثناء اللعب.',
    unseen: 'لا يحتفظ هذا المتصفح بشيء عن المباراة، فلا يمكنه مقارنة السجل بما لُعب.',
  },
  limit:
    'الخادم يعرف كل الأوراق، ولا يوجد فحص يثبت أن من يديره لم يطّلع عليها. وبوسعه أيضًا اختيار التوزيع إن انتحل صفة شخص، أو غيّر عشوائية لاعب آخر أو أسقطها: فحص كل لاعب يبيّن هل دخلت عشوائيته.',
};

export const FAIRNESS_WORDS: Catalogue<typeof en> = { en, ar };
