import { at } from '@facedown/engine';
import { groupFault, needsOf, type GroupFault } from '@facedown/games/thwart';
import type { Rect } from '@facedown/renderer';
import {
  around,
  boundsOf,
  clamp,
  commas,
  cutTop,
  handIn,
  inset,
  matArt,
  middleOf,
  spoken,
  tagArt,
  type Surface,
} from '../../../board/kit.ts';
import { inHand, swapped } from '../draft.ts';
import { flow } from '../flow.ts';
import type { Layout } from '../layout.ts';
import { cardOf, type Held, type Local, type InteractivePiece, type BoardContext } from '../local.ts';
import { needLine } from '../phrases.ts';
import { heldPiece } from './hand.ts';

/** What is wrong with each group of a lay-down. Some changes take several swaps, so it may be wrong for a while. */
export function faultsOf(contract: string, { draft }: Local): (GroupFault | undefined)[] {
  return draft.groups.map((group, index) => groupFault(at(needsOf(contract), index), group.map(cardOf)));
}

/** The lay-down, large, in place of the table. Any two cards can change places. */
export function editorPieces(
  table: BoardContext,
  contract: string,
  surface: Surface,
  { line, zoom, target }: Layout,
): InteractivePiece[] {
  const words = spoken('thwart');
  const { local } = table;
  const { groups } = local.draft;
  const [laid, spare] = [groups.flat(), inHand(local)];
  const faults = faultsOf(contract, local);
  const partners = (held: Held) =>
    [...laid, ...(laid.includes(held) ? spare : [])].filter((other) => other !== held);
  const swappable = (held: Held, place: Rect, notes?: readonly string[]): InteractivePiece => {
    const { selected } = local;
    const next = selected && partners(held).includes(selected) ? swapped(local, held, selected) : undefined;
    return {
      ...heldPiece(table, held, place, notes),
      ...(next && { tap: { local: next } }),
      lit: next ? faultsOf(contract, next).every((fault) => !fault) : !selected && laid.includes(held),
      drops: Object.fromEntries(
        partners(held).map((other) => [other, { local: swapped(local, held, other) }]),
      ),
    };
  };
  const margin = Math.round(4 + 38 * (zoom - 1));
  const whole = around(
    { x: surface.width / 2, y: surface.height / 2 },
    { width: Math.min(surface.width - 2 * margin, 620 * zoom), height: surface.height - 2 * margin },
  );
  const rows = Math.ceil((spare.length * (target + 1)) / whole.width);
  const [area, hand] = cutTop(
    whole,
    whole.height - rows * Math.round(clamp(48, whole.height / 6, 76 * zoom)) - 4,
  );
  const counts = groups.map(({ length }) => length);
  const set = (heading: number, shape = 1.3) =>
    flow(counts, inset(area, 5), { maxWidth: 58 * zoom, breakBelow: target + 1, heading, shape });
  const fit = (rects: Rect[][]) => rects.flat().every(({ width }) => width >= target);
  const titled = set(line + 5);
  // To keep the cards large enough to tap, the titles are dropped first, and then the cards are made shorter.
  const roomy = fit(titled);
  const rects = roomy ? titled : fit(set(0)) ? set(0) : set(0, 1);
  const places = handIn(cutTop(hand, 4)[1], spare.length, 54 * zoom, target);

  return [
    { id: 'editor', ...area, art: matArt({ active: true }) },
    ...needsOf(contract).flatMap((need, index): InteractivePiece[] => {
      const cards = at(rects, index);
      const first = boundsOf(cards.filter(({ y }) => y === cards[0]?.y));
      const fault = faults[index];
      const text = needLine(need);
      const mark = fault ? '✕' : '✓';
      return [
        {
          id: `need-${index}`,
          ...around(
            { x: middleOf(first).x, y: first.y + (roomy ? -6 - line / 2 : line / 2) },
            { width: first.width, height: line - 1 },
          ),
          art: roomy
            ? tagArt(need.kind === 'card' ? mark : `${mark} ${text}`, fault ? 'gold' : 'dark')
            : undefined,
          label: commas([text, fault ? words.refusals[fault] : words.contract.met]),
        },
        ...at(groups, index).map((held, place) => swappable(held, at(cards, place), [text])),
      ];
    }),
    ...spare.map((held, place) => swappable(held, at(places, place))),
  ];
}
