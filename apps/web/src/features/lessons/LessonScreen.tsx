import type { Frame } from '@facedown/client';
import type { PracticeTable } from '@facedown/practice';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Board } from '../../board/Board.tsx';
import type { GameUi } from '../../board/gameUi.ts';
import type { Lesson } from '../../board/lesson.ts';
import { useSpeaker } from '../../board/sound/speaker.ts';
import { gameName, loadUi } from '../../games/index.ts';
import { usePart } from '../../shared/browser/upgrade.ts';
import { Bar } from '../../shared/ui/Bar.tsx';
import { Icon } from '../../shared/ui/Icon.tsx';
import { Overdue } from '../../shared/ui/Overdue.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { liveFeed } from '../play/liveFeed.ts';
import { occupantsAt } from '../play/occupants.ts';
import { openPractice } from '../practice/open.ts';
import { Room } from '../room/room.ts';
import { guidedUi } from './guidedUi.tsx';
import './lessons.css';
import { firstStepOf, specOf } from './script.ts';

interface Loaded {
  readonly ui: GameUi;
  readonly lesson: Lesson;
}

/** The lesson of this game's family, and the UI of the game that it is played in. */
async function load(game: string): Promise<Loaded> {
  const lesson = (await (await loadUi(game))?.loadLesson?.())?.lesson();
  const ui = lesson && (await loadUi(lesson.game));
  if (!ui) throw new Error(`"${game}" has no lesson.`);
  return { ui, lesson };
}

/** A practice table that stores nothing, and closes with the screen. */
function useTable(lesson: Lesson | undefined): PracticeTable | 'failed' | undefined {
  const [table, setTable] = useState<PracticeTable | 'failed'>();
  useLayoutEffect(() => {
    if (!lesson) return;
    const opening = openPractice('', specOf(lesson, spoken('lessons').rival));
    opening.then(setTable, () => setTable('failed'));
    return () => void opening.then((opened) => opened.close()).catch(() => {});
  }, [lesson]);
  return table;
}

function Failed() {
  return (
    <p class="fault lesson-failed" role="alert">
      {spoken('lessons').failed}
    </p>
  );
}

interface Props {
  readonly game: string;
  /** Under the title. */
  readonly note: string;
  readonly onLeave: () => void;
  /** The buttons at the end. It is given the game that was taught. */
  readonly offer: (game: string) => ComponentChildren;
  readonly children?: ComponentChildren;
}

interface PlayProps extends Loaded, Pick<Props, 'offer'> {
  readonly table: PracticeTable;
  readonly first: Frame;
}

function LessonPlay({ ui, lesson, table, first, offer }: PlayProps) {
  const { room, feed, guided } = useMemo(
    () => ({ room: new Room(table), feed: liveFeed(table, first, () => {}), guided: guidedUi(ui, lesson) }),
    [table],
  );
  const { step, ended, result } = room.now;
  const start = firstStepOf(lesson);
  if (ended) return <Failed />;
  return (
    <>
      <Board
        game={table.game}
        ui={guided}
        options={table.options}
        feed={feed}
        occupants={occupantsAt(room)}
        submit={(move) => table.move(move)}
        promptExtra={result && offer(lesson.game)}
        sheetExtra={
          <>
            <p class="lesson-summary" role="status">
              {lesson.summary}
            </p>
            {offer(lesson.game)}
          </>
        }
      />
      <progress
        aria-label={spoken('lessons').progress}
        value={step - start}
        max={lesson.steps.length - start}
      />
    </>
  );
}

/** A whole screen, which teaches the family of a game. */
export function LessonScreen({ game, note, onLeave, offer, children }: Props) {
  const words = spoken('lessons');
  const loaded = usePart(game, () => load(game));
  const table = useTable(loaded?.lesson);
  const name = gameName(loaded?.lesson.game ?? game);
  useSpeaker();
  const leave = (
    <button
      type="button"
      class="button quiet round"
      aria-label={words.leave}
      title={words.leave}
      onClick={onLeave}
    >
      <Icon name="close" />
    </button>
  );
  return (
    <div class="screen fitted lesson" data-screen="lesson">
      <Bar title={words.title({ name })} note={note} lead={leave}>
        {null}
      </Bar>
      <main>
        {table === 'failed' ? (
          <Failed />
        ) : loaded && table?.frame ? (
          <LessonPlay {...loaded} table={table} first={table.frame} offer={offer} />
        ) : (
          <Overdue />
        )}
        {children}
      </main>
    </div>
  );
}
