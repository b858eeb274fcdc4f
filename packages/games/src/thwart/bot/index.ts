import { canonical, type Bot } from '@facedown/engine';
import { refusal } from '../moves.ts';
import type { Thwart } from '../state.ts';
import { chooseEasily } from './easy.ts';
import { decide } from './hard.ts';
import { BLANK, observe, type Memory } from './memory.ts';
import { chooseNormally } from './normal.ts';

export const bot: Bot<Thwart, Memory> = {
  blank: BLANK,
  observe,
  choose(knowledge, mode, rng) {
    if (mode.level === 'easy') return chooseEasily(knowledge.view, rng);
    return mode.level === 'hard' ? decide(knowledge, mode).move : chooseNormally(knowledge);
  },
  /** The cost is in Thwart cards: those that the move should lose in this hand, against the average rival. */
  advise(knowledge, _, played) {
    const decision = decide(knowledge, { covering: false });
    const { move } = decision;
    const differs = played && canonical(played) !== canonical(move) && !refusal(knowledge.view, played);
    return { move, reason: decision.reason(), cost: differs ? Math.max(0, decision.costOf(played)) : 0 };
  },
};
