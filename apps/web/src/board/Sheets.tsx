import type { Kinds } from '@facedown/engine';
import { Sheet } from '../parts/Sheet.tsx';
import { spoken } from '../words/locale.ts';
import { Actions } from './Actions.tsx';
import type { Controller } from './controller.ts';
import type { Reference } from './Dock.tsx';
import type { Front, Intent } from './front.ts';
import { History } from './History.tsx';
import { HowToPlay } from './HowToPlay.tsx';
import type { Journal } from './journal.ts';
import { roundLine } from './lines.ts';
import { Scorecard } from './Scorecard.tsx';
import { BOARD_WORDS } from './words.ts';

interface Props<K extends Kinds, Local> {
  readonly front: Front<K, Local>;
  readonly controller: Controller<K, Local>;
}

/** The confirmation of a move, or else the front's own panel. */
export function Question<K extends Kinds, Local>({ front, controller }: Props<K, Local>) {
  const staged = controller.staged.value;
  const asked = controller.question.sheet;
  if (asked) {
    return (
      <Sheet key="confirm" name="confirm" title={asked.title} onClose={() => controller.cancel()}>
        <p>{asked.text}</p>
        <div class="answers">
          <button type="button" class="button" data-action="cancel" onClick={() => controller.cancel()}>
            {spoken(BOARD_WORDS).cancel}
          </button>
          <button
            type="button"
            class="button primary"
            data-action="confirm"
            onClick={() => controller.confirm()}
          >
            {asked.yes}
          </button>
        </div>
      </Sheet>
    );
  }
  const panel = staged ? undefined : front.panel?.(controller.table);
  if (!panel) return null;
  const { id, title, body, choices, close } = panel;
  const act = (intent: Intent<K, Local>) => controller.act(intent, { id });
  const notice = controller.notice.value;
  return (
    <Sheet key={id} name={id} title={title} onClose={close && (() => act(close))}>
      {body?.(act)}
      {choices && (
        <div class="choices">
          <Actions actions={choices} controller={controller} />
        </div>
      )}
      {notice && <p role="alert">{notice.text}</p>}
    </Sheet>
  );
}

interface LookUpProps<K extends Kinds, Local> extends Props<K, Local> {
  readonly reference: Reference;
  readonly journal: Journal<K, Local>;
  readonly onClose: () => void;
}

/** What a player can look up at any time. */
export function LookUp<K extends Kinds, Local>({
  front,
  controller,
  reference,
  journal,
  onClose,
}: LookUpProps<K, Local>) {
  const words = spoken(BOARD_WORDS);
  const { table } = controller;
  if (reference === 'help') {
    return (
      <Sheet name="how-to-play" title={words.howToPlay} onClose={onClose}>
        <HowToPlay front={front} />
      </Sheet>
    );
  }
  if (reference === 'scores') {
    return (
      <Sheet name="scores" title={roundLine(front, table)} onClose={onClose}>
        <Scorecard front={front} table={table} />
        <p class="muted">{spoken(front.words).goal}</p>
      </Sheet>
    );
  }
  return (
    <Sheet name="history" title={table.seat === undefined ? words.recent : words.history} onClose={onClose}>
      <History journal={journal} />
    </Sheet>
  );
}
