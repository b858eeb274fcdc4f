import { READY, type Bot } from '@facedown/engine';
import type { Move } from '../moves.ts';
import type { Phase } from '../schema.ts';
import type { Skru } from '../state.ts';
import { chanceToWin } from './objectives.ts';
import { coach } from './coach.ts';
import { easyMove } from './easy.ts';
import { normalMove } from './normal.ts';
import { blank, observe, type Memory } from './memory.ts';
import type { Reason } from './reason.ts';
import { search } from './search.ts';
import { shortlist } from './shortlist.ts';
import { simulatedRoundOf } from './simulated-round.ts';

const ONLY_MOVE: Partial<Record<Phase, Move>> = {
  opening: { type: 'endLook' },
  look: { type: 'endLook' },
  between: READY,
};

export const bot: Bot<Skru, Memory> = {
  blank,
  observe,
  choose(knowledge, { level, covering }, rng) {
    const { view } = knowledge;
    const only = ONLY_MOVE[view.shared.phase];
    if (only) return only;
    const round = covering
      ? { ...simulatedRoundOf(knowledge), callsOpen: Infinity }
      : simulatedRoundOf(knowledge);
    if (level === 'easy') return easyMove(round, rng);
    if (level === 'normal') return normalMove(round);
    return search(knowledge, shortlist(view, round), chanceToWin(view), rng);
  },
  advise(knowledge, rng, played) {
    const only = ONLY_MOVE[knowledge.view.shared.phase];
    return only
      ? { move: only, reason: 'only-move' satisfies Reason, cost: 0 }
      : coach(knowledge, rng, played);
  },
};
