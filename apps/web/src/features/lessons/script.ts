// From a lesson to the practice match that it is played in.
import { commitTo, hashText } from '@facedown/engine';
import type { PracticeSpec } from '@facedown/practice';
import type { Lesson } from '../../board/lesson.ts';

const LEARNER = 0;

/** How many moves have been made when the lesson begins. */
export function firstStepOf({ steps }: Lesson): number {
  return steps.findIndex(({ instructions }) => instructions);
}

export function specOf(lesson: Lesson, rival: string): PracticeSpec {
  const { game, options, seed, steps } = lesson;
  const first = firstStepOf(lesson);
  const serverSeed = hashText(seed);
  return {
    game,
    options,
    players: [{ bot: '' }, { name: rival, bot: 'easy' }],
    shuffle: { serverSeed, commitment: commitTo(serverSeed), contributions: ['', ''] },
    steps: steps
      .slice(0, first)
      .map(({ seat, move }) => ({ by: seat === LEARNER ? 'person' : 'bot', seat, move })),
    script: steps.slice(first).flatMap(({ seat, move }) => (seat === LEARNER ? [] : [move])),
    tag: { kind: 'lesson', id: game },
  };
}
