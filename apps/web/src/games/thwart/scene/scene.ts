import { around, middleOf, type Surface } from '../../../board/geometry.ts';
import { pageOf, seatedSpots } from '../../../board/paging.ts';
import { groupsShown, isDrafting } from '../draft.ts';
import { layOut } from '../layout.ts';
import type { Spot, Table } from '../local.ts';
import { progressOf } from '../progress.ts';
import { contractSpots, toolSpots } from './contract.tsx';
import { editorSpots } from './editor.ts';
import { handSpots } from './hand.ts';
import { pileSpots } from './piles.ts';
import { seatSpots } from './seats.ts';

export function scene(table: Table, surface: Surface): Spot[] {
  const { shared } = table.view;
  // With all cards up, every seat is drawn alike.
  const own = table.exposed ? undefined : table.view.own;
  // Counting the card that is yet to be drawn keeps the table still from one turn to the next.
  const held = own ? own.hand.length + (own.drawn ? 0 : 1) : 0;
  const groups = groupsShown(table);
  const bySeat = shared.players.map((_, seat) => groups.filter((group) => group.seat === seat));
  const layout = layOut(surface, {
    seatCount: shared.players.length,
    viewer: own?.seat,
    large: table.large,
    down: own?.contract === '',
    held,
    groups: Math.max(...bySeat.map(({ length }) => length)),
    laid: Math.max(...bySeat.map((each) => each.flatMap(({ cards }) => cards).length)),
    exposed: table.exposed !== undefined,
  });
  const { zoom, mine } = layout;
  if (own && table.local.open?.kind === 'editor') return editorSpots(table, own.contract, surface, layout);

  const progress = isDrafting(table.local) ? undefined : progressOf(own);
  const seats = seatedSpots(table, layout, pageOf(table, layout), (seat, place): Spot[] => {
    const area = mine && seat === own?.seat ? mine.seat : place;
    return [
      // Where a card flies to as it joins a closed hand, and from as it leaves.
      { id: `held-${seat}`, ...around(middleOf(area), { width: 30 * zoom, height: 42 * zoom }) },
      ...(own && progress && seat === own.seat
        ? contractSpots(table, own, progress, area, layout.text)
        : seatSpots(table, seat, area, layout)),
    ];
  });
  if (!own || !mine) return [...pileSpots(table, layout), ...seats];
  return [
    ...pileSpots(table, layout),
    ...seats,
    ...toolSpots(table, own, mine.tools),
    { id: 'hand', ...mine.hand },
    ...handSpots(table, mine.hand, layout),
  ];
}
