import { READY, type Bot } from '@facedown/engine';
import type { Routines } from '../state.ts';
import { appraise } from './appraisal.ts';
import { advise } from './coach.ts';
import { easy } from './easy.ts';
import { observe, type Memory } from './memory.ts';
import { normal } from './normal.ts';
import { bestOf } from './ranking.ts';

export const bot: Bot<Routines, Memory> = {
  blank: [],
  observe,
  choose(knowledge, manner, rng) {
    if (knowledge.view.shared.phase === 'between') return READY;
    // `normal` plays every covered seat, since only it can leave guesses and changes to the person.
    if (manner.covering || manner.level === 'normal') return normal(knowledge, manner, rng);
    if (manner.level === 'easy') return easy(knowledge.view, rng);
    return bestOf(appraise(knowledge), ({ worth }) => worth).move;
  },
  advise: (knowledge, _, played) => advise(knowledge, played),
};
