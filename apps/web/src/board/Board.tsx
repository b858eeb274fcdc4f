import type { Game, Kinds } from '@facedown/engine';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { preferences } from '../preferences.ts';
import { useTurnAlerts } from './alerts.ts';
import './board.css';
import { Bubble } from './Bubble.tsx';
import { compose } from './compose.ts';
import type { Hint } from './controller.ts';
import { Dock, type Reference } from './Dock.tsx';
import { planDock } from './dockPlan.ts';
import type { Feed, Occupant } from './feed.ts';
import { BoardCanvas } from './BoardCanvas.tsx';
import type { Front } from './front.ts';
import { Speech } from './History.tsx';
import { useFeed, useGestures, useKeptFocus, useResults, useSize } from './hooks.ts';
import { deadlineOf } from './lines.ts';
import { Results } from './Results.tsx';
import { LookUp, Question } from './Sheets.tsx';
import { isScored, moveKey } from './table.ts';

export interface BoardProps<K extends Kinds = Kinds, Local = unknown> {
  readonly game: Game<K>;
  readonly front: Front<K, Local>;
  /** Keep it the same from one render to the next: a new feed is a new board. */
  readonly feed: Feed<K>;
  readonly sitters: readonly Occupant[];
  /** Rejects with an error that has a `code`. Without this, the board only shows. */
  readonly submit?: (move: K['move']) => Promise<unknown>;
  readonly hint?: () => Promise<Hint<K>>;
  /** Names this seat in this match, so that what the player has arranged outlasts a reload. */
  readonly keptAs?: string;
  readonly paused?: boolean;
  /** When the turn clock runs out, on the scale of `performance.now()`. */
  readonly deadline?: number;
  /** Follows the action buttons. */
  readonly promptExtra?: ComponentChildren;
  /** Takes the prompt's place, or on an upright phone the whole dock. */
  readonly note?: ComponentChildren;
  /** Follows the buttons under a round's or the match's results. */
  readonly sheetExtra?: ComponentChildren;
  /** For replays: no sounds, alerts or tips, and results open only when asked for. */
  readonly quiet?: boolean;
}

/** A match of any game, for a player, a spectator or a replay. It fills its parent, which must have a size. */
export function Board<K extends Kinds, Local>(props: BoardProps<K, Local>) {
  const { game, front, feed, sitters, submit, paused = false, quiet = false } = props;
  const root = useRef<HTMLDivElement>(null);
  const size = useSize(root);
  const large = preferences.large.value;
  const live = submit !== undefined && !paused;
  const { controller, journal } = useFeed(
    front,
    feed,
    { game, sitters, large, live, paused, submit, confirming: preferences.confirm.value },
    { quiet, keptAs: props.keptAs },
  );
  const { table } = controller;
  const [reference, setReference] = useState<Reference>();
  const [covered, setCovered] = useResults(table, { quiet });
  useGestures(controller, covered ? () => setCovered(false) : undefined);
  const noteInput = useKeptFocus(root);
  const playing = table.acting && !quiet && !isScored(table);
  useTurnAlerts({ yourTurn: playing });

  const deadline = deadlineOf(table, props.deadline);
  const dock = size && planDock(size, { large });
  const spots = dock ? compose(front, table, dock.stage, controller.enlarged.value) : [];
  const hinted = controller.hinted.value;
  const chosen =
    controller.staged.value?.source.id ??
    controller.sending.value ??
    (hinted && spots.find(({ tap }) => tap?.move && moveKey(tap.move) === moveKey(hinted))?.id);

  return (
    <div
      ref={root}
      class={`board ${dock?.shape ?? ''} ${large ? 'large' : ''}`}
      style={{ '--accent': front.accent, '--dock': `${dock?.depth ?? 0}px`, '--scale': dock?.scale ?? 1 }}
      data-board={game.id}
      data-match={table.match}
      data-step={table.step}
      data-acting={table.acting ? '' : undefined}
      data-busy={controller.sending.value === undefined ? undefined : ''}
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
          front={front}
          controller={controller}
          table={table}
          spots={spots}
          size={dock.stage}
          chosen={chosen}
          covered={covered}
        />
      )}
      {covered ? (
        <Results
          front={front}
          controller={controller}
          deadline={deadline}
          extra={props.sheetExtra}
          onHide={() => setCovered(false)}
        />
      ) : (
        <Dock
          front={front}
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
            tip={playing ? front.tip(table) : undefined}
            news={quiet ? undefined : front.news?.(table)}
          />
          {quiet && (
            <div class="dock-note" aria-live="polite">
              {props.note}
            </div>
          )}
        </Dock>
      )}
      <Question front={front} controller={controller} />
      {reference && (
        <LookUp
          key={reference}
          front={front}
          controller={controller}
          reference={reference}
          journal={journal}
          onClose={() => setReference(undefined)}
        />
      )}
      <Speech journal={journal} />
    </div>
  );
}
