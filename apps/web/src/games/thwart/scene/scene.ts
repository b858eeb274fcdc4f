import { allSeats } from '@facedown/engine';
import type { Size } from '@facedown/renderer';
import { around, middleOf } from '../../../board/geometry.ts';
import { isDrafting } from '../draft.ts';
import { layOut } from '../layout.ts';
import type { Spot, Table } from '../local.ts';
import { progressOf } from '../progress.ts';
import { contractSpots, toolSpots } from './contract.tsx';
import { editorSpots } from './editor.ts';
import { handSpots } from './hand.ts';
import { pileSpots } from './piles.ts';
import { seatSpots } from './seats.ts';

export function scene(table: Table, size: Size): Spot[] {
  const { shared } = table.view;
  // With all cards up, every seat is drawn alike.
  const own = table.exposed ? undefined : table.view.own;
  // Counting the card that is yet to be drawn keeps the table still from one turn to the next.
  const held = own ? own.hand.length + (own.drawn ? 0 : 1) : 0;
  const layout = layOut(size, {
    seatCount: shared.players.length,
    viewer: own?.seat,
    large: table.large,
    down: own?.contract === '',
    held,
  });
  const { zoom } = layout;

  if (own && layout.own && table.local.open?.kind === 'editor') {
    const { hand } = layout.own;
    const margin = 8 + 30 * (zoom - 1);
    const room = { width: Math.min(size.width - 2 * margin, 620 * zoom), height: hand.y - margin - 4 };
    const area = around({ x: size.width / 2, y: margin + room.height / 2 }, room);
    return editorSpots(table, own.contract, area, { ...hand, x: (size.width - hand.width) / 2 }, layout);
  }

  const progress = isDrafting(table.local) ? undefined : progressOf(own);
  const seats = allSeats(shared.players.length).flatMap((seat): Spot[] => {
    const area = layout.seats[seat] ?? layout.stock;
    return [
      // Where a card flies to as it joins a closed hand, and from as it leaves.
      { id: `held-${seat}`, ...around(middleOf(area), { width: 30 * zoom, height: 42 * zoom }) },
      ...(own && progress && seat === own.seat
        ? contractSpots(table, own, progress, area, zoom)
        : seatSpots(table, seat, layout)),
    ];
  });
  if (!own || !layout.own) return [...pileSpots(table, layout), ...seats];
  return [
    ...pileSpots(table, layout),
    ...seats,
    ...toolSpots(table, own, layout.own.tools),
    { id: 'hand', ...layout.own.hand },
    ...handSpots(table, layout.own.hand),
  ];
}
