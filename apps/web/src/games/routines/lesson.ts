import { SIDE, type Card, type Move, type Routines } from '@facedown/games/routines';
import { spoken, type Instruction, type Lesson, type LessonStep } from '../../board/kit.ts';
import type { Local } from './choosing.ts';
import { handId } from './hand.ts';
import { cardName, routineName } from './words.ts';

type Step = LessonStep<Routines, Local>;

/** The first six laps, which fill the rival's notebook. The learner opens. */
const OPENING = 'R8:5 G8:8 R6:4 Y3:1 G5:8 R7:7 Y6:8 R4:4 B6:8 B9:4 B5:1 G7:7';
const RED_OR_GREEN = 4;
const YELLOW_OR_GREEN = 3;

function played(seat: 0 | 1, card: Card, cell: number): Step {
  return { seat, move: { type: 'play', card, cell } };
}

function isChosen({ chosen }: Local): boolean {
  return chosen !== undefined;
}

export function lesson(): Lesson<Routines, Local> {
  const { tap, why, summary } = spoken('routinesLesson');
  const { buttons } = spoken('routines');
  const own = (move: Move, ...instructions: Instruction<Local>[]): Step => ({ seat: 0, move, instructions });
  const button = (target: string, name: string, reason: string) => ({
    why: reason,
    tap: tap.button({ name }),
    target,
  });
  const pick = (card: Card, reason: string) => ({
    why: reason,
    tap: tap.card({ card: cardName(card) }),
    target: handId(card, 0),
  });
  const onto = (cell: number, reason: string) => ({
    why: reason,
    tap: tap.cell({ row: Math.floor(cell / SIDE) + 1, column: (cell % SIDE) + 1 }),
    target: `cell-${cell}`,
    when: isChosen,
  });

  return {
    game: 'routines',
    options: { games: 1 },
    seed: 'routines 76',
    summary,
    steps: [
      ...OPENING.split(' ').map((play, turn) =>
        played(turn % 2 ? 1 : 0, play.slice(0, 2) as Card, Number(play[3])),
      ),
      own(
        { type: 'play', card: 'G1', cell: 7 },
        { why: why.goal },
        { why: why.cover },
        pick('G1', why.routine),
        onto(7, why.colour),
      ),
      played(1, 'R9', 7),
      own({ type: 'draw' }, button('draw', buttons.draw, why.stuck)),
      own({ type: 'keep' }, button('keep', buttons.keep, why.keep)),
      played(1, 'B8', 5),
      own({ type: 'change' }, button('change', buttons.change, why.change)),
      own({ type: 'play', card: 'G3', cell: 0 }, pick('G3', why.parity), onto(0, why.number)),
      { seat: 1, move: { type: 'guess', target: 0, routine: YELLOW_OR_GREEN } },
      own({ type: 'makeDraw' }, button('make-draw', buttons.makeDraw, why.penalty)),
      played(1, 'G4', 0),
      own({ type: 'guess', target: 1, routine: RED_OR_GREEN }, button('guess', buttons.guess, why.guess), {
        why: why.clues,
        tap: tap.routine({ name: routineName(RED_OR_GREEN) }),
        target: `routine-${RED_OR_GREEN}`,
        when: ({ sheet }) => sheet !== undefined,
      }),
      own({ type: 'give', card: 'R1' }, pick('R1', why.right), {
        ...button('give', buttons.give({ card: cardName('R1') }), why.give),
        when: isChosen,
      }),
      own({ type: 'play', card: 'R2', cell: 7 }, pick('R2', why.renewed), onto(7, why.win)),
    ],
  };
}
