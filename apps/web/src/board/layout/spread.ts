import { allSeats } from '@facedown/engine';
import type { Rect, Size } from '@facedown/renderer';
import { boundsOf, cardGrid, middleOf, type GridPlan } from './geometry.ts';
import type { Form } from './seating.ts';

export interface SpreadPlan extends Omit<GridPlan, 'columns' | 'rows' | 'square'> {
  /** A row is not broken before it has this many cards. */
  readonly leastColumns: number;
  readonly target: number;
}

function bulk([card]: readonly Rect[]): number {
  return card ? Math.min(card.width, card.height) : 0;
}

export function fitsFinger(cards: readonly Rect[], target: number): boolean {
  return cards.length === 0 || bulk(cards) >= target;
}

function shapesOf(count: number, leastColumns: number) {
  return allSeats(Math.ceil(count / leastColumns)).map((breaks) => ({
    rows: breaks + 1,
    columns: Math.max(Math.min(leastColumns, count), Math.ceil(count / (breaks + 1))),
  }));
}

/** Any number of cards side by side, in as many rows as make them largest. Gaps close up if that lets a finger pick one. */
export function spread(area: Rect, count: number, { leastColumns, target, ...plan }: SpreadPlan): Rect[] {
  const largest = (gap: number) =>
    shapesOf(count, leastColumns)
      .map((shape) => cardGrid(area, { ...plan, ...shape, gap, square: target }).slice(0, count))
      .reduce(
        (best, cards) => (bulk(cards) > bulk(best) * (bulk(best) < target ? 1 : 1.1) ? cards : best),
        [],
      );
  const [loose, tight] = [largest(plan.gap), largest(1)];
  return bulk(loose) >= target || (bulk(tight) < target && bulk(loose) > 24) ? loose : tight;
}

/** A hand that is held: its rows are about even, and the last is centred. */
export function handIn(area: Rect, count: number, maxWidth: number, target: number): Rect[] {
  const plan = {
    gap: Math.round(maxWidth / 14),
    maxWidth,
    squat: 1.1,
    leastColumns: count < 7 ? 6 : 4,
    target,
  };
  const cards = spread(area, count, plan);
  const lastRow = cards.filter(({ y }) => y === cards.at(-1)?.y);
  const shift = Math.round(middleOf(area).x - middleOf(boundsOf(lastRow)).x);
  return cards.map((card) => (lastRow.includes(card) ? { ...card, x: card.x + shift } : card));
}

/** A grid of cards, as a form. `card` has the least and most of one with its gap, and `frame` of all round them. */
export function gridForm(columns: number, rows: number, card: Form, frame: Form): Form {
  const at = (end: 'least' | 'most'): Size => ({
    width: columns * card[end].width + frame[end].width,
    height: rows * card[end].height + frame[end].height,
  });
  return { least: at('least'), most: at('most') };
}

/** The forms in which `spread` can lay a hand. */
export function spreadForms(count: number, leastColumns: number, card: Form, frame: Form): Form[] {
  return shapesOf(count, leastColumns)
    .filter(({ columns, rows }) => rows <= columns)
    .map(({ columns, rows }) => gridForm(columns, rows, card, frame));
}

/** A form from its least width and height and, on a phone, its most. */
export function formOf(
  least: readonly [number, number],
  most: readonly [number, number],
  zoom: number,
): Form {
  return {
    least: { width: least[0], height: least[1] },
    most: { width: most[0] * zoom, height: most[1] * zoom },
  };
}

/** A form that is no narrower than a name plate needs. */
export function noNarrower(width: number, { least, most }: Form): Form {
  return { least: { ...least, width: Math.max(width, least.width) }, most };
}
