import type { GameTypes } from '@facedown/engine';
import { Stage, type Scene, type Size } from '@facedown/renderer';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Overdue } from '../shared/ui/Overdue.tsx';
import { reloadForPart } from '../shared/browser/upgrade.ts';
import { spoken } from '../shared/words/locale.ts';
import { pieceOf } from './compose.ts';
import type { Controller } from './controller.ts';
import type { Frame } from './feed.ts';
import type { GameUi, InteractivePiece, BoardContext } from './gameUi.ts';

const LARGE_PACE = 1.6;
/** A stage that fails is replaced. This many stages may try WebGL, and the next uses the 2D canvas. */
const WEBGL_TRIES = 2;
/** The parts of a piece that the stage does not draw. */
const UNDRAWN = new Set(['content', 'tap', 'drops']);

interface Props<K extends GameTypes, Local> {
  readonly ui: GameUi<K, Local>;
  readonly controller: Controller<K, Local>;
  readonly table: BoardContext<K, Local>;
  readonly pieces: readonly InteractivePiece<K, Local>[];
  readonly size: Size;
  readonly chosen: string | undefined;
  readonly covered: boolean;
}

function hasStepped<K extends GameTypes>(shown: Frame<K> | undefined, frame: Frame<K>): boolean {
  return shown?.step !== frame.step || shown.match !== frame.match;
}

/** Steps that came faster than they could be drawn, or a jump in a replay. */
function isBacklog<K extends GameTypes>(shown: BoardContext<K> | undefined, table: BoardContext<K>): boolean {
  if (shown?.match !== table.match) return table.step > 0;
  return table.step !== shown.step && table.step !== shown.step + 1;
}

function paceAt({ large }: { readonly large: boolean }): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : large ? LARGE_PACE : 1;
}

/** The canvas with its accessible layer, and the DOM that a game lays over it. */
export function BoardCanvas<K extends GameTypes, Local>({
  ui,
  controller,
  table,
  pieces,
  size,
  chosen,
  covered,
}: Props<K, Local>) {
  const host = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>(null);
  const shown = useRef<{
    table: BoardContext<K, Local>;
    pieces: readonly InteractivePiece<K, Local>[];
    scene: Scene;
    print: string;
  }>(null);
  const [failures, setFailures] = useState(0);
  const [ready, setReady] = useState(false);
  const [fatal, setFatal] = useState<{ error: unknown }>();

  useLayoutEffect(() => {
    if (!host.current) return;
    const find = (id: string) => shown.current?.pieces.find((piece) => piece.id === id);
    const opened = new Stage(
      host.current,
      {
        tap(id) {
          const piece = find(id);
          if (piece?.tap) controller.act(piece.tap, { id, isChosen: piece.selected });
        },
        drop(id, target) {
          const effect = find(id)?.drops?.[target];
          if (effect) controller.act(effect, { id: target, dragged: true });
        },
      },
      {
        webgl: failures < WEBGL_TRIES,
        onReady: () => setReady(true),
        onFailure(error) {
          setReady(false);
          if (failures < WEBGL_TRIES) setFailures(failures + 1);
          else void reloadForPart().then(() => setFatal({ error }));
        },
      },
    );
    stage.current = opened;
    shown.current = null;
    const unsubscribe = controller.early.subscribe((early) => {
      const { table: drawn, scene } = shown.current ?? {};
      // A new step's own render shows this change together with its motions.
      if (scene && drawn && !hasStepped(drawn, controller.frame.peek()))
        opened.show(scene, { early, pace: paceAt(drawn) });
    });
    return () => {
      unsubscribe();
      opened.close();
    };
    // Large mode changes how every art is painted, so it takes a new stage.
  }, [controller, table.large, failures]);

  useLayoutEffect(() => {
    const before = shown.current;
    const drawn = pieces.map((piece) => pieceOf(piece, table, chosen));
    // The page may render for reasons of its own, and a still table must draw nothing.
    const print = JSON.stringify([size, drawn], (key, value: unknown) =>
      UNDRAWN.has(key) ? undefined : value,
    );
    const stepped = hasStepped(before?.table, table);
    const isSame = !stepped && before?.print === print;
    const scene = isSame ? before.scene : { ...size, pieces: drawn };
    shown.current = { table, pieces, scene, print };
    if (isSame) return;
    // A move that was stored while the connection was down comes with no events to finish its early motions.
    const isUnheard = stepped && table.heard === false && controller.sending.peek() !== undefined;
    stage.current?.show(scene, {
      motions: stepped ? ui.motions(table) : [],
      early: controller.early.peek(),
      pace: isUnheard || isBacklog(before?.table, table) ? 0 : paceAt(table),
    });
  });

  if (fatal) throw fatal.error;
  return (
    <div ref={host} class="board-canvas" role="group" aria-label={spoken('board').table} inert={covered}>
      <div>
        {pieces.map(
          ({ id, x, y, width, height, content }) =>
            content && (
              <div
                key={id}
                class="board-canvas-content"
                style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
              >
                {content}
              </div>
            ),
        )}
        {!ready && <Overdue />}
      </div>
    </div>
  );
}
