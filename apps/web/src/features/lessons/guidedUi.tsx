// A game's own UI, in which only what the lesson asks for can be done.
import type { GameTypes } from '@facedown/engine';
import { moveKey } from '../../board/context.ts';
import type { Action, GameUi, InteractivePiece, TapEffect } from '../../board/gameUi.ts';
import type { Lesson } from '../../board/lesson.ts';
import { promptLine } from '../../board/lines.ts';
import { spoken } from '../../shared/words/locale.ts';
import { InstructionLine } from './InstructionLine.tsx';
import { instructionAt, plainTable, type Guided, type GuidedTable } from './place.ts';

type Effect = TapEffect<GameTypes, Guided>;
type Piece = InteractivePiece<GameTypes, Guided>;

function PieceMark() {
  return (
    <i class="asked">
      <svg viewBox="0 0 26 24" aria-hidden="true">
        <path d="M13 2l11 12h-6v8H8v-8H2z" />
      </svg>
    </i>
  );
}

function letThrough({ local }: GuidedTable, effect: TapEffect): Effect {
  return { ...effect, local: { ...local, game: effect.local ?? local.game, slips: 0 } };
}

function refused({ local, acting }: GuidedTable): Effect {
  return acting ? { local: { ...local, slips: local.slips + 1 } } : {};
}

/** Whether this makes the script's next move, and no move that the script does not have after it. */
function isNextMove(lesson: Lesson, table: GuidedTable, { move, followUp }: TapEffect): boolean {
  const made = [move, followUp].flatMap((each) => each ?? []);
  const isScripted = made.every(
    (each, index) => moveKey(each) === moveKey(lesson.steps[table.step + index]?.move ?? {}),
  );
  return made.length > 0 && isScripted && !!instructionAt(lesson, table)?.target;
}

/** The script's move goes through however it is made. A tap that only leads to it must be the one asked for. */
function guided(
  lesson: Lesson,
  table: GuidedTable,
  effect: TapEffect,
  { isAsked }: { isAsked: boolean },
): Effect {
  const isRight = effect.move ? isNextMove(lesson, table, effect) : isAsked;
  return isRight ? letThrough(table, effect) : refused(table);
}

function guidedPieces(
  lesson: Lesson,
  table: GuidedTable,
  pieces: readonly InteractivePiece[],
  target: string | undefined,
): Piece[] {
  const all = pieces.map(({ tap, drops = {}, ...piece }): Piece => {
    const isAsked = piece.id === target;
    const rightDrops = Object.entries(drops).filter(([, drop]) => isNextMove(lesson, table, drop));
    return {
      ...piece,
      lit: isAsked,
      tap: tap && guided(lesson, table, tap, { isAsked }),
      drops: Object.fromEntries(rightDrops.map(([id, drop]) => [id, letThrough(table, drop)])),
    };
  });
  const asked = pieces.find(({ id }) => id === target);
  if (!asked) return all;
  const { x, y, width, height } = asked;
  return [...all, { id: 'asked', x, y, width, height, sheer: true, content: <PieceMark key={target} /> }];
}

/** A sheet may be too long for the screen. */
function showButton(mark: HTMLElement | null): void {
  if (mark) requestAnimationFrame(() => mark.parentElement?.scrollIntoView({ block: 'nearest' }));
}

function guidedActions(
  lesson: Lesson,
  table: GuidedTable,
  actions: readonly Action[],
): Action<GameTypes, Guided>[] {
  const target = instructionAt(lesson, table)?.target;
  return actions.map((action) => {
    const isAsked = action.id === target;
    const effect = guided(lesson, table, action.effect, { isAsked });
    if (!isAsked) return { ...action, tone: undefined, effect };
    const picture = (
      <>
        <i class="asked" ref={showButton} />
        {action.picture}
      </>
    );
    return { ...action, picture, effect };
  });
}

function nextButton({ local }: GuidedTable): Action<GameTypes, Guided> {
  return {
    id: 'lesson-next',
    label: spoken('lessons').next,
    tone: 'primary',
    picture: <i class="asked" />,
    effect: { local: { ...local, read: local.read + 1, slips: 0 } },
  };
}

export function guidedUi(ui: GameUi, lesson: Lesson): GameUi<GameTypes, Guided> {
  function instruction(table: GuidedTable, asked?: { question?: string; yes: string }) {
    const words = spoken('lessons');
    if (asked) return <InstructionLine why={asked.question} tap={words.tap({ name: asked.yes })} />;
    const now = instructionAt(lesson, table);
    if (!now) return <InstructionLine why={promptLine(ui, plainTable(table))} />;
    const { slips } = table.local;
    return <InstructionLine why={now.why} tap={now.tap ?? words.tap({ name: words.next })} slips={slips} />;
  }

  return {
    accent: ui.accent,
    cloth: ui.cloth,
    best: ui.best,
    words: ui.words,
    sound: ui.sound,
    loadHowToPlay: ui.loadHowToPlay,
    blank: { game: ui.blank, read: 0, slips: 0 },
    settle: ({ game }, frame) => ({ game: ui.settle?.(game, frame) ?? ui.blank, read: 0, slips: 0 }),
    cancel(table) {
      const game = ui.cancel?.(plainTable(table)) ?? ui.settle?.(table.local.game, table) ?? ui.blank;
      return { ...table.local, game, slips: 0 };
    },

    instruction,
    scene(table, surface) {
      const [plain, target] = [plainTable(table), instructionAt(lesson, table)?.target];
      // A button and a piece may share an id, and then the button is meant.
      const isButton = ui.actions(plain).some(({ id }) => id === target);
      return guidedPieces(lesson, table, ui.scene(plain, surface), isButton ? undefined : target);
    },
    closeUp: () => [],
    actions(table) {
      const now = instructionAt(lesson, table);
      return now && !now.target
        ? [nextButton(table)]
        : guidedActions(lesson, table, ui.actions(plainTable(table)));
    },
    panel(table) {
      const panel = ui.panel?.(plainTable(table));
      if (!panel) return undefined;
      const { body, choices, close } = panel;
      return {
        ...panel,
        body: (act) => (
          <>
            <p class="sheet-instruction" role="status">
              {instruction(table)}
            </p>
            {body?.(() => act(refused(table)))}
          </>
        ),
        choices: choices && guidedActions(lesson, table, choices),
        close: close && letThrough(table, close),
      };
    },
    tip: () => undefined,

    prompt: (table) => ui.prompt(plainTable(table)),
    question: (table, move, followUp) => ui.question(plainTable(table), move, followUp),
    motions: (table) => ui.motions(plainTable(table)),
    earlyMotions: (table, move, followUp) => ui.earlyMotions(plainTable(table), move, followUp),
    narrate: (event, table) => ui.narrate(event, plainTable(table)),
    speak: (event, table) => ui.speak?.(event, plainTable(table)),
    briefing: (table) => ui.briefing?.(plainTable(table)),
    ending: (table) => ui.ending?.(plainTable(table)),
    breakdown: (table, seat) => ui.breakdown(plainTable(table), seat),
  };
}
