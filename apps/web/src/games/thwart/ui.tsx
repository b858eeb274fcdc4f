import { at, type Seat } from '@facedown/engine';
import type { Thwart } from '@facedown/games/thwart';
import {
  Picture,
  spoken,
  withMessages,
  type GameUi,
  type OptionGroup,
  type ScoreBreakdown,
} from '../../board/kit.ts';
import { ACCENT } from './accent.ts';
import { freeArt, SEALED, wonArt } from './art/cards.ts';
import { actions, prompt, tip } from './controls.ts';
import { cancelled, withDraft, withPlay } from './draft.ts';
import { arrangement, BLANK, NO_DRAFT, picker, settle, type Local, type BoardContext } from './local.ts';
import { panel } from './panels.tsx';
import { contractLine } from './phrases.ts';
import { earlyMotions } from './early.ts';
import { piecesOf, question } from './question.ts';
import { closeUp } from './scene/closeUp.tsx';
import { freeThisHand } from './scene/holdings.ts';
import { scene } from './scene/scene.ts';
import { briefing, ending, motions, narrate, SOUNDS, speak, warning } from './story.ts';
import './thwart.css';
import { words } from './words.ts';

/** A contract that was not laid down stays secret here too: its holder tries it again. */
function breakdown({ view: { shared }, result }: BoardContext, seat: Seat): ScoreBreakdown {
  const words = spoken('thwart').breakdown;
  const { down, won } = at(shared.players, seat);
  const contract = down ? won.at(-1) : undefined;
  const free = freeThisHand(shared, seat);
  const small = { width: 34, height: 24 };
  return {
    note: shared.ending === 'wentOut' && shared.lastSeat === seat ? words.wentOut : undefined,
    items: [
      {
        picture: <Picture art={contract ? wonArt() : SEALED} {...small} />,
        text: contract ? contractLine(contract) : result ? words.unmet : words.again,
      },
      ...(free > 0
        ? [{ picture: <Picture art={freeArt(shared.rules)} {...small} />, text: `×${free}` }]
        : []),
    ],
  };
}

function optionGroups(): OptionGroup[] {
  const titles = spoken('thwart').optionGroups;
  return [
    { title: titles.hands, options: ['hands', 'discardAfterPlay', 'endWhenAllDown'] },
    { title: titles.deck, options: ['contracts', 'freeCards', 'freeScores', 'reuseContracts'] },
  ];
}

function prepare({ local }: BoardContext, move: Thwart['move']): Local {
  if (move.type === 'play') return withPlay(local, move);
  const selected = move.type === 'discard' ? picker(local.order)(move.card) : undefined;
  return { ...withDraft(local, NO_DRAFT), selected };
}

const thwart: GameUi<Thwart, Local> = {
  accent: ACCENT,
  cloth: ['#7a2a3c', '#5c1f31', '#33121f'],
  words,
  best: 'highest',
  blank: BLANK,
  settle,
  cancel: ({ local }) => cancelled(local),
  arrangement,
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
  ending,
  warning,
  breakdown,
  loadHowToPlay: () => withMessages(['thwartHowToPlay'], import('./howToPlay.tsx')),
  loadLesson: () => withMessages(['thwartLesson'], import('./lesson.ts')),
  optionGroups,
  editors: {
    contracts: async () => (await withMessages(['thwartDeck'], import('./deck/DeckEditor.tsx'))).DeckEditor,
  },
};

export const uis = { thwart };
