import { allSeats, clockwiseFrom, type Seat } from '@facedown/engine';
import type { Rect, Size } from '@facedown/renderer';
import { arrangements, extent, place, wings, type Axis, type Box, type Lengths, type Part } from './boxes.ts';
import { inset, TARGET, zoomOf, type Surface } from './geometry.ts';

/** One shape that a part of the table can take. */
export interface Form {
  /** With less, an index would be unreadable or a target too small. */
  readonly least: Size;
  /** More would be of no use. */
  readonly most: Size;
  /** Multiplies this form's score. Under 1, it is chosen only where it is clearly larger than the others. */
  readonly worth?: number;
}

/** The forms that each part can take. All the other seats take the same one. */
export type Needs = Readonly<Record<'other' | 'centre' | 'own', readonly Form[]>>;

export interface Seating {
  /** The viewer's own place. A spectator has none, and every seat is then alike. */
  readonly own: Rect | undefined;
  readonly centre: Rect;
  /** Clockwise from the viewer. */
  readonly others: readonly Seat[];
  /** Their places. There are fewer if they cannot all fit, and then there is a pager. */
  readonly places: readonly Rect[];
  readonly pager: Rect | undefined;
  /** Which of the `Needs` given to `seating` were met. */
  readonly needsIndex: number;
  /** Which of its forms each part took. */
  readonly forms: Readonly<Record<keyof Needs, number>>;
}

type Forms = Readonly<Record<Part, Form>>;
/** How far each part has grown, from 0 at its least to 1 at its most. */
type Growth = Lengths;

/** Spare room goes to them in this order. */
const SMALLEST_FIRST = ['other', 'centre', 'own'] as const;
const AXES = ['width', 'height'] as const;
const UNGROWN: Growth = { other: 0, centre: 0, own: 0, pager: 0, gap: 0 };
const HALVINGS = 7;
const REMEMBERED = 16;

function lengthsOf(forms: Forms, growth: Growth, axis: Axis): Lengths {
  const of = (part: Part) => {
    const { least, most } = forms[part];
    return Math.floor(least[axis] + Math.max(0, most[axis] - least[axis]) * growth[part]);
  };
  return { other: of('other'), centre: of('centre'), own: of('own'), pager: of('pager'), gap: of('gap') };
}

/** The greatest number from `low` to 1 of which `holds` is true. */
function greatest(low: number, holds: (value: number) => boolean): number {
  if (holds(1)) return 1;
  let [value, step] = [low, 1 - low];
  for (let halving = 0; halving < HALVINGS; halving += 1) {
    step /= 2;
    if (holds(value + step)) value += step;
  }
  return value;
}

/** One arrangement of one choice of forms, in a room. */
function fitting(box: Box, forms: Forms, room: Rect) {
  const fits = (growth: Growth, axes: readonly Axis[] = AXES) =>
    axes.every((axis) => extent(box, axis, lengthsOf(forms, growth, axis)) <= room[axis]);
  const evenly = (value: number) => ({ other: value, centre: value, own: value, pager: 0, gap: value });
  return {
    fits: fits(UNGROWN),
    /** First all parts grow by the same share. */
    even: () => evenly(greatest(0, (value) => fits(evenly(value)))),
    /** Then each part in turn grows into the room that is left. */
    further: (start: Growth, axes?: readonly Axis[]) =>
      SMALLEST_FIRST.reduce(
        (growth, part) => ({
          ...growth,
          [part]: greatest(growth[part], (value) => fits({ ...growth, [part]: value }, axes)),
        }),
        start,
      ),
  };
}

function choicesOf({ own, centre, other }: Needs, fixed: Pick<Forms, 'pager' | 'gap'>) {
  return own.flatMap((mine, first) =>
    centre.flatMap((middle, second) =>
      other.map((theirs, third) => ({
        forms: { own: mine, centre: middle, other: theirs, ...fixed },
        chosen: { own: first, centre: second, other: third },
        worth: (mine.worth ?? 1) * (middle.worth ?? 1) * (theirs.worth ?? 1),
      })),
    ),
  );
}

/** The arrangement in which the parts grow most, with `shown` of `count` other seats in view. */
function bestOf(surface: Surface, room: Rect, needs: Needs, count: number, shown: number, seated: boolean) {
  const zoom = zoomOf(surface);
  const button = { width: surface.target, height: TARGET };
  const choices = choicesOf(seated ? needs : { ...needs, own: needs.own.slice(0, 1) }, {
    pager: { least: button, most: button },
    gap: { least: { width: 4, height: 4 }, most: { width: 20 * zoom, height: 14 * zoom } },
  });
  // The viewer sits at the foot of the table unless that costs much, as it does on a low screen.
  const aside = surface.height < 440 && surface.width > surface.height ? 0.88 : 0.62;
  let best;
  const usual = arrangements(shown, { seated, paged: shown < count });
  for (const { box, facing, worth: tidy } of surface.isDistant ? [...wings(count), ...usual] : usual) {
    for (const { forms, chosen, worth } of choices) {
      const weight = (facing ? 1 : aside) * tidy * worth;
      const { fits, even, further } = fitting(box, forms, room);
      if (!fits) continue;
      const start = even();
      const meritOf = ({ other, centre, own }: Growth) =>
        weight * (0.3 + start.other + other * 0.6 + centre * 0.2 + (seated ? own : other) * 0.2);
      if (best && meritOf({ ...UNGROWN, other: 1, centre: 1, own: 1 }) <= best.merit) continue;
      const growth = further(start);
      const merit = meritOf(growth);
      if (!best || merit > best.merit + 0.001) best = { box, forms, chosen, growth, further, merit };
    }
  }
  return best;
}

function solve(surface: Surface, count: number, seated: boolean, allNeeds: readonly Needs[]) {
  const spare = zoomOf(surface) - 1;
  const across = surface.width > surface.height ? 56 : 38;
  const whole = { x: 0, y: 0, width: surface.width, height: surface.height };
  // A television's cloth has no rail, and nobody can turn its pages.
  const area = surface.isDistant
    ? inset(whole, 18, 12)
    : inset(whole, Math.round(4 + across * spare), Math.round(4 + 38 * spare));
  const pageSizes = new Set(
    allSeats(surface.isDistant ? 1 : count).map((turns) => Math.ceil(count / (turns + 1))),
  );
  // On a screen smaller than any that is supported, the table runs over the edges.
  for (let over = 0; ; over += 16) {
    const room = inset(area, -over / 2);
    for (const [needsIndex, needs] of allNeeds.entries()) {
      for (const shown of pageSizes) {
        const best = bestOf(surface, room, needs, count, shown, seated);
        if (!best) continue;
        const { box, forms, growth, further, chosen } = best;
        const along = (axis: Axis) => lengthsOf(forms, further(growth, [axis]), axis);
        const rects = new Map(place(box, room, { width: along('width'), height: along('height') }));
        return {
          own: rects.get('own'),
          centre: rects.get('centre') ?? area,
          places: allSeats(shown).map((order) => rects.get(order) ?? area),
          pager: rects.get('pager'),
          needsIndex,
          forms: chosen,
        };
      }
    }
  }
}

const solved = new Map<string, ReturnType<typeof solve>>();

/**
 * Arranges the table in whichever way lets its parts grow most. If the others cannot all fit, it shows them in as few
 * pages as it can. If even one cannot, it goes on to the next of `allNeeds`.
 */
export function seating(
  surface: Surface,
  seatCount: number,
  viewer: Seat | undefined,
  ...allNeeds: readonly [Needs, ...Needs[]]
): Seating {
  const others = clockwiseFrom(viewer ?? 0, seatCount).filter((seat) => seat !== viewer);
  const problem = [surface, others.length, viewer !== undefined, allNeeds] as const;
  const key = JSON.stringify(problem);
  const solution = solved.get(key) ?? solve(...problem);
  if (solved.size > REMEMBERED) solved.clear();
  solved.set(key, solution);
  return { ...solution, others };
}
