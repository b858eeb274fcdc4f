import type { Reason, Skru } from '@facedown/games/skru';
import { spoken, withMessages, type GameUi, type GameWords } from '../../board/kit.ts';
import { ACCENT } from './emblem.ts';
import { panel } from './panels.tsx';
import { BLANK, prepare, type Draft } from './picking.ts';
import { actions, prompt, tip } from './prompts.ts';
import { earlyMotions } from './early.ts';
import { piecesOf, question } from './question.ts';
import { closeUp, scene } from './scene.ts';
import { breakdown, sideBreakdown } from './scores.tsx';
import { briefing, ending, motions, narrate, news, SOUNDS, speak } from './story.ts';

function optionGroups() {
  const { groups } = spoken('skru');
  return [
    { title: groups.box, options: ['thief', 'teams', 'replicas'] },
    { title: groups.replicating, options: ['greenOnRed', 'wrongReplicate'] },
    { title: groups.calling, options: ['callAfter', 'shieldCaller', 'callerWinsTies'] },
    { title: groups.match, options: ['rounds', 'doubleLastRound', 'memoryAid'] },
  ];
}

const skru: GameUi<Skru, Draft> = {
  accent: ACCENT,
  cloth: ['#1f5f8c', '#17466d', '#0d2843'],
  words: (): GameWords<Skru, Reason> => spoken('skru'),
  best: 'lowest',
  blank: BLANK,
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
  sound: ({ type }) => SOUNDS[type],
  narrate,
  speak,
  briefing,
  news,
  ending,
  breakdown,
  sideBreakdown,
  loadHowToPlay: () => withMessages(['skruHowToPlay'], import('./howToPlay.tsx')),
  loadLesson: () => withMessages(['skruLesson'], import('./lesson.ts')),
  optionGroups,
};

export const uis = { skru };
