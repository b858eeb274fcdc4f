import { useEffect, useRef, useState } from 'preact/hooks';
import { isScored } from '../../board/context.ts';
import type { BoardContext } from '../../board/gameUi.ts';
import { displayAt, type RoundEnd, type Display } from './roundEnd.ts';

interface Showing {
  readonly shows: Display['shows'];
  /** The table as it was when the round was scored. */
  readonly scored: BoardContext;
}

function nameOf({ match, game, view, result }: BoardContext): string {
  return `${match} ${game.progress(view.shared).round} ${result !== undefined}`;
}

/** The latest round to have been scored, and what is now shown of it. */
export function useRoundEnd(table: BoardContext): Showing | undefined {
  const latest = useRef<RoundEnd & { readonly scored: BoardContext }>(null);
  const [ticks, tick] = useState(0);
  const now = performance.now();
  const known = latest.current;
  if (!isScored(table)) latest.current = known && { nextRoundAt: now, ...known };
  else if (known && nameOf(known.scored) === nameOf(table)) latest.current = { ...known, scored: table };
  else {
    const endsMatch = table.result !== undefined;
    latest.current = { scored: table, scoredAt: now, wasSeen: table.events.length > 0, endsMatch };
  }

  const end = latest.current;
  const display = end && displayAt(end, now);
  const until = display?.until ?? Infinity;
  useEffect(() => {
    if (until === Infinity) return;
    const timer = setTimeout(() => tick(ticks + 1), Math.ceil(until - performance.now()));
    return () => clearTimeout(timer);
  }, [Math.round(until), ticks]);
  return end && display ? { shows: display.shows, scored: end.scored } : undefined;
}
