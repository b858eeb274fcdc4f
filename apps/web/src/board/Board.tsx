import type { Game, GameTypes } from '@facedown/engine';
import { computed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { preferences } from '../shared/stored/preferences.ts';
import { useTurnAlerts } from './sound/alerts.ts';
import './board.css';
import { Bubble } from './panels/Bubble.tsx';
import { compose } from './compose.ts';
import type { Hint } from './controller.ts';
import { Dock, type Reference } from './panels/Dock.tsx';
import { planDock } from './layout/dockPlan.ts';
import type { Feed, Occupant } from './feed.ts';
import { BoardCanvas } from './BoardCanvas.tsx';
import type { GameUi } from './gameUi.ts';
import { Speech } from './panels/History.tsx';
import { useFeed, useGestures, useKeptFocus, useResults, useSize } from './hooks.ts';
import { deadlineOf } from './lines.ts';
import { Results } from './panels/Results.tsx';
import { LookUp, Question } from './panels/Sheets.tsx';
import { isScored, moveKey } from './context.ts';

export interface BoardProps<K extends GameTypes = GameTypes, Local = unknown> {
  readonly game: Game<K>;
  readonly ui: GameUi<K, Local>;
  readonly options: K['options'];
  /** Keep it the same from one render to the next: a new feed is a new board. */
  readonly feed: Feed<K>;
  readonly occupants: readonly Occupant[];
  /** Rejects with an error that has a `code`. Without this, the board only shows. */
  readonly submit?: (move: K['move']) => Promise<unknown>;
  readonly hint?: () => Promise<Hint<K>>;
  /** Names this seat in this match, so that what the player has arranged outlasts a reload. */
  readonly keptAs?: string;
  readonly paused?: boolean;
  /** Absence is normal, and the score screen moves on by itself. */
  readonly relaxed?: boolean;
  /** When the turn clock runs out, on the scale of `performance.now()`. */
  readonly deadline?: number;
  /** Follows the action buttons. */
  readonly promptExtra?: ComponentChildren;
  /** Takes the prompt's place, or on an upright phone the whole dock. */
  readonly note?: ComponentChildren;
  /** Follows the buttons under a round's or the match's results. */
  readonly sheetExtra?: ComponentChildren;
  /** Told whenever a round's or the match's results come to cover the table, or cease to. */
  readonly onResults?: (areShown: boolean) => void;
  /** For replays: no sounds, alerts or tips, and results open only when asked for. */
  readonly quiet?: boolean;
}

/** A match of any game, for a player, a spectator or a replay. It fills its parent, which must have a size. */
export function Board<K extends GameTypes, Local>(props: BoardProps<K, Local>) {
  const { game, ui, feed, occupants, submit, relaxed, paused = false, quiet = false } = props;
  const root = useRef<HTMLDivElement>(null);
  const size = useSize(root);
  const large = preferences.large.value;
  const live = submit !== undefined && !paused;
  const { controller, journal } = useFeed(
    ui,
    feed,
    { game, occupants, large, live, relaxed, paused, submit, confirming: preferences.confirm.value },
    { quiet, keptAs: props.keptAs },
  );
  const { table } = controller;
  const [reference, setReference] = useState<Reference>();
  const [covered, setCovered] = useResults(table, { quiet });
  // Not after the next frame, which a page that is hidden meanwhile never draws.
  useLayoutEffect(() => {
    if (!covered) return;
    props.onResults?.(true);
    return () => props.onResults?.(false);
  }, [covered]);
  useGestures(controller, covered ? () => setCovered(false) : undefined);
  const noteInput = useKeptFocus(root);
  const playing = table.acting && !quiet && !isScored(table);
  useTurnAlerts({ yourTurn: playing });

  const deadline = deadlineOf(table, props.deadline);
  const dock = size && planDock(size, { large, instructs: !!ui.instruction });
  const pieces = dock ? compose(ui, table, dock.stage, controller.enlarged.value) : [];
  // As a signal it sets its attribute alone, so that a tap does not wait for the whole board to render.
  const busy = useMemo(
    () => computed(() => (controller.sending.value === undefined ? undefined : '')),
    [controller],
  );
  const hinted = controller.hinted.value;
  const chosen =
    controller.awaitingConfirm.value?.source.id ??
    (hinted && pieces.find(({ tap }) => tap?.move && moveKey(tap.move) === moveKey(hinted))?.id);

  return (
    <div
      ref={root}
      class={`board ${dock?.shape ?? ''} ${large ? 'large' : ''}`}
      style={{ '--accent': ui.accent, '--dock': `${dock?.depth ?? 0}px`, '--scale': dock?.scale ?? 1 }}
      data-board={game.id}
      data-match={table.match}
      data-step={table.step}
      data-acting={table.acting ? '' : undefined}
      data-busy={busy}
      onPointerDownCapture={({ clientX, clientY, timeStamp }) => {
        controller.notePointer({ x: clientX, y: clientY }, timeStamp);
        noteInput({ keyboard: false });
      }}
      onKeyDownCapture={(event) => {
        controller.noteKey(event.key, event.timeStamp);
        noteInput({ keyboard: true });
        // A held Enter would click again and again.
        if (event.repeat && event.key === 'Enter') event.preventDefault();
      }}
    >
      {dock && (
        <BoardCanvas
          ui={ui}
          controller={controller}
          table={table}
          pieces={pieces}
          size={dock.stage}
          chosen={chosen}
          covered={covered}
        />
      )}
      {covered ? (
        <Results
          ui={ui}
          controller={controller}
          deadline={deadline}
          extra={props.sheetExtra}
          onHide={() => setCovered(false)}
        />
      ) : (
        <Dock
          ui={ui}
          controller={controller}
          hint={props.hint}
          deadline={deadline}
          extra={props.promptExtra}
          latest={journal.latest}
          open={(wanted) =>
            wanted === 'scores' && isScored(table) ? setCovered(true) : setReference(wanted)
          }
        >
          <Bubble
            controller={controller}
            tip={playing ? ui.tip(table) : undefined}
            news={quiet ? undefined : ui.news?.(table)}
          />
          {quiet && (
            <div class="dock-note" aria-live="polite">
              {props.note}
            </div>
          )}
        </Dock>
      )}
      <Question ui={ui} controller={controller} />
      {reference && (
        <LookUp
          key={reference}
          ui={ui}
          controller={controller}
          options={props.options}
          reference={reference}
          journal={journal}
          onClose={() => setReference(undefined)}
        />
      )}
      <Speech journal={journal} />
    </div>
  );
}
