import { READY, type GameTypes } from '@facedown/engine';
import type { ComponentChildren } from 'preact';
import { Icon } from '../../shared/ui/Icon.tsx';
import { commas } from '../../shared/words/grammar.ts';
import { spoken } from '../../shared/words/locale.ts';
import { Actions } from './Actions.tsx';
import type { Controller, Hint } from '../controller.ts';
import { Countdown } from './Countdown.tsx';
import './dock.css';
import type { Action, GameUi, BoardContext } from '../gameUi.ts';
import { isOpenEnded, pausedLine, promptLine } from '../lines.ts';
import { isScored } from '../context.ts';

export type Reference = 'scores' | 'history' | 'help';

interface Props<K extends GameTypes, Local> {
  readonly ui: GameUi<K, Local>;
  readonly controller: Controller<K, Local>;
  readonly hint: (() => Promise<Hint<K>>) | undefined;
  readonly deadline: number | undefined;
  readonly extra: ComponentChildren;
  /** The last move in words, for a screen with room for it. */
  readonly latest: string | undefined;
  readonly children: ComponentChildren;
  readonly open: (reference: Reference) => void;
}

export function actionsAt<K extends GameTypes, Local>(
  ui: GameUi<K, Local>,
  table: BoardContext<K, Local>,
): readonly Action<K, Local>[] {
  if (!isScored(table)) return ui.actions(table);
  const ready = {
    id: 'ready',
    label: spoken('board')[table.relaxed ? 'playOn' : 'ready'],
    tone: 'primary',
    effect: { move: READY },
  } as const;
  return table.acting ? [ready] : [];
}

/** The prompt line and the buttons. */
export function Dock<K extends GameTypes, Local>({
  ui,
  controller,
  hint,
  deadline,
  extra,
  latest,
  children,
  open,
}: Props<K, Local>) {
  const words = spoken('board');
  const { table } = controller;
  const progress = table.game.progress(table.view.shared);
  const awaitingConfirm = controller.question.line;
  const asked = awaitingConfirm ? { question: awaitingConfirm, yes: words.confirm } : undefined;
  const prompt = ui.instruction?.(table, asked) ?? awaitingConfirm ?? promptLine(ui, table);
  const actions = actionsAt(ui, table);
  return (
    <div class={table.acting ? 'dock acting' : 'dock'}>
      <button
        type="button"
        class="button quiet dock-scores"
        data-action="scores"
        onClick={() => open('scores')}
      >
        <Icon name="scores" />
        <span class="spoken-only">{`${commas([words.scores, ui.words().round])} `}</span>
        <span dir="ltr">
          {isOpenEnded(progress) ? progress.round : `${progress.round}/${progress.rounds}`}
        </span>
      </button>
      <div class="dock-prompt">
        <p data-prompt role="status">
          {controller.config.paused ? pausedLine(table) : prompt}
        </p>
        {deadline !== undefined && !controller.config.paused && (
          <Countdown deadline={deadline} calm={table.relaxed && isScored(table)} />
        )}
      </div>
      {!table.acting && (
        <p class="dock-latest" aria-hidden="true">
          {latest}
        </p>
      )}
      {children}
      <button
        type="button"
        class="button quiet round dock-history"
        data-action="history"
        aria-label={table.seat === undefined ? words.recent : words.history}
        onClick={() => open('history')}
      >
        <Icon name="history" />
      </button>
      <div class="dock-actions">
        {awaitingConfirm ? (
          <>
            <button
              key="cancel"
              type="button"
              class="button"
              data-action="cancel"
              onClick={() => controller.cancel()}
            >
              {words.cancel}
            </button>
            <button
              key="confirm"
              type="button"
              class="button primary"
              data-action="confirm"
              onClick={() => controller.confirm()}
            >
              {words.confirm}
            </button>
          </>
        ) : (
          <>
            <Actions actions={actions} controller={controller} />
            {actions.length === 0 && !extra && !isScored(table) && (
              <button
                type="button"
                class="button quiet dock-help"
                data-action="how-to-play"
                onClick={() => open('help')}
              >
                <Icon name="help" />
                {words.howToPlay}
              </button>
            )}
            {hint && table.acting && !isScored(table) && (
              <button
                type="button"
                class="button round"
                data-action="hint"
                aria-label={words.hint}
                onClick={() => void controller.askHint(hint)}
              >
                <Icon name="hint" />
              </button>
            )}
          </>
        )}
        {extra}
      </div>
    </div>
  );
}
