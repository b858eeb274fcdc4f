import type { Kinds } from '@facedown/engine';
import { Stage, type Size } from '@facedown/renderer';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Overdue } from '../app/Overdue.tsx';
import { reloadForPart } from '../app/upgrade.ts';
import { spoken } from '../words/locale.ts';
import { pieceOf } from './compose.ts';
import type { Controller } from './controller.ts';
import type { Front, Spot, Table } from './front.ts';
import { BOARD_WORDS } from './words.ts';

const LARGE_PACE = 1.6;
/** A stage that fails is replaced: so many may use WebGL, and then one does without. */
const WEBGL_TRIES = 2;

interface Props<K extends Kinds, Local> {
  readonly front: Front<K, Local>;
  readonly controller: Controller<K, Local>;
  readonly table: Table<K, Local>;
  readonly spots: readonly Spot<K, Local>[];
  readonly size: Size;
  readonly chosen: string | undefined;
  readonly covered: boolean;
}

/** Steps that came faster than they could be drawn, or a jump in a replay. */
function isBacklog<K extends Kinds>(shown: Table<K> | undefined, table: Table<K>): boolean {
  if (shown?.match !== table.match) return table.step > 0;
  return table.step !== shown.step && table.step !== shown.step + 1;
}

/** The canvas with its accessible layer, and the DOM that a front lays over it. */
export function BoardCanvas<K extends Kinds, Local>({
  front,
  controller,
  table,
  spots,
  size,
  chosen,
  covered,
}: Props<K, Local>) {
  const host = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>(null);
  const shown = useRef<{ table: Table<K, Local>; spots: readonly Spot<K, Local>[]; print: string }>(null);
  const [failures, setFailures] = useState(0);
  const [ready, setReady] = useState(false);
  const [fatal, setFatal] = useState<{ error: unknown }>();

  useLayoutEffect(() => {
    if (!host.current) return;
    const find = (id: string) => shown.current?.spots.find((spot) => spot.id === id);
    const opened = new Stage(
      host.current,
      {
        tap(id) {
          const spot = find(id);
          if (spot?.tap) controller.act(spot.tap, { id });
        },
        drop(id, target) {
          const intent = find(id)?.drops?.[target];
          if (intent) controller.act(intent, { id: target, dragged: true });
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
    return () => opened.close();
    // Large mode changes how every art is painted, so it takes a new stage.
  }, [controller, table.large, failures]);

  useLayoutEffect(() => {
    const before = shown.current;
    const pieces = spots.map((spot) => pieceOf(spot, table, chosen));
    // The page may render for reasons of its own, and a still table must draw nothing.
    const print = JSON.stringify([size, pieces], (key, value: unknown) =>
      key === 'content' ? undefined : value,
    );
    const stepped = before?.table.step !== table.step || before.table.match !== table.match;
    shown.current = { table, spots, print };
    if (!stepped && before.print === print) return;
    const jump = isBacklog(before?.table, table) || matchMedia('(prefers-reduced-motion: reduce)').matches;
    stage.current?.show(
      { ...size, pieces },
      { motions: stepped ? front.motions(table) : [], pace: jump ? 0 : table.large ? LARGE_PACE : 1 },
    );
  });

  if (fatal) throw fatal.error;
  return (
    <div ref={host} class="felt" role="group" aria-label={spoken(BOARD_WORDS).table} inert={covered}>
      <div>
        {spots.map(
          ({ id, x, y, width, height, content }) =>
            content && (
              <div
                key={id}
                class="felt-content"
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
