import type { Bot } from '@facedown/engine';
import type { Golf } from '../state.ts';
import { cheapest } from './appraisal.ts';
import { advise } from './coach.ts';
import { easyMove } from './easy.ts';
import { appraise } from './hard.ts';
import { blank, observe, type Memory } from './memory.ts';
import { normalMove } from './normal.ts';

export const bot: Bot<Golf, Memory> = {
  blank,
  observe,
  choose(knowledge, { level }, rng) {
    if (level === 'easy') return easyMove(knowledge.view, rng);
    return level === 'normal' ? normalMove(knowledge.view) : cheapest(appraise(knowledge)).move;
  },
  advise: (knowledge, _, played) => advise(knowledge, played),
};
