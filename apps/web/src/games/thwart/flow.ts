import { sum } from '@facedown/engine';
import type { Rect } from '@facedown/renderer';
import { CARD_SHAPE, clamp } from '../../board/kit.ts';

export interface FlowPlan {
  readonly maxWidth: number;
  /** A group is broken over two lines rather than have its cards narrower than this. */
  readonly breakBelow?: number;
  /** Room above each line. */
  readonly heading?: number;
  readonly shape?: number;
}

const NARROWEST = 4;

function flowAt(counts: readonly number[], area: Rect, width: number, plan: FlowPlan): Rect[][] | undefined {
  const { breakBelow = 0, heading = 0, shape = CARD_SHAPE } = plan;
  const height = Math.round(width * shape);
  const gap = Math.max(1, Math.floor(width / 15));
  const apart = Math.round(width / Math.max(2.5, counts.length * 0.6));
  const ends = [0];
  const cells: { x: number; line: number }[][] = [];
  let broken = false;
  for (const count of counts) {
    const length = count * (width + gap) - gap;
    if (length > area.width && width > breakBelow) return undefined;
    const end = ends.at(-1) ?? 0;
    let x = end && end + apart;
    // Beside the tail of a broken group, the next would look like more of it.
    const newLine = () => {
      x = 0;
      ends.push(0);
    };
    if (end > 0 && (broken || x + length > area.width)) newLine();
    broken = length > area.width;
    // A broken group's lines are even, so that no card is left on its own.
    const inLine = Math.ceil(
      count / Math.ceil(count / Math.max(1, Math.floor((area.width + gap) / (width + gap)))),
    );
    cells.push(
      Array.from({ length: count }, (_, place) => {
        if (place > 0 && place % inLine === 0) newLine();
        const cell = { x, line: ends.length - 1 };
        ends[cell.line] = x + width;
        x += width + gap;
        return cell;
      }),
    );
  }
  const leading = Math.round(width / 6) + 1;
  const pitch = heading + height + leading;
  const spare = area.height - (ends.length * pitch - leading);
  if (spare < 0 && width > NARROWEST) return undefined;
  return cells.map((group) =>
    group.map(({ x, line }) => ({
      x: Math.round(area.x + x + (area.width - (ends[line] ?? 0)) / 2),
      y: Math.round(area.y + spare / 2 + line * pitch + heading),
      width,
      height,
    })),
  );
}

/** Sets groups of cards as words are set in centred lines, as large as fits. */
export function flow(counts: readonly number[], area: Rect, plan: FlowPlan): Rect[][] {
  // No width is worth trying at which the cards would cover more than the whole area.
  const share = (area.width * area.height) / sum(counts) / (plan.shape ?? CARD_SHAPE);
  for (
    let width = Math.floor(clamp(NARROWEST, Math.sqrt(Math.max(0, share)), plan.maxWidth));
    width >= NARROWEST;
    width -= 1
  ) {
    const groups = flowAt(counts, area, width, plan);
    if (groups) return groups;
  }
  return counts.map((count) => Array.from({ length: count }, () => area));
}

/** Equal cells of about the given proportions, as large as fit. */
export function cells(count: number, area: Rect, most: { width: number; height: number }): Rect[] {
  const gap = 3;
  const plans = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    const width = Math.floor(Math.min(most.width, (area.width + gap) / columns - gap));
    const height = Math.floor(Math.min(most.height, (area.height + gap) / rows - gap));
    return { columns, rows, width, height, merit: Math.min(width / most.width, height / most.height) };
  });
  const [best] = plans.toSorted((a, b) => b.merit - a.merit);
  if (!best) return [];
  const { columns, rows, width, height } = best;
  return plans.map((_, index) => ({
    x: Math.round(area.x + (area.width + gap) / 2 + ((index % columns) - columns / 2) * (width + gap)),
    y: Math.round(
      area.y + (area.height + gap) / 2 + (Math.floor(index / columns) - rows / 2) * (height + gap),
    ),
    width,
    height,
  }));
}
