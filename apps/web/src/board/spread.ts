import type { Rect } from '@facedown/renderer';
import { cardGrid, TARGET, type GridPlan } from './geometry.ts';

export interface SpreadPlan extends Omit<GridPlan, 'columns' | 'rows'> {
  /** A row is not broken before it has this many cards. */
  readonly leastColumns?: number;
}

export function fitsFinger(cards: readonly Rect[]): boolean {
  return cards.every(({ width, height }) => Math.min(width, height) >= TARGET);
}

function bulk([card]: readonly Rect[]): number {
  return card ? Math.min(card.width, card.height) : 0;
}

/** Any number of cards side by side, in as many rows as make them largest. Gaps close up if that lets a finger pick one. */
export function spread(area: Rect, count: number, { leastColumns = 1, ...plan }: SpreadPlan): Rect[] {
  const largest = (gap: number) => {
    let best: Rect[] = [];
    for (let rows = 1; rows <= Math.ceil(count / leastColumns); rows += 1) {
      const columns = Math.max(Math.min(leastColumns, count), Math.ceil(count / rows));
      const cards = cardGrid(area, { ...plan, gap, columns, rows });
      if (rows === 1 || bulk(cards) > bulk(best) * (fitsFinger(best) ? 1.1 : 1)) best = cards;
    }
    return best.slice(0, count);
  };
  const [loose, tight] = [largest(plan.gap), largest(1)];
  return fitsFinger(loose) || (!fitsFinger(tight) && bulk(loose) > TARGET / 2) ? loose : tight;
}
