import type { Move } from '@facedown/engine';
import { useMemo, useRef } from 'preact/hooks';
import type { BoardContext, GameUi, InteractivePiece } from '../../board/gameUi.ts';
import { Icon } from '../../shared/ui/Icon.tsx';

/** The move that was played, and the coach's. */
export interface Comparison {
  readonly played: Move;
  readonly better: Move;
}

export function Badge({ kind }: { readonly kind: keyof Comparison }) {
  return (
    <span class={`coach-badge ${kind}`}>
      <Icon name={kind === 'played' ? 'close' : 'check'} />
    </span>
  );
}

/** A ring round each piece that one of the two moves uses. A piece that both use has both. */
function marksFor(
  ui: GameUi,
  table: BoardContext,
  pieces: readonly InteractivePiece[],
  moves: Comparison,
): InteractivePiece[] {
  return (['played', 'better'] as const).flatMap((kind) => {
    const ids = ui.piecesOf?.(table, moves[kind]) ?? [];
    return pieces
      .filter(({ id }) => ids.includes(id))
      .map(({ id, x, y, width, height }) => ({
        id: `${kind}-${id}`,
        x,
        y,
        width,
        height,
        sheer: true,
        content: (
          <span class={`coach-mark ${kind}`} data-mark={kind} data-on={id}>
            <Badge kind={kind} />
          </span>
        ),
      }));
  });
}

/** A game's UI that marks the two moves on its table. It stays one object, since a new one would be a new board. */
export function useMarks(ui: GameUi, moves: Comparison | undefined): GameUi {
  const latest = useRef(moves);
  latest.current = moves;
  return useMemo(
    () => ({
      ...ui,
      scene(table, surface) {
        const pieces = ui.scene(table, surface);
        return latest.current ? [...pieces, ...marksFor(ui, table, pieces, latest.current)] : pieces;
      },
    }),
    [ui],
  );
}
