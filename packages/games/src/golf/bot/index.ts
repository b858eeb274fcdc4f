import type { Bot } from '@facedown/engine';
import { legalMoves } from '../moves.ts';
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
  choose(knowledge, { level, covering }, rng) {
    if (level === 'easy') return easyMove(knowledge, rng);
    if (level === 'hard') return cheapest(appraise(knowledge)).move;
    const moves = legalMoves(knowledge.view).filter(({ type }) => !covering || type !== 'knock');
    return normalMove(knowledge, moves);
  },
  advise: (knowledge, _, played) => advise(knowledge, played),
};
