import type { GameTypes } from '@facedown/engine';
import { Sheet } from '../../shared/ui/Sheet.tsx';
import { spoken } from '../../shared/words/locale.ts';
import { Actions } from './Actions.tsx';
import { PastRound } from './Breakdowns.tsx';
import type { Controller } from '../controller.ts';
import type { Reference } from './Dock.tsx';
import type { GameUi, TapEffect } from '../gameUi.ts';
import { History } from './History.tsx';
import { HowToPlay } from './HowToPlay.tsx';
import type { Journal } from '../journal.ts';
import { roundLine } from '../lines.ts';
import { Scorecard } from './Scorecard.tsx';

interface Props<K extends GameTypes, Local> {
  readonly ui: GameUi<K, Local>;
  readonly controller: Controller<K, Local>;
}

/** The confirmation of a move, or else the game's own panel. */
export function Question<K extends GameTypes, Local>({ ui, controller }: Props<K, Local>) {
  const awaitingConfirm = controller.awaitingConfirm.value;
  const asked = controller.question.sheet;
  if (asked) {
    return (
      <Sheet key="confirm" name="confirm" title={asked.title} onClose={() => controller.cancel()}>
        <p>{asked.text}</p>
        {ui.instruction?.(controller.table, { yes: asked.yes })}
        <div class="answers">
          <button type="button" class="button" data-action="cancel" onClick={() => controller.cancel()}>
            {spoken('board').cancel}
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
  const panel = awaitingConfirm ? undefined : ui.panel?.(controller.table);
  if (!panel) return null;
  const { id, title, body, choices, close } = panel;
  const act = (effect: TapEffect<K, Local>) => controller.act(effect, { id });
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

interface LookUpProps<K extends GameTypes, Local> extends Props<K, Local> {
  readonly options: K['options'];
  readonly reference: Reference;
  readonly journal: Journal<K, Local>;
  readonly onClose: () => void;
}

/** What a player can look up at any time. */
export function LookUp<K extends GameTypes, Local>({
  ui,
  controller,
  options,
  reference,
  journal,
  onClose,
}: LookUpProps<K, Local>) {
  const words = spoken('board');
  const { table } = controller;
  if (reference === 'help') {
    return (
      <Sheet name="how-to-play" title={words.howToPlay} onClose={onClose}>
        <HowToPlay rules={{ game: table.game, ui, options, seatCount: table.occupants.length }} />
      </Sheet>
    );
  }
  if (reference === 'scores') {
    const scored = journal.scored.value;
    return (
      <Sheet name="scores" title={roundLine(ui, table)} onClose={onClose}>
        <Scorecard ui={ui} table={table} />
        <p class="muted">{ui.words().goal}</p>
        {table.relaxed && scored && <PastRound ui={ui} table={scored} />}
      </Sheet>
    );
  }
  return (
    <Sheet name="history" title={table.seat === undefined ? words.recent : words.history} onClose={onClose}>
      <History journal={journal} />
    </Sheet>
  );
}
