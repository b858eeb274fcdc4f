import type { Card } from '@facedown/engine';
import type { Move, Thwart } from '@facedown/games/thwart';
import { cardName, spoken, type Instruction, type Lesson, type LessonStep } from '../../board/kit.ts';
import { inHand, isDrafting } from './draft.ts';
import type { Local } from './local.ts';

type Step = LessonStep<Thwart, Local>;

const RIVALS_CONTRACT: Move = {
  type: 'play',
  groups: [
    ['10C', '2C'],
    ['JC', 'JS'],
    ['QD', 'QH'],
    ['KH', 'JK'],
    ['AD', '2C'],
  ],
  additions: [],
};

const GOING_OUT: Move = {
  type: 'play',
  groups: [
    ['8C', '2D', '10C', 'JC', '2H', '2S', 'AC'],
    ['8D', '8D', '8D', 'JK'],
  ],
  additions: [
    { group: 0, card: '10H', end: 'high' },
    { group: 1, card: 'JD', end: 'high' },
    { group: 0, card: '10H', end: 'high' },
  ],
};

/** A draw, and then a play or the discard of a card. */
function turn(seat: 0 | 1, from: 'stock' | 'discard', then: Card | Move): Step[] {
  const move: Move = typeof then === 'string' ? { type: 'discard', card: then } : then;
  return [
    { seat, move: { type: 'draw', from } },
    { seat, move },
  ];
}

/** The hand up to where the learner is two cards short. */
const OPENING = [
  turn(0, 'discard', '5H'),
  turn(1, 'stock', '6S'),
  turn(0, 'discard', '10C'),
  turn(1, 'discard', '9H'),
  turn(0, 'stock', 'AD'),
  turn(1, 'discard', '7D'),
  turn(0, 'stock', 'JS'),
  turn(1, 'discard', RIVALS_CONTRACT),
  turn(0, 'stock', '6S'),
  turn(1, 'stock', '4D'),
  turn(0, 'stock', '9S'),
  turn(1, 'stock', '3S'),
  turn(0, 'stock', 'QS'),
  turn(1, 'discard', '4S'),
].flat();

export function lesson(): Lesson<Thwart, Local> {
  const { tap, why, summary } = spoken('thwartLesson');
  const { buttons } = spoken('thwart');
  const own = (move: Move, ...instructions: Instruction<Local>[]): Step => ({ seat: 0, move, instructions });
  const button = (target: string, name: string, reason: string) => ({
    why: reason,
    tap: tap.button({ name }),
    target,
  });

  return {
    game: 'thwart',
    options: { hands: 1 },
    seed: 'thwart 5457',
    summary,
    steps: [
      ...OPENING,
      own(
        { type: 'draw', from: 'stock' },
        { why: why.goal },
        { why: why.contract },
        { why: why.draw, tap: tap.stock, target: 'stock' },
      ),
      own(
        { type: 'discard', card: 'KH' },
        { why: why.wild },
        { why: why.choose, tap: tap.card({ card: cardName('KH') }), target: 'hand-KH-0' },
        { ...button('discard-card', buttons.discard, why.discard), when: ({ selected }) => !!selected },
      ),
      ...turn(1, 'discard', '8D'),
      own({ type: 'draw', from: 'discard' }, { why: why.take, tap: tap.discards, target: 'discard' }),
      own(
        GOING_OUT,
        button('lay-down', buttons.layDown, why.layDown),
        { ...button('add-all', buttons.addAll, why.add), when: isDrafting },
        { ...button('play', buttons.play, why.play), when: (local) => inHand(local).length === 0 },
      ),
    ],
  };
}
