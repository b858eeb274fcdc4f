import type { Seat } from '@facedown/engine';
import { needOf, runStart, type End, type Group } from '@facedown/games/thwart';
import type { Rect } from '@facedown/renderer';
import { around, boundsOf, commas, cutLeft, inset, middleOf, spoken } from '../../../board/kit.ts';
import { laidArt, ranksOf } from '../art/cards.ts';
import { chipArt } from '../art/groups.ts';
import { HOLDER, PLUS } from '../art/signs.ts';
import { draftedIn, groupsShown, isDrafting, mayPlay, placesOf, withAdded } from '../draft.ts';
import { cells, flow, type FlowPlan } from '../flow.ts';
import type { InteractivePiece, BoardContext } from '../local.ts';
import { groupLine, placeLine } from '../phrases.ts';

/** If the cards would be narrower than this, each group is drawn as one chip. */
const READABLE = { usual: 19, large: 26 };

export function endId(group: number, end: End): string {
  return `end-${group}-${end}`;
}

/** A run's cards go by their rank, so that they keep their ids as it grows downward. */
export function laidId(group: Group, index: number, place: number): string {
  return `laid-${index}-${place + (needOf(group).kind === 'run' ? runStart(group.cards) : 0)}`;
}

export function isNew({ cards, newLow, newHigh }: Group, place: number): boolean {
  return place < newLow || place >= cards.length - newHigh;
}

/** The two halves of a group. Either takes a drop, and a tap too where the seat's groups are large enough. */
function endPieces(
  table: BoardContext,
  index: number,
  bounds: Rect,
  { tappable }: { tappable: boolean },
): InteractivePiece[] {
  const { selected } = table.local;
  const places =
    selected && mayPlay(table) ? placesOf(table, selected).filter(({ group }) => group === index) : [];
  const [low, high] = cutLeft(bounds, bounds.width / 2);
  const ends = (['low', 'high'] as const).map((end): InteractivePiece => {
    const place = places.find((each) => each.end === end);
    const [id, half] = [endId(index, end), end === 'low' ? low : high];
    if (!selected || !place || !tappable) return { id, ...half };
    const corner = { x: bounds.x + (end === 'low' ? 5 : bounds.width - 5), y: bounds.y + bounds.height - 7 };
    return {
      id,
      ...around(corner, { width: 18, height: 18 }),
      hit: places.length === 1 ? bounds : half,
      art: PLUS,
      sheer: true,
      lit: true,
      label: placeLine(table, place),
      tap: { local: withAdded(table.local, selected, place) },
    };
  });
  return places.length > 0 ? [{ id: `fits-${index}`, ...bounds, lit: true }, ...ends] : ends;
}

interface BoardConfig extends FlowPlan {
  /** Sets a close-up's ids apart. A close-up is only for looking. */
  readonly prefix?: string;
  readonly target: number;
}

/** One seat's groups, with the cards that the viewer is about to play. */
export function groupPieces(
  table: BoardContext,
  seat: Seat,
  area: Rect,
  { prefix = '', target, ...plan }: BoardConfig,
): InteractivePiece[] {
  const words = spoken('thwart');
  const own = [...groupsShown(table).entries()].filter(([, group]) => group.seat === seat);
  const rects = flow(
    own.map(([, { cards }]) => cards.length),
    area,
    plan,
  );
  const compact = !prefix && (rects[0]?.[0]?.width ?? 0) < READABLE[table.large ? 'large' : 'usual'];
  const chips = compact
    ? cells(own.length, area, { width: plan.maxWidth * 1.6, height: plan.maxWidth * 0.85 })
    : [];
  const drafting = isDrafting(table.local);
  // A run has three cards or more, so at this height half of one is wide enough too.
  const tappable = !compact && (rects[0]?.[0]?.height ?? 0) >= target;

  return own.flatMap(([index, group], order): InteractivePiece[] => {
    const chip = chips[order];
    const bounds = chip ?? boundsOf(rects[order] ?? []);
    const ranks = ranksOf(needOf(group), group.cards);
    const staged = prefix ? [] : draftedIn(table, index);
    const changed = group.newLow + group.newHigh > 0;
    // A new card flies in under its chip.
    const under = around(middleOf(bounds), { width: bounds.height * 0.6, height: bounds.height * 0.8 });
    const cards = group.cards.flatMap((card, place): InteractivePiece[] => {
      const fresh = isNew(group, place);
      if (chip && !fresh) return [];
      const rect = chip ? under : (rects[order]?.[place] ?? area);
      const id = (fresh && staged.shift()) || prefix + laidId(group, index, place);
      const marked = fresh && !chip && group.newHigh < group.cards.length;
      return [
        { id, ...rect, face: card, art: laidArt(card, ranks[place]), index: chip ? undefined : rect, marked },
      ];
    });
    const notes = changed ? [drafting ? words.labels.staged : words.labels.lastMove] : [];
    const whole: InteractivePiece = {
      id: `${prefix}group-${index}`,
      ...bounds,
      ...(chip && { art: chipArt(group), index: chip }),
      label: commas([groupLine(table, group), ...notes]),
      marked: changed && !drafting && (compact || group.newHigh === group.cards.length),
      selected: changed && drafting,
    };
    const broken = !chip && bounds.height > 1.5 * (rects[order]?.[0]?.height ?? 0);
    const holder = broken ? [{ id: `holder-${index}`, ...inset(bounds, -2), art: HOLDER }] : [];
    if (!prefix) return [...holder, ...cards, whole, ...endPieces(table, index, bounds, { tappable })];
    return [{ ...whole, ...inset(bounds, -3), art: HOLDER }, ...cards];
  });
}
