import { at, type Seat } from '@facedown/engine';
import type { Reason, Routines } from '@facedown/games/routines';
import {
  Cards,
  spoken,
  withMessages,
  type GameUi,
  type GameWords,
  type OptionGroup,
  type ScoreBreakdown,
} from '../../board/kit.ts';
import { BACK } from './art.ts';
import { prepare, settle, type Local, type RoutinesTable } from './choosing.ts';
import { closeUp } from './hand.ts';
import { actions, prompt, tip } from './prompts.ts';
import { earlyMotions } from './early.ts';
import { piecesOf, question } from './question.ts';
import { scene } from './scene.ts';
import { panel } from './sheets.tsx';
import { briefing, ending, motions, narrate, news, sound } from './story.ts';
import { ACCENT } from './suits.ts';

const BACKS_SHOWN = 6;

function breakdown({ view }: RoutinesTable, seat: Seat): ScoreBreakdown {
  const words = spoken('routines').breakdown;
  const { handSize, scores } = at(view.shared.players, seat);
  const backs = Array.from({ length: Math.min(handSize, BACKS_SHOWN) }, () => BACK);
  return {
    note: scores.at(-1) ? (handSize === 0 ? words.wentOut : words.fewest) : undefined,
    items: [{ picture: <Cards arts={backs} width={15} />, text: words.left({ count: handSize }) }],
  };
}

function optionGroups(): OptionGroup[] {
  const titles = spoken('routines').optionGroups;
  return [
    { title: titles.match, options: ['games', 'firstPlayer'] },
    { title: titles.guessing, options: ['guessPenalty', 'deductionAid'] },
  ];
}

const routines: GameUi<Routines, Local> = {
  accent: ACCENT,
  cloth: ['#176b70', '#124f58', '#0a2f39'],
  words: (): GameWords<Routines, Reason> => spoken('routines'),
  best: 'highest',
  blank: {},
  settle,
  scene,
  closeUp,
  actions,
  panel,
  prompt,
  question,
  piecesOf,
  tip,
  prepare,
  motions,
  earlyMotions,
  sound,
  narrate,
  briefing,
  news,
  ending,
  breakdown,
  loadHowToPlay: () => withMessages(['routinesHowToPlay'], import('./howToPlay.tsx')),
  loadLesson: () => withMessages(['routinesLesson'], import('./lesson.ts')),
  optionGroups,
  loadTelevision: () => import('./television.ts'),
};

export const uis = { routines };
