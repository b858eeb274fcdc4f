import { at, HIDDEN, NO_CARD, type Seat } from '@facedown/engine';
import { handTotal, roundFactor, type Card, type Reason, type Skru } from '@facedown/games/skru';
import {
  Cards,
  leftToRight,
  spoken,
  type GameUi,
  type GameWords,
  type Lesson,
  type ScoreBreakdown,
} from '../../board/kit.ts';
import { artOf } from './art.ts';
import { ACCENT } from './emblem.ts';
import { BLANK, prepare, type Draft, type SkruTable } from './picking.ts';
import { actions, prompt, tip } from './prompts.ts';
import { question } from './question.ts';
import { closeUp, scene } from './scene.ts';
import { briefing, ending, motions, narrate, news, SOUNDS, speak } from './story.ts';

function cards(faces: readonly (Card | typeof HIDDEN)[], width: number) {
  return <Cards arts={faces.map((face) => artOf(face))} width={width} />;
}

function breakdown({ view: { shared }, large }: SkruTable, seat: Seat): ScoreBreakdown {
  const words = spoken('skru').breakdown;
  const totals = shared.players.map(({ hand }) => handTotal(hand));
  const hand = at(shared.players, seat).hand.filter((face) => face !== NO_CARD);
  const called = seat === shared.caller;
  const lowest = totals[seat] === Math.min(...totals);
  const steps = [
    words.total({ points: leftToRight(at(totals, seat)) }),
    ...(lowest ? [words.lowest] : called ? [words.doubled] : []),
    ...(!lowest && roundFactor(shared) > 1 ? [words.lastRound] : []),
  ];
  return {
    note: called ? words.called : hand.length === 0 ? words.wentOut : undefined,
    items: [{ picture: cards(hand, large ? 32 : 24), text: steps.join(' · ') }],
  };
}

function lessons(): Lesson[] {
  const words = spoken('skru').lessons;
  return [
    { ...words.remember, picture: cards([HIDDEN, HIDDEN, '2', '6'], 23) },
    { ...words.turn, picture: cards(['7', 'swap'], 48) },
    {
      ...words.replicate,
      picture: (
        <>
          {cards(['5'], 36)}={cards(['5'], 36)}
        </>
      ),
    },
    { ...words.call, picture: cards(['green', '-1', '1'], 32) },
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
  prompt,
  question,
  tip,
  prepare,
  motions,
  sound: ({ type }) => SOUNDS[type],
  narrate,
  speak,
  briefing,
  news,
  ending,
  breakdown,
  lessons,
};

export const uis = { skru };
