import { NOBODY, type Game } from '@facedown/engine';
import { golf4, golf6, golf8, golf9, golfSudden, RANK_VALUES } from '@facedown/games/golf';
import type { Golf, GolfOptions, Reason } from '@facedown/games/golf';
import { spoken, withMessages, type GameUi, type GameWords } from '../../board/kit.ts';
import { ACCENTS, type GolfId } from './accents.ts';
import { breakdown } from './breakdown.tsx';
import { actions, prompt, tip } from './prompts.ts';
import { earlyMotions } from './early.ts';
import { piecesOf, question } from './question.ts';
import { closeUp, scene } from './scene.ts';
import { briefing, motions, narrate, news, SOUNDS, speak } from './story.ts';

const RANK_ORDER = ['JK', 'A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;

function optionGroups(): { title: string; options: (keyof GolfOptions)[] }[] {
  const titles = spoken('golf').optionGroups;
  return [
    { title: titles.length, options: ['holes', 'playTo'] },
    { title: titles.opening, options: ['openingFlips', 'flipWhen'] },
    {
      title: titles.turn,
      options: ['mustSwapDiscard', 'flipOnDiscard', 'flipAsTurn', 'swapFaceUp', 'memoryAid'],
    },
    { title: titles.end, options: ['knock', 'lastLap', 'outPenalty', 'outBonus'] },
    { title: titles.matching, options: ['lines', 'matchedNegatives', 'blockBonus'] },
    {
      title: titles.values,
      options: ['jokers', ...RANK_ORDER.map((rank) => RANK_VALUES[rank].option), 'oneEyedJacks'],
    },
  ];
}

function ui(game: Game<Golf>): GameUi<Golf> {
  return {
    accent: ACCENTS[game.id as GolfId],
    cloth: ['#1a7355', '#135a47', '#0a3833'],
    words: (): GameWords<Golf, Reason> => spoken('golf'),
    best: 'lowest',
    blank: undefined,
    scene,
    closeUp,
    actions,
    prompt,
    question,
    piecesOf,
    tip,
    motions,
    earlyMotions,
    sound: ({ type }) => SOUNDS[type],
    narrate,
    speak,
    briefing,
    news,
    ending: ({ view }) => (view.shared.closer === NOBODY ? spoken('golf').log.lapLimit : undefined),
    breakdown,
    async loadHowToPlay() {
      const { topics } = await withMessages(['golfHowToPlay'], import('./howToPlay.tsx'));
      return { topics: (options) => topics(game.id, game.setup(options, game.seats.min).rules) };
    },
    loadLesson: () => withMessages(['golfLesson'], import('./lesson.ts')),
    optionGroups,
  };
}

export const uis = {
  golf6: ui(golf6),
  golf9: ui(golf9),
  'golf-sudden': ui(golfSudden),
  golf4: ui(golf4),
  golf8: ui(golf8),
};
